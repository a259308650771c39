//! A question of a board's deck, and what counts as its answer.

mod spelling;
mod truth;
mod variants;

use serde::{Serialize, Serializer};

use crate::text::{Language, fold_word, is_blank};
use spelling::{answer_key, is_same_answer};
pub(crate) use truth::{TRUTH_WORDS, truth_of, truth_words};
use variants::variants;
pub(crate) use variants::verdict_before_reason;

pub(crate) const MAX_QUESTIONS: usize = 2000;
/// For what is asked, for each answer and for each choice.
pub(crate) const MAX_QUESTION_CHARS: usize = 500;
pub(crate) const CHOICES: std::ops::RangeInclusive<usize> = 2..=LETTERS.len();
pub(crate) const USUAL_RIGHT_PERCENT: u8 = 75;
/// What the choices are shown behind.
pub(crate) const LETTERS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

/// One `[[question]]` of a board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// What is asked, in one line or several.
    pub ask: String,
    /// What to choose from, in the order shown; none for an open question.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
    /// All that count as right; none where only the table can judge.
    #[serde(rename = "answer", skip_serializing_if = "Vec::is_empty", serialize_with = "one_or_many")]
    pub answers: Vec<String>,
}

fn one_or_many<S: Serializer>(answers: &[String], serializer: S) -> Result<S::Ok, S::Error> {
    match answers {
        [only] => only.serialize(serializer),
        many => many.serialize(serializer),
    }
}

impl Question {
    /// Whether `typed` is right, in a quiz in this `language`. `None` if there are choices, and it gives none of them.
    pub(crate) fn judge(&self, typed: &str, language: Language) -> Option<bool> {
        if self.choices.is_empty() {
            let mut counting = self.answers.iter().flat_map(|answer| variants(answer));
            return Some(counting.any(|answer| is_same_answer(&answer, typed, language)));
        }
        Some(self.is_right_choice(self.choice_given(typed, language)?))
    }

    /// A letter means the choice that is shown under it, even if another choice is that letter.
    pub(crate) fn choice_given(&self, typed: &str, language: Language) -> Option<usize> {
        if let Some(choice) = self.choice_with_letter(typed).or_else(|| self.choice_with_text(typed)) {
            return Some(choice);
        }
        let is_meant = |&choice: &usize| {
            variants(&self.choices[choice]).iter().any(|text| is_same_answer(text, typed, language))
        };
        let mut meant = (0..self.choices.len()).filter(is_meant);
        meant.next().filter(|_| meant.next().is_none())
    }

    /// What is shown as the answer: the first that counts, or every right choice.
    pub(crate) fn shown_answer(&self) -> Option<String> {
        let shown = if self.choices.is_empty() { self.answers.get(..1)? } else { &self.answers };
        (!shown.is_empty()).then(|| shown.join(" / "))
    }

    pub(crate) fn is_right_choice(&self, choice: usize) -> bool {
        self.answers.iter().any(|answer| self.choice_with_text(answer) == Some(choice))
    }

    /// The very same spelling comes first, since `CO` and `Co` may both be choices.
    pub(crate) fn choice_with_text(&self, text: &str) -> Option<usize> {
        let same = self.choices.iter().position(|choice| choice == text);
        same.or_else(|| self.choices.iter().position(|choice| answer_key(choice) == answer_key(text)))
    }

    /// Takes `b`, and `B)` or `B.` as it is shown.
    pub(crate) fn choice_with_letter(&self, typed: &str) -> Option<usize> {
        let typed = fold_word(typed.trim_matches(is_blank));
        let letter = typed.strip_suffix([')', '.']).unwrap_or(&typed);
        LETTERS.iter().take(self.choices.len()).position(|known| known.eq_ignore_ascii_case(letter))
    }
}

#[cfg(test)]
mod tests;
