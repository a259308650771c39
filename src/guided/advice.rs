//! What the guide says of its own accord.

use crate::gameplay::PlayerId;
use crate::text::LineError;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advice {
    HowToBegin,
    HowToChoose,
    HowToName,
    HowToMove,
    HowToAnswer,
    OtherCommands,
    /// Beside the list of commands, which are English, the language's own words.
    EverydayWords,
    NoSuchEntry {
        entries: usize,
    },
    NotAMove,
    NotOnTheDice,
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

impl Advice {
    /// Whether it says that something is amiss, rather than how to go on.
    pub(super) fn is_a_complaint(&self) -> bool {
        !matches!(
            self,
            Self::HowToBegin
                | Self::HowToChoose
                | Self::HowToName
                | Self::HowToMove
                | Self::HowToAnswer
                | Self::OtherCommands
                | Self::EverydayWords
        )
    }
}
