//! A row of the page's table of questions, and the form in which one is corrected.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::goose::Question;
use crate::questions::{self, Entry};
use crate::text::{Language, is_blank};
use crate::words::question_list;

/// A question that a board can hold. Browsers store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct Row {
    ask: String,
    answers: Vec<String>,
    choices: Vec<String>,
    /// Whether the order of its choices would give the answer away.
    shuffle: bool,
    /// Where it begins in its list, by which another reading knows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    origin: Option<usize>,
}

impl Row {
    pub(super) fn new(question: Question, shuffle: bool) -> Self {
        Self {
            ask: question.ask,
            answers: question.answers,
            choices: question.choices,
            shuffle,
            origin: None,
        }
    }
}

impl From<Entry> for Row {
    fn from(entry: Entry) -> Self {
        Self { origin: Some(entry.row), ..Self::new(entry.question, entry.shuffle) }
    }
}

/// The questions as the command line puts them on a board for this seed.
pub(super) fn deck(rows: &[Row], seed: u64) -> Vec<Question> {
    let entry = |(index, row): (usize, &Row)| {
        let Row { ask, answers, choices, shuffle, .. } = row.clone();
        Entry { row: index + 1, question: Question { ask, choices, answers }, shuffle }
    };
    questions::deck(&rows.iter().enumerate().map(entry).collect::<Vec<_>>(), seed)
}

/// One list of answers, each right or wrong. With a wrong one among them, they are the choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct RowForm {
    pub(super) ask: String,
    pub(super) answers: Vec<MarkedAnswer>,
    /// Whether the author has put the choices in order.
    pub(super) keeps_order: bool,
    /// Whether it came with choices and no key. Then the group decides, and none need be marked.
    pub(super) lacks_key: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct MarkedAnswer {
    pub(super) text: String,
    pub(super) right: bool,
}

impl RowForm {
    pub(super) fn of(Row { ask, answers, choices, shuffle, .. }: Row) -> Self {
        let question = Question { ask, choices, answers };
        let is_open = question.choices.is_empty();
        let texts = if is_open { &question.answers } else { &question.choices };
        let marked = |(place, text): (usize, &String)| MarkedAnswer {
            text: text.clone(),
            right: is_open || question.is_right_choice(place),
        };
        let answers = texts.iter().enumerate().map(marked).collect();
        let lacks_key = !is_open && question.answers.is_empty();
        Self { ask: question.ask, answers, keeps_order: !is_open && !shuffle, lacks_key }
    }

    pub(super) fn checked(&self, language: Language) -> Result<Row, String> {
        let filled = || self.answers.iter().filter(|answer| !answer.text.chars().all(is_blank));
        let text = |answer: &MarkedAnswer| answer.text.clone();
        let right: Vec<String> = filled().filter(|answer| answer.right).map(text).collect();
        let has_choices = filled().any(|answer| !answer.right);
        let choices = if has_choices { filled().map(text).collect() } else { Vec::new() };
        let stays_open = self.lacks_key && right.is_empty();
        let mut question =
            questions::checked(&self.ask, if stays_open { &choices } else { &right }, &choices)
                .map_err(|fault| question_list::fault(language, &fault))?;
        if stays_open {
            question.answers.clear();
        }
        Ok(Row::new(question, has_choices && !self.keeps_order))
    }
}
