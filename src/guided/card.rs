//! An open question, and the prompts that it goes through.

use super::dialogue::{Prompt, Settled};
use crate::gameplay::PlayerId;
use crate::goose::Question;

/// Whose question is open, and which.
#[derive(Clone, Copy)]
pub(super) struct Card<'a> {
    pub(super) player: &'a PlayerId,
    pub(super) question: &'a Question,
}

impl Card<'_> {
    /// How the question is put. Without an answer to compare with or to reveal, it is the table's at once.
    pub(super) fn first_prompt(self) -> Prompt {
        if self.question.answers.is_empty() {
            return self.verdict_prompt(None);
        }
        Prompt::Question { player: self.player.clone(), question: self.question.clone() }
    }

    pub(super) fn verdict_prompt(self, typed: Option<String>) -> Prompt {
        Prompt::Verdict { player: self.player.clone(), question: self.question.clone(), typed }
    }

    pub(super) fn settled(self, right: bool) -> Settled {
        Settled {
            player: self.player.clone(),
            question: self.question.clone(),
            chosen: None,
            typed: None,
            right,
        }
    }
}
