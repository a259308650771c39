//! Starts the front ends that take commands: the REPL, scripts and `--check`.

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::CommandFactory;

use super::arguments::{Arguments, ScriptArgument};
use super::games::find_unfinished;
use super::session::{Keeping, finish, start_session};
use super::shared::open_board;
use super::{Failure, guided, state_folder};
use crate::gameplay::{BoardChoice, View};
use crate::goose::BuiltIn;
use crate::guided::Opening;
use crate::render::Canvas;
use crate::terminal::{self, Console, Input, KeptGame, OutputForm, Script};
use crate::text::{nearest, printable};
use crate::words::messages::kept;
use crate::words::write_view;

/// Runs the commands of scripts, of a person, or of both.
pub(super) fn run(arguments: &Arguments, mut console: Console) -> Result<(), Failure> {
    let flags = &arguments.shared;
    let board = open_board(flags.board()?.as_deref())?;
    if !arguments.check.is_empty() {
        return check(arguments, &mut console, &board);
    }
    let mut scripts = open_scripts(&arguments.sources)?;
    let interactive = arguments.interactive || (scripts.is_empty() && io::stdin().is_terminal());
    if scripts.is_empty() && !interactive {
        scripts.push(Script::standard_input());
    }
    let gameplay = flags.new_gameplay(board);
    let language = gameplay.language();
    let mut unfinished = None;
    if flags.resume {
        unfinished = Some(find_unfinished(&mut console, None, flags.board()?.as_deref(), language)?);
    }
    if scripts.is_empty() && !flags.json && unfinished.as_ref().is_some_and(KeptGame::is_guided) {
        return guided::play(flags, gameplay, console, Opening::Resumed, unfinished, flags.screen);
    }

    if arguments.echo {
        console.fix_width();
    }
    let form = OutputForm { json: flags.json, echo: arguments.echo };
    let keeping = if interactive { Keeping::AsCommands } else { Keeping::OnlyIfResumed };
    let mut session = start_session(gameplay, console, form, keeping, unfinished);
    if flags.resume && interactive {
        let state = session.gameplay.state();
        let viewport = session.console.viewport();
        session.console.aside(|out| {
            language.write(out, &kept::Resumed);
            out.text(" ");
            write_view(out, state, &View::Status, viewport, language);
        });
    }
    let ran = terminal::run_scripts(&mut session, scripts, arguments.bail).and_then(|end| {
        if interactive && !end.exited {
            terminal::repl(
                &mut session,
                &mut Input::new(state_folder().map(|folder| folder.join("history"))),
            )?;
        }
        Ok(end)
    });
    let end = finish(&mut session, ran)?;
    if end.rejected > 0 && !interactive { Err(Failure::Reported) } else { Ok(()) }
}

/// Opens every script before any runs, so that a mistyped name changes nothing.
fn open_scripts(sources: &[ScriptArgument]) -> Result<Vec<Script>, Failure> {
    let mut commands = 0;
    let open = |source: &ScriptArgument| match source {
        ScriptArgument::File(path) => open_script(path),
        ScriptArgument::Command(text) => {
            commands += 1;
            Ok(Script::inline(text.clone().into_encoded_bytes(), commands))
        }
    };
    sources.iter().map(open).collect()
}

/// Opens a script, and points the way if the argument seems to be meant as something else.
fn open_script(path: &Path) -> Result<Script, Failure> {
    let name = printable(&path.to_string_lossy()).into_owned();
    if path.extension().is_some_and(|extension| extension == "save") {
        return Err(Failure::Unusable(format!(
            "{name} is a save, not a script; open it with: -i -e 'load {name}'"
        )));
    }
    Script::open(path).map_err(|error| {
        let program = Arguments::command();
        let meant = match BuiltIn::named(&name) {
            Some(built_in) => Some(format!("play {}", built_in.name)),
            None => nearest(&name, program.get_subcommands().map(|mode| mode.get_name())).map(str::to_owned),
        };
        let advice = meant.map(|meant| format!("; did you mean `goose_game {meant}`?")).unwrap_or_default();
        Failure::Unusable(format!("{error}{advice}"))
    })
}

fn check(arguments: &Arguments, console: &mut Console, board: &BoardChoice) -> Result<(), Failure> {
    if !arguments.sources.is_empty() {
        return Err(Failure::Unusable("--check takes its transcripts after the flag, and no script".into()));
    }
    let mut all_match = true;
    for path in &arguments.check {
        all_match &=
            terminal::check(arguments.shared.new_gameplay(board.clone()), console, Script::open(path)?)?;
    }
    if all_match { Ok(()) } else { Err(Failure::Reported) }
}
