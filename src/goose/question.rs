//! A question of a board's deck, and what counts as its answer.

use serde::{Serialize, Serializer};

use crate::text::{closing_quotes, fold_word, is_blank, name_key};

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
    /// What is asked.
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
    /// Whether `typed` is right. `None` if there are choices, and it is neither the text nor the letter of one.
    pub(crate) fn judge(&self, typed: &str) -> Option<bool> {
        if self.choices.is_empty() {
            return Some(self.answers.iter().any(|answer| answer_key(answer) == answer_key(typed)));
        }
        let chosen = self.choice_with_text(typed).or_else(|| self.choice_with_letter(typed))?;
        Some(self.is_right_choice(chosen))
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

/// Answers are compared as names are, without quotes around them, and without a closing full stop.
fn answer_key(text: &str) -> String {
    let text = text.trim_matches(is_blank);
    let text = text.strip_suffix('.').unwrap_or(text);
    // Quotes may be all that an answer is.
    name_key(unquoted(text).filter(|inside| !inside.is_empty()).unwrap_or(text))
}

/// What stands between a pair of quotes. A quote at one end only belongs to the answer, as in `dogs'` or `5"`.
fn unquoted(text: &str) -> Option<&str> {
    let mut characters = text.chars();
    let closers = closing_quotes(characters.next()?)?;
    characters.as_str().strip_suffix(closers)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question(choices: &[&str], answers: &[&str]) -> Question {
        let owned = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
        Question { ask: "?".into(), choices: owned(choices), answers: owned(answers) }
    }

    #[test]
    fn case_spacing_and_a_full_stop_do_not_count_and_accents_do() {
        let open = question(&[], &["São Paulo", "56"]);
        for typed in ["são  paulo.", "SA\u{303}O PAULO", "５６"] {
            assert_eq!(open.judge(typed), Some(true), "{typed}");
        }
        assert_eq!(open.judge("Sao Paulo"), Some(false));
    }

    #[test]
    fn only_a_pair_of_quotes_is_left_out() {
        let plural = question(&["dogs", "dog's", "dogs'"], &["dogs'"]);
        assert_eq!(["Dogs’", "“dogs”"].map(|typed| plural.judge(typed)), [Some(true), Some(false)]);
        assert_eq!(question(&[], &["5'"]).judge("5\""), Some(false));
    }

    #[test]
    fn a_choice_is_given_by_its_text_or_else_by_its_letter() {
        let letters = question(&["B", "CO", "Co"], &["Co"]);
        let verdicts = ["b", "a", "C)", "Co", "CO", "d", "gold"].map(|typed| letters.judge(typed));
        assert_eq!(verdicts, [Some(false), Some(false), Some(true), Some(true), Some(false), None, None]);
    }
}
