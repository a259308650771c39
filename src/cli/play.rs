//! Starts the front ends that play a game: the REPL, scripts, `--check` and the guided games.

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::CommandFactory;

use super::arguments::{Arguments, Source};
use super::{Failure, state_folder};
use crate::command::GameKind;
use crate::gameplay::{BoardChoice, Event, Gameplay, Reply, View};
use crate::goose::BuiltIn;
use crate::render::{Canvas, write_reply};
use crate::terminal::{
    self, Autosave, Broken, Console, Guide, Input, LocalHost, Script, Session, Style, Unfinished,
};
use crate::text::{nearest, printable};

pub(super) fn open_board(name_or_file: Option<&str>) -> Result<BoardChoice, Failure> {
    Ok(name_or_file
        .map(|board| BoardChoice::open(&mut LocalHost::default(), board))
        .transpose()?
        .unwrap_or_default())
}

fn new_gameplay(arguments: &Arguments, board: BoardChoice) -> Gameplay {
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
    let unfinished =
        arguments.resume.then(|| find_unfinished(None, arguments.board()?.as_deref())).transpose()?;
    let gameplay = new_gameplay(arguments, board);
    if scripts.is_empty() && !arguments.json && unfinished.as_ref().is_some_and(|game| game.guided) {
        return run_guided(gameplay, console, Guide::Resumed, unfinished);
    }

    if arguments.echo {
        console.fix_width();
    }
    let style = Style { json: arguments.json, echo: arguments.echo };
    let mut session = start_session(gameplay, console, style, interactive.then_some(false), unfinished);
    if arguments.resume && interactive {
        let (state, layout) = (session.gameplay.state(), session.console.layout());
        session.console.aside(|out| {
            out.text("Resumed. ");
            write_reply(out, &Reply::showing(state, &[Event::Show(View::Status)]), layout);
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

pub(super) fn guided(
    arguments: &Arguments,
    console: Console,
    guide: Guide,
    board: Option<&str>,
    resume: bool,
) -> Result<(), Failure> {
    let gameplay = new_gameplay(arguments, open_board(board)?);
    let kind = if matches!(guide, Guide::TicTacToe { .. }) { GameKind::TicTacToe } else { GameKind::Goose };
    let unfinished = (resume || arguments.resume).then(|| find_unfinished(Some(kind), board)).transpose()?;
    run_guided(gameplay, console, if unfinished.is_some() { Guide::Resumed } else { guide }, unfinished)
}

fn run_guided(
    gameplay: Gameplay,
    console: Console,
    guide: Guide,
    unfinished: Option<Unfinished>,
) -> Result<(), Failure> {
    let keep = (io::stdin().is_terminal() || unfinished.is_some()).then_some(true);
    let mut session = start_session(gameplay, console, Style::default(), keep, unfinished);
    let ran = terminal::guide(&mut session, &mut Input::new(None), guide);
    finish(&mut session, ran)
}

/// `keep_as_guided` is `None` for a run that is not kept for `--resume`. A resumed game always is.
fn start_session(
    mut gameplay: Gameplay,
    console: Console,
    style: Style,
    keep_as_guided: Option<bool>,
    unfinished: Option<Unfinished>,
) -> Session {
    let guided = keep_as_guided.or(unfinished.as_ref().map(|game| game.guided));
    let predecessor = unfinished.map(|game| {
        gameplay.resume(game.state);
        game.file
    });
    let autosave = guided.and_then(|guided| Some(Autosave::new(&state_folder()?, guided, predecessor)));
    Session::new(gameplay, console, style, autosave)
}

/// Keeps the game and sends the last replies, however the run ended.
fn finish<T>(session: &mut Session, ran: Result<T, Broken>) -> Result<T, Failure> {
    let finished = session.finish();
    Ok(ran.and_then(|value| finished.map(|()| value))?)
}

fn find_unfinished(kind: Option<GameKind>, board: Option<&str>) -> Result<Unfinished, Failure> {
    if board.is_some() {
        return Err(Failure::Unusable("a resumed game has its own board, so --resume takes none".into()));
    }
    let found = state_folder().and_then(|folder| Autosave::newest_unfinished(&folder, kind));
    found.ok_or_else(|| Failure::Unusable("there is no unfinished game to resume".into()))
}

/// Opens every script before any runs, so that a mistyped name changes nothing.
fn open_scripts(sources: &[Source]) -> Result<Vec<Script>, Failure> {
    let mut commands = 0;
    let open = |source: &Source| match source {
        Source::File(path) => open_script(path),
        Source::Command(text) => {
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
    Script::open(path).map_err(|broken| {
        let program = Arguments::command();
        let meant = match BuiltIn::named(&name) {
            Some(built_in) => Some(format!("--board {}", built_in.name)),
            None => nearest(&name, program.get_subcommands().map(|mode| mode.get_name())).map(str::to_owned),
        };
        let advice = meant.map(|meant| format!("; did you mean `goose_game {meant}`?")).unwrap_or_default();
        Failure::Unusable(format!("{broken}{advice}"))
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
