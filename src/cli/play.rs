//! Starts the front ends that play a game: the REPL, scripts and `--check`.

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::CommandFactory;

use super::arguments::{Arguments, ScriptArgument};
use super::games::{find_unfinished, kept_games};
use super::{Failure, guided, state_folder};
use crate::gameplay::{BoardChoice, Gameplay, View};
use crate::goose::BuiltIn;
use crate::render::Canvas;
use crate::terminal::{
    self, Autosave, Console, Guide, Input, KeptGame, LocalHost, OutputForm, Script, Session, StreamError,
};
use crate::text::{nearest, printable};
use crate::words::write_view;

pub(super) fn open_board(name_or_file: Option<&str>) -> Result<BoardChoice, Failure> {
    Ok(name_or_file
        .map(|board| BoardChoice::open(&mut LocalHost::default(), board))
        .transpose()?
        .unwrap_or_default())
}

pub(super) fn new_gameplay(arguments: &Arguments, board: BoardChoice) -> Gameplay {
    let gameplay = Gameplay::on(board);
    match arguments.seed {
        Some(seed) => gameplay.seeded(seed),
        None => gameplay,
    }
}

/// Runs the commands of scripts, of a person, or of both.
pub(super) fn commands(arguments: &Arguments, mut console: Console) -> Result<(), Failure> {
    let board = open_board(arguments.board()?.as_deref())?;
    if !arguments.check.is_empty() {
        return check(arguments, &mut console, &board);
    }
    let mut scripts = open_scripts(&arguments.sources)?;
    let interactive = arguments.interactive || (scripts.is_empty() && io::stdin().is_terminal());
    if scripts.is_empty() && !interactive {
        scripts.push(Script::standard_input());
    }
    let unfinished = arguments
        .resume
        .then(|| find_unfinished(&mut console, None, arguments.board()?.as_deref()))
        .transpose()?;
    let gameplay = new_gameplay(arguments, board);
    if scripts.is_empty() && !arguments.json && unfinished.as_ref().is_some_and(KeptGame::is_guided) {
        return guided::run(gameplay, console, Guide::Resumed, unfinished, arguments.screen);
    }

    if arguments.echo {
        console.fix_width();
    }
    let form = OutputForm { json: arguments.json, echo: arguments.echo };
    let keeping = if interactive { Keeping::AsCommands } else { Keeping::OnlyIfResumed };
    let mut session = start_session(gameplay, console, form, keeping, unfinished);
    if arguments.resume && interactive {
        let (state, viewport) = (session.gameplay.state(), session.console.viewport());
        session.console.aside(|out| {
            out.text("Resumed. ");
            write_view(out, state, &View::Status, viewport);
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

/// Whether a run keeps its games, and in which form `--resume` goes on with them.
#[derive(Clone, Copy)]
pub(super) enum Keeping {
    AsCommands,
    AsGuided,
    /// A script keeps nothing of its own, and a game that it resumed keeps its form.
    OnlyIfResumed,
}

pub(super) fn start_session(
    gameplay: Gameplay,
    console: Console,
    form: OutputForm,
    keeping: Keeping,
    unfinished: Option<KeptGame>,
) -> Session {
    let guided = match keeping {
        Keeping::AsCommands => Some(false),
        Keeping::AsGuided => Some(true),
        Keeping::OnlyIfResumed => unfinished.as_ref().map(KeptGame::is_guided),
    };
    let autosave = guided.and_then(|guided| Some(Autosave::new(kept_games()?, guided)));
    let mut session = Session::new(gameplay, console, form, autosave);
    if let Some(game) = unfinished {
        session.resume(game);
    }
    session
}

/// Keeps the game and sends the last replies, however the run ended.
pub(super) fn finish<T>(session: &mut Session, ran: Result<T, StreamError>) -> Result<T, Failure> {
    let finished = session.finish();
    Ok(ran.and_then(|value| finished.map(|()| value))?)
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
        all_match &= terminal::check(new_gameplay(arguments, board.clone()), console, Script::open(path)?)?;
    }
    if all_match { Ok(()) } else { Err(Failure::Reported) }
}
