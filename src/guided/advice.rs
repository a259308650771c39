//! What the guide says of its own accord.

use crate::gameplay::{PlayerId, Refusal};
use crate::grid::Lesson;
use crate::text::LineError;

#[derive(Clone, Debug)]
pub(crate) enum Advice {
    HowToBegin,
    HowToChoose,
    HowToName,
    HowToMove,
    HowToAnswer,
    HowToMark,
    HowToMakeAQuiz,
    HowToReport,
    HowToSeeLesson,
    Lesson(Lesson),
    TimeIsUp,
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
    Refused {
        refusal: Refusal,
        /// The line that was probably meant.
        meant: Option<String>,
    },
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
                | Self::HowToMark
                | Self::HowToMakeAQuiz
                | Self::HowToReport
                | Self::HowToSeeLesson
                | Self::Lesson(_)
                | Self::EverydayWords
        )
    }
}
