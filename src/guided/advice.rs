//! What the guide says of its own accord.

use crate::gameplay::PlayerId;
use crate::text::LineError;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advice {
    HowToBegin,
    HowToChoose,
    HowToName,
    HowToMove,
    OtherCommands,
    NoSuchEntry {
        entries: usize,
    },
    NotAMove,
    NotYesOrNo,
    NoReset,
    NobodySeated,
    OneNameAtATime,
    OpponentsName,
    NameTaken(PlayerId),
    Unreadable(LineError),
    /// This share of the games has no winner.
    NoWinner(f64),
}
