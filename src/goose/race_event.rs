//! What the rules report of a throw. They know seats and squares, so the odds can play millions of them cheaply.

use serde::Serialize;

use super::{Square, Throw};

/// Something that happened to the thrower, or to the player in `seat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RaceEvent {
    Threw { throw: Throw },
    Moved { from: Square, to: Square, by: Movement },
    Stayed { on: Square, cause: Forfeit },
    Read { on: Square },
    Blocked { on: Square, by: usize, stays_on: Square },
    Rests { on: Square, turns: u8 },
    Trapped { on: Square },
    ThrowsAgain,
    Swapped { seat: usize, from: Square, to: Square },
    Freed { seat: usize, from: Square },
    MissedTurn { seat: usize, trapped: bool },
    Stalemate { seat: usize },
}

impl RaceEvent {
    /// Whether it comes before the token has come to rest.
    pub(crate) fn is_part_of_the_way(self) -> bool {
        matches!(self, Self::Threw { .. } | Self::Moved { .. } | Self::Stayed { .. } | Self::Read { .. })
    }
}

/// What takes a player from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Movement {
    /// The total of the throw.
    Throw,
    /// The faces of a throw from Start.
    Opening,
    /// The same total again.
    Goose,
    /// What was left of the total on the last square, backwards.
    Bounce,
    /// A cell with `jump`.
    Jump,
    /// Down a snake.
    Snake,
    /// Up a ladder.
    Ladder,
    /// A cell with `move`: so many squares on or back.
    Shift,
}

/// Why a total is not moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Forfeit {
    /// The board does not let a move pass its last square.
    Overshoot,
    /// The board lets only other totals leave Start.
    NoEntry,
}
