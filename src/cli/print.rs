//! `goose_game print`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::shared::{BoardArgument, SharedFlags, open_board};
use crate::goose::MAX_PLAYERS;
use crate::print::{FIRST_LINES, Paper, PrintError, PrintOptions};
use crate::render::Canvas;
use crate::terminal::Console;
use crate::terminal::files::write_users_file;
use crate::text::printable;

#[derive(Debug, clap::Args)]
pub(super) struct PrintArguments {
    #[command(flatten)]
    board: BoardArgument,

    /// Write here, not to standard output; a FILE that ends in .svg gets the board alone
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// The size of the sheets
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Paper::ALL.map(Paper::word)).map(|word| Paper::named(&word).unwrap_or_default()))]
    paper: Paper,

    /// How many get a token, and answer cards where everyone answers [default: 4, or one for each head start, or 6 teams]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_PLAYERS as i64))]
    players: Option<u8>,

    /// Leave out the sheet with a quiz's answers
    #[arg(long)]
    no_answer_key: bool,
}

impl PrintArguments {
    pub(super) fn run(&self, flags: &SharedFlags, mut console: Console) -> Result<(), Failure> {
        let board = open_board(flags.board_with(&self.board)?.as_deref())?.board;
        let mut options = PrintOptions::default().paper(self.paper).answer_key(!self.no_answer_key);
        if let Some(players) = self.players {
            options = options.players(players.into());
        }
        if let Some(language) = flags.known_language(&board) {
            options = options.language(language);
        }
        let file = self.output.as_deref().filter(|&file| file != Path::new("-"));
        let is_picture = file.is_some_and(|file| ending(file) == "svg");
        let printed = if is_picture { board.to_svg(&options) } else { board.to_html(&options) };
        let text = printed.map_err(explain)?;

        let Some(file) = file else {
            console.write(|out| out.text(&text));
            return Ok(console.flush()?);
        };
        let name = printable(&file.to_string_lossy()).into_owned();
        write_printed(file, &text)
            .map_err(|cause| Failure::Unusable(format!("cannot write {name}: {cause}")))?;
        if io::stderr().is_terminal() {
            // The file is written, whether or not this can be.
            let _ = writeln!(io::stderr(), "Wrote {name}. Open it in a browser to print it or make a PDF.");
        }
        Ok(())
    }
}

fn explain(error: PrintError) -> Failure {
    Failure::Failed(match error {
        PrintError::NeedsLargerPaper { enough, .. } => format!("{error}: use --paper {enough}"),
        other => other.to_string(),
    })
}

fn ending(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn write_printed(file: &Path, text: &str) -> io::Result<()> {
    const OTHER_FORMATS: &str = "pdf png jpg jpeg gif webp avif heic bmp tif tiff eps ps svgz doc docx odt odg rtf \
                                 pages ppt pptx odp xls xlsx ods csv txt md tex epub json toml zip";
    let ending = ending(file);
    if OTHER_FORMATS.split(' ').any(|other| other == ending) {
        return Err(io::Error::other(format!(
            "print makes no .{ending} file; name a .html file, or a .svg file for the board alone. \
             For a PDF, open the .html file in a browser, print it, and choose \"Save as PDF\""
        )));
    }
    let is_printed = |beginning: &[u8]| {
        if FIRST_LINES.iter().any(|line| beginning.starts_with(line.as_bytes())) {
            Ok(())
        } else {
            Err("it is there already, and print did not make it; choose another name")
        }
    };
    write_users_file(file, text, FIRST_LINES.concat().len(), is_printed, "it is a folder or a device")?
        .map_err(io::Error::other)
}
