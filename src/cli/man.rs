//! `goose_game man`.

use std::io;

use clap::CommandFactory;

use super::arguments::{Arguments, EXAMPLES};

/// One page for the program, with a section for each subcommand's flags.
pub(super) fn write_man_page(page: &mut Vec<u8>) -> io::Result<()> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let man = clap_mangen::Man::new(command.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    page.extend(b".SH SUBCOMMANDS\n");
    let mut unfilled = |title: &str, text: &str| {
        let text = text.replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&");
        page.extend(format!("{title}\n.nf\n\\&{text}\n.fi\n").bytes());
    };
    for subcommand in command.get_subcommands() {
        unfilled(
            &format!(".SS {}", subcommand.get_name()),
            &subcommand.clone().term_width(72).render_help().to_string(),
        );
    }
    for (title, text) in EXAMPLES.split("\n\n").filter_map(|section| section.split_once(":\n")) {
        unfilled(&format!(".SH \"{}\"", title.to_uppercase()), text);
    }
    Ok(())
}
