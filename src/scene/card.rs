//! A question on its card, from the asking to the verdict.

use serde::Serialize;

use crate::gameplay::PlayerId;
use crate::goose::{Question, Square};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub(crate) asked: Asked,
    pub(crate) question: Question,
    pub(crate) stage: Stage,
    /// Counted from 0.
    pub(crate) chosen: Option<usize>,
    /// One that is being judged did not match, and is wrong unless the table counts it.
    pub(crate) typed: Option<String>,
    /// Whether the answer has been found right.
    pub(crate) right: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Asked {
    /// Whoever has come to this square.
    Player(PlayerId, Square),
    Everyone {
        round: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "QuestionStage"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    /// Nothing gives the answer away.
    Asking,
    /// The table is to say who was right.
    Judging,
    Settled,
}

impl Card {
    /// Without an answer to compare with or to reveal, a question is the table's at once.
    pub(crate) fn of(asked: Asked, question: &Question) -> Self {
        Self {
            asked,
            question: question.clone(),
            stage: if question.answers.is_empty() { Stage::Judging } else { Stage::Asking },
            chosen: None,
            typed: None,
            right: false,
        }
    }

    /// `None` where everyone answers.
    pub(crate) fn player(&self) -> Option<&PlayerId> {
        match &self.asked {
            Asked::Player(player, _) => Some(player),
            Asked::Everyone { .. } => None,
        }
    }

    /// The answer, once it may be seen.
    pub(crate) fn answer(&self) -> Option<String> {
        self.question.shown_answer().filter(|_| self.stage != Stage::Asking)
    }

    /// Whether a choice is seen to be right.
    pub(crate) fn counts(&self, choice: usize) -> bool {
        self.stage != Stage::Asking && self.question.is_right_choice(choice)
    }
}
