//! What comes of reading a list, and the check that each of its questions passes.

use unicode_normalization::UnicodeNormalization;

use super::column::ReadColumn;
use super::fault::{RowFault, Skipped};
use crate::chance::Generator;
use crate::goose::{CHOICES, MAX_QUESTION_CHARS, Question};
use crate::text::{excerpt, is_blank, is_control, is_invisible, without_direction_marks};

/// A list's questions, and how they were found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct QuestionList {
    pub(crate) layout: ListLayout,
    /// The sheet that was read, of a workbook that has several.
    pub(crate) sheet: Option<String>,
    pub(crate) header_row: Option<usize>,
    /// Empty unless the list is a table.
    pub(crate) columns: Vec<ReadColumn>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) skipped: Vec<Skipped>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListLayout {
    Lines,
    /// A question and its answer on each line, with no separator of a table between them.
    Pairs,
    Markdown,
    Aiken,
    Anki,
    Delimited(Separator),
    Xlsx,
    Ods,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
}

impl Separator {
    /// The least likely to stand in a sentence comes first.
    pub(super) const ALL: [Self; 4] = [Self::Tab, Self::Semicolon, Self::Bar, Self::Comma];

    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Bar => b'|',
            Self::Comma => b',',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The row or line, from 1.
    pub(crate) row: usize,
    pub(crate) question: Question,
    /// Whether the order of its choices would give the answer away.
    pub(crate) shuffle: bool,
}

impl QuestionList {
    pub(super) fn new(layout: ListLayout) -> Self {
        Self {
            layout,
            sheet: None,
            header_row: None,
            columns: Vec::new(),
            entries: Vec::new(),
            skipped: Vec::new(),
        }
    }

    /// Takes in a row's question, or notes why the row that begins with `text` has none.
    pub(super) fn add(&mut self, row: usize, text: &str, question: Result<Question, RowFault>) {
        match question {
            Ok(question) => self.entries.push(Entry { row, question, shuffle: false }),
            Err(fault) => self.skipped.push(Skipped { row, fault, text: excerpt(text) }),
        }
    }
}

/// The questions as a board holds them.
pub(crate) fn deck(entries: &[Entry], seed: u64) -> Vec<Question> {
    let mut generator = Generator::new(seed);
    let mut deck = Vec::new();
    for entry in entries {
        let mut question = entry.question.clone();
        if entry.shuffle {
            for last in (1..question.choices.len()).rev() {
                question.choices.swap(last, generator.below(last as u32 + 1) as usize);
            }
        }
        deck.push(question);
    }
    deck
}

/// A question of these texts, tidied, if a board can hold it. Empty and repeated answers and choices fall away.
pub(crate) fn checked(ask: &str, answers: &[String], choices: &[String]) -> Result<Question, RowFault> {
    let ask = tidy(ask);
    if ask.is_empty() {
        return Err(RowFault::NoQuestion);
    }
    let mut question = Question { ask, answers: distinct(answers), choices: distinct(choices) };
    for text in [&question.ask].into_iter().chain(&question.answers).chain(&question.choices) {
        if text.chars().count() > MAX_QUESTION_CHARS {
            return Err(RowFault::TooLong);
        }
        if text.contains(|c| is_control(c) || c == char::REPLACEMENT_CHARACTER) {
            return Err(RowFault::Unreadable);
        }
    }
    let count = question.choices.len();
    if count > *CHOICES.end() {
        return Err(RowFault::TooManyChoices { count });
    }
    if count > 0 {
        if question.answers.is_empty() {
            return Err(RowFault::NoRightChoice);
        }
        if let Some(stray) =
            question.answers.iter().find(|answer| question.choice_with_text(answer).is_none())
        {
            return Err(RowFault::NotAChoice { answer: excerpt(stray) });
        }
    }
    // A template's row for a typed answer has that answer as its only choice.
    if count < *CHOICES.start() {
        question.choices.clear();
    }
    Ok(question)
}

fn distinct(texts: &[String]) -> Vec<String> {
    let mut distinct = Vec::new();
    for text in texts.iter().map(|text| tidy(text)) {
        if !text.is_empty() && !distinct.contains(&text) {
            distinct.push(text);
        }
    }
    distinct
}

/// `text` on one line, single-spaced and composed, without the direction marks that a paste brings along.
pub(super) fn tidy(text: &str) -> String {
    let unmarked = without_direction_marks(text);
    let words = unmarked.split(is_blank).filter(|word| !word.chars().all(is_invisible));
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}
