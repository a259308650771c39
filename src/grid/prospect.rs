//! What a move leads to with best play.

use super::{Grid, Outcome};

/// How a game will end for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    /// They win.
    Win,
    /// The grid fills up, or neither can force a win.
    Draw,
    /// The other wins.
    Loss,
}

impl Outlook {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }
}

/// How a move turns out for its player when both play their best afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospect {
    /// How the game ends.
    pub outlook: Outlook,
    /// The moves of both players until the game ends, this one included; 0 where [`Self::length`] is `None`.
    pub moves: u8,
}

impl Prospect {
    pub(super) fn new(outlook: Outlook, length: Option<u8>) -> Self {
        Self { outlook, moves: length.unwrap_or(0) }
    }

    /// That of the move which led to `after`, if it has ended the game.
    pub(super) fn of_last_move(after: Grid) -> Option<Self> {
        let outlook = match after.outcome()? {
            Outcome::Won(mark) if mark == after.turn() => Outlook::Loss,
            Outcome::Won(_) => Outlook::Win,
            Outcome::Draw => Outlook::Draw,
        };
        Some(Self { outlook, moves: 1 })
    }

    /// How many moves the game lasts, unless that is not known, or it has no end.
    pub fn length(self) -> Option<u8> {
        (self.moves > 0).then_some(self.moves)
    }

    /// Higher is better: a quick win, then a slow one, a draw, a slow loss and a quick one. An end that was too far
    /// off to be found counts as slow.
    pub(super) fn worth(self) -> i16 {
        let haste = 256 - i16::from(self.length().unwrap_or(u8::MAX));
        match self.outlook {
            Outlook::Win => haste,
            Outlook::Draw => 0,
            Outlook::Loss => -haste,
        }
    }

    /// The same line of play as the opponent saw it one move earlier.
    pub(super) fn for_opponent(self) -> Self {
        let outlook = match self.outlook {
            Outlook::Win => Outlook::Loss,
            Outlook::Draw => Outlook::Draw,
            Outlook::Loss => Outlook::Win,
        };
        Self::new(outlook, self.length().map(|moves| moves + 1))
    }
}
