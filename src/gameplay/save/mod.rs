//! The saved form of a game. `docs/saves.md` describes the format.

mod quiz;
mod read;
mod write;

use serde::{Deserialize, Serialize};

pub(crate) use read::check_replaceable;

use crate::text::Fault;

pub(crate) const MAX_SAVE_BYTES: usize = 20 << 20;
const FORMAT: &str = "goose_game save";
/// Raise this with any change to the format, keep reading the old ones, and add samples to `tests/saves`.
const VERSION: u32 = 4;
/// TOML that is cut off between two lines is still TOML, so a save ends with this empty table.
const END: &str = "[end]";

/// Why a save was refused. It displays as `line N: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}: {}", .0.line, .0.cause)]
pub struct SaveError(pub(super) Fault);

impl SaveError {
    /// The line of the save that is at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// What is wrong there, in a sentence.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

/// What `save` must not write over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Irreplaceable {
    OtherFile,
    NewerSave,
}

/// How far a game has come, without the winner's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    Playing,
    Won,
    Draw,
    Deadlock,
    Stopped,
}
