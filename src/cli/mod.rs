//! The command line: turns arguments into the right front end, and its end into an exit status.

mod arguments;
mod bots;
mod play;
mod reports;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::CommandFactory;
use etcetera::BaseStrategy;

use crate::gameplay::Reason;
use crate::goose::{BUILT_IN, BuiltIn};
use crate::render::{Canvas, Role};
use crate::terminal::{Broken, Console, Guide};
use arguments::{Arguments, Mode};

/// Why the program does not end with status 0.
#[derive(Debug)]
enum Failure {
    /// Status 1: a line was refused or a check failed, and the output has said so.
    Reported,
    /// Status 1: the work was understood, but could not be done.
    Failed(String),
    /// Status 2: bad flags, or something that cannot be read or written.
    Unusable(String),
    /// Status 0: whoever read the output has gone, as `head` does.
    ClosedPipe,
}

impl From<Broken> for Failure {
    fn from(broken: Broken) -> Self {
        match broken {
            Broken::Output(error) if error.kind() == ErrorKind::BrokenPipe => Self::ClosedPipe,
            other => Self::Unusable(other.to_string()),
        }
    }
}

/// The game refuses something before any command is read only over a board that the flags named.
impl From<Reason> for Failure {
    fn from(reason: Reason) -> Self {
        Self::Unusable(reason.to_string())
    }
}

/// Runs the program. Only the binary calls it, and it is no part of the public promise.
pub fn main() -> ExitCode {
    let ended = match Arguments::from_command_line() {
        Ok(arguments) => run(arguments),
        Err(error) if error.use_stderr() => error.exit(),
        Err(help) => help.print().map_err(|error| Broken::Output(error).into()),
    };
    let (status, message) = match ended {
        Ok(()) | Err(Failure::ClosedPipe) => (0, None),
        Err(Failure::Reported) => (1, None),
        Err(Failure::Failed(message)) => (1, Some(message)),
        Err(Failure::Unusable(message)) => (2, Some(message)),
    };
    if let Some(message) = message {
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(std::io::stderr(), "goose_game: {message}");
    }
    ExitCode::from(status)
}

fn run(mut arguments: Arguments) -> Result<(), Failure> {
    let console = Console::new(arguments.color, arguments.ascii);
    let Some(mode) = arguments.mode.take() else { return play::commands(&arguments, console) };
    arguments.ensure_fits(&mode)?;
    match mode {
        Mode::Play { board, resume } => {
            play::guided(&arguments, console, Guide::Goose, arguments.board_with(&board)?.as_deref(), resume)
        }
        Mode::Ttt { computer, resume } => {
            play::guided(&arguments, console, Guide::TicTacToe { computer }, None, resume)
        }
        Mode::Odds(question) => reports::odds(&arguments, console, &question),
        Mode::Simulate { question, games, threads } => {
            reports::simulate(&arguments, console, &question, games, threads)
        }
        Mode::Boards { name } => boards(console, name.as_deref()),
        Mode::Completions { shell } => print(console, |bytes| {
            clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), bytes);
            Ok(())
        }),
        Mode::Man => print(console, arguments::write_man_page),
        Mode::Bot(command) => bots::run(command, console, arguments.seed),
    }
}

/// Prints what `generate` writes. It goes to memory first, because the generators panic on a closed pipe.
fn print(
    mut console: Console,
    generate: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>,
) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    generate(&mut bytes).map_err(Broken::Output)?;
    console.write(|out| out.text(&String::from_utf8_lossy(&bytes)));
    Ok(console.flush()?)
}

fn boards(mut console: Console, name: Option<&str>) -> Result<(), Failure> {
    match name.map(|name| BuiltIn::named(name).ok_or(name)) {
        Some(Ok(built_in)) => console.write(|out| out.text(built_in.file)),
        Some(Err(name)) => return Err(Reason::unknown_board(name).into()),
        None => BUILT_IN.iter().for_each(|built_in| {
            console.paragraph(|out| {
                out.put(Role::Keyword, &format!("{:9}", built_in.name));
                out.text(built_in.summary);
            });
        }),
    }
    Ok(console.flush()?)
}

/// Where history, kept games and the bots' files live. It may not exist yet, or not be writable.
fn state_folder() -> Option<PathBuf> {
    if let Some(folder) = std::env::var_os("GOOSE_GAME_HOME").filter(|folder| !folder.is_empty()) {
        return Some(folder.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()).join("goose_game"))
}
