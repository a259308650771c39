//! The command line: turns arguments into the right front end, and its end into an exit status.

mod arguments;
mod bots;
mod commands;
mod design;
mod games;
mod grade;
mod guided;
mod man;
mod print;
mod reports;
mod session;
mod shared;
mod study;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::CommandFactory;
use etcetera::BaseStrategy;

use crate::gameplay::{Reason, Refusal};
use crate::render::Canvas;
use crate::terminal::{Console, StreamError};
use crate::text::Language;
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

impl From<StreamError> for Failure {
    fn from(error: StreamError) -> Self {
        match error {
            StreamError::Output(error) if error.kind() == ErrorKind::BrokenPipe => Self::ClosedPipe,
            other => Self::Unusable(other.to_string()),
        }
    }
}

/// The game refuses something before any command is read only over a board that the flags named.
impl From<Reason> for Failure {
    fn from(reason: Reason) -> Self {
        Self::Unusable(Refusal(reason, Language::English).to_string())
    }
}

/// Runs the program. Only the binary calls it, and it is no part of the public promise.
pub fn main() -> ExitCode {
    let ended = match Arguments::from_command_line() {
        Ok(arguments) => run(arguments),
        Err(error) if error.use_stderr() => error.exit(),
        Err(help) => help.print().map_err(|error| StreamError::Output(error).into()),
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
    let console = Console::new(arguments.shared.color, arguments.shared.ascii);
    let Some(mode) = arguments.mode.take() else { return commands::run(&arguments, console) };
    arguments.ensure_fits(&mode)?;
    let flags = &arguments.shared;
    match mode {
        Mode::Play(own) => own.run(flags, console),
        Mode::Ttt(own) => own.run(flags, console),
        Mode::Boards(own) => own.run(flags, console),
        Mode::Odds(own) => own.run(flags, console),
        Mode::Simulate(own) => own.run(flags, console),
        Mode::Study(own) => own.run(flags, console),
        Mode::Design(own) => own.run(flags, console),
        Mode::Print(own) => own.run(flags, console),
        Mode::Grade(own) => own.run(flags, console),
        Mode::Games => games::list(console),
        Mode::Completions { shell } => print_generated(console, |bytes| {
            clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), bytes);
            Ok(())
        }),
        Mode::Man => print_generated(console, man::write_man_page),
        Mode::Bot(command) => bots::run(command, console, flags),
    }
}

/// Prints what `generate` writes. It goes to memory first, because the generators panic on a closed pipe.
fn print_generated(
    mut console: Console,
    generate: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>,
) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    generate(&mut bytes).map_err(StreamError::Output)?;
    console.write(|out| out.text(&String::from_utf8_lossy(&bytes)));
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
