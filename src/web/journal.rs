//! The taps of a guided game, as browsers keep them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::command::Command;
use crate::gameplay::State;
use crate::guided::Answer;

/// Browsers keep these in journals, so a variant is never renamed.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(super) enum Tap {
    Throw,
    /// Real dice, or a field.
    Numbers(Vec<i32>),
    Choose(usize),
    /// A typed answer to a question. An empty one reveals it.
    Answer(String),
    Yes,
    No,
    Undo,
    /// The seats of those who were right in a round.
    Right(Vec<usize>),
    Finish,
    /// A move on a grid with the computer's reply, which was thought out in a worker.
    Replied {
        number: i32,
        reply: u8,
    },
    /// From so many moves before the end.
    PlayOn(usize),
    Rename {
        seat: usize,
        name: String,
    },
}

/// How a game came about, which a save does not say. Playing it again brings back undo and the moves so far.
#[derive(Clone, Serialize, Deserialize, TS)]
pub(super) struct Journal {
    /// The save of the table before the first tap.
    pub(super) start: String,
    pub(super) taps: Vec<Tap>,
}

impl Tap {
    pub(super) fn answer<'a>(&'a self, state: &'a State) -> Answer<'a> {
        match *self {
            Self::Throw => Answer::Command(Command::Roll),
            Self::Numbers(ref numbers) => Answer::Numbers(numbers.iter().copied().collect()),
            Self::Choose(index) => Answer::Choose(index),
            Self::Answer(ref text) => Answer::Command(Command::Answer { text }),
            Self::Yes => Answer::Yes,
            Self::No => Answer::No,
            Self::Undo => Answer::Command(Command::Undo),
            Self::Right(ref seats) => Answer::Command(Command::right_seats(seats.iter().copied())),
            Self::Replied { number, .. } => Answer::Numbers(number.into()),
            Self::PlayOn(moves_back) => Answer::PlayOn(moves_back),
            Self::Finish => Answer::Command(Command::Finish),
            Self::Rename { seat, name: ref to } => {
                let name = state.players().nth(seat).map_or("", |player| player.name());
                Answer::Command(Command::Rename { name, to })
            }
        }
    }
}
