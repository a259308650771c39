//! The saved form of a game. `docs/saves.md` describes the format.

mod read;
mod write;

use super::Ending;
use crate::command::GameKind;
use crate::text::Document;

pub(crate) const MAX_SAVE_BYTES: usize = 2 << 20;
const FORMAT: &str = "goose_game save";
/// Raise this with any change to the format, keep reading the old ones, and add samples to `tests/saves`.
const VERSION: u32 = 1;
/// TOML that is cut off between two lines is still TOML, so a save ends with this empty table.
const END: &str = "[end]";

/// Whether `bytes` claim to be a save, even a damaged or a newer one.
pub(crate) fn is_save(bytes: &[u8]) -> bool {
    Document::decode(bytes).is_ok_and(|document| claims_format(&document))
}

fn claims_format(document: &Document) -> bool {
    let mut lines = document.text().lines().filter_map(|line| line.split_once('='));
    lines.any(|(key, value)| key.trim() == "format" && value.to_lowercase().contains(FORMAT))
}

impl GameKind {
    /// Its name in a save and in JSON.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Goose => "goose",
            Self::TicTacToe => "tictactoe",
        }
    }
}

/// How far a game has come, without the winner's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Playing,
    Won,
    Draw,
    Deadlock,
    Stopped,
}

impl Stage {
    const ALL: [Self; 5] = [Self::Playing, Self::Won, Self::Draw, Self::Deadlock, Self::Stopped];

    fn of(ending: Option<&Ending>) -> Self {
        match ending {
            None => Self::Playing,
            Some(Ending::Won(_)) => Self::Won,
            Some(Ending::Draw) => Self::Draw,
            Some(Ending::Deadlock) => Self::Deadlock,
            Some(Ending::Stopped) => Self::Stopped,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Draw => "draw",
            Self::Deadlock => "deadlock",
            Self::Stopped => "stopped",
        }
    }
}
