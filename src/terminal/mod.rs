//! The front ends for a terminal and for scripts: thin loops around one [`Session`].

mod assist;
mod autosave;
mod check;
mod console;
pub(crate) mod files;
mod guided;
mod input;
mod kept;
pub(crate) mod progress;
mod repl;
mod screen;
mod script;
mod session;
mod storage;

use std::io;

pub(crate) use autosave::Autosave;
pub(crate) use check::check;
pub(crate) use console::{ColourChoice, Console};
pub(crate) use files::LocalHost;
pub(crate) use guided::guide;
pub(crate) use input::{Input, is_at_terminal};
pub(crate) use kept::{KeptFile, KeptGame, KeptGames};
pub(crate) use repl::repl;
pub(crate) use screen::Speed;
pub(crate) use script::{Script, run_scripts};
pub(crate) use session::{OutputForm, Session};

/// Whether the terminal has said that it cannot move its cursor.
fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// What stops a run: its input or its output has failed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StreamError {
    #[error("cannot read {name}: {cause}")]
    Input { name: String, cause: io::Error },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
}
