//! What comes of reading a list, and the check that each of its questions passes.

use unicode_normalization::UnicodeNormalization;

use super::column::Preview;
use super::fault::{LeftOut, RowFault, Skipped};
use crate::goose::{CHOICES, MAX_QUESTION_CHARS, Question};
use crate::text::{excerpt, is_control, is_invisible, without_direction_marks, words};

/// Stands in a text where the file has a picture.
pub(super) const PICTURE: char = '\u{FFFC}';
/// Stands in a cell whose formula has no result. Unicode keeps it for such uses inside a program.
pub(super) const CELL_ERROR: char = '\u{FDEF}';

/// A list's questions, and how they were found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct QuestionList {
    pub(crate) layout: ListLayout,
    /// The sheet that was read, of a workbook that has several.
    pub(crate) sheet: Option<String>,
    pub(crate) header_row: Option<usize>,
    pub(crate) preview: Preview,
    pub(crate) entries: Vec<Entry>,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) left_out: Vec<LeftOut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListLayout {
    Lines,
    /// A question and its answer on each line, with no separator of a table between them.
    Pairs,
    /// Plain text in which the questions have choices or answers.
    Test,
    Markdown,
    Anki,
    Gift,
    Moodle,
    Delimited(Separator),
    Docx,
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
    /// The row or line where it begins, from 1.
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
            preview: Preview::default(),
            entries: Vec::new(),
            skipped: Vec::new(),
            left_out: Vec::new(),
        }
    }

    /// Takes in a row's question, or notes why the row that begins with `text` has none.
    pub(super) fn add(&mut self, row: usize, text: &str, question: Result<Question, RowFault>) {
        match question {
            Ok(question) => self.entries.push(Entry { row, question, shuffle: false }),
            Err(fault) => self.skipped.push(Skipped::new(row, text, fault)),
        }
    }
}

/// As [`fitted`], where choices must have a right one among them.
pub(crate) fn checked(ask: &str, answers: &[String], choices: &[String]) -> Result<Question, RowFault> {
    let question = fitted(ask, answers, choices)?;
    if question.answers.is_empty() && !distinct(choices).is_empty() {
        return Err(RowFault::NoRightChoice);
    }
    Ok(question)
}

/// A question of these texts, tidied, if a board can hold it. Empty and repeated answers and choices fall away.
pub(super) fn fitted(ask: &str, answers: &[String], choices: &[String]) -> Result<Question, RowFault> {
    let mut question = Question { ask: tidy(ask), answers: distinct(answers), choices: distinct(choices) };
    if question.ask.is_empty() {
        return Err(RowFault::NoQuestion);
    }
    // A picture beside the words of an answer only adorns them.
    for answer in &mut question.answers {
        let without = one_line(&answer.replace(PICTURE, ""));
        if !without.is_empty() {
            *answer = without;
        }
    }
    for text in [&question.ask].into_iter().chain(&question.answers).chain(&question.choices) {
        check_text(text)?;
    }
    let count = question.choices.len();
    if count > *CHOICES.end() {
        return Err(RowFault::TooManyChoices { count });
    }
    if count > 0
        && let Some(stray) =
            question.answers.iter().find(|answer| question.choice_with_text(answer).is_none())
    {
        return Err(RowFault::NotAChoice { answer: quoted(stray) });
    }
    // A template's row for a typed answer has that answer as its only choice.
    if count < *CHOICES.start() {
        question.choices.clear();
    }
    Ok(question)
}

fn check_text(text: &str) -> Result<(), RowFault> {
    if text.contains(PICTURE) {
        Err(RowFault::NeedsPicture)
    } else if text.contains(CELL_ERROR) {
        Err(RowFault::CellError)
    } else if text.chars().count() > MAX_QUESTION_CHARS {
        Err(RowFault::TooLong)
    } else if text.contains(|c| c != '\n' && is_control(c) || c == char::REPLACEMENT_CHARACTER) {
        Err(RowFault::Unreadable)
    } else {
        Ok(())
    }
}

fn distinct(texts: &[String]) -> Vec<String> {
    const MORE_THAN_ANYONE_WRITES: usize = 100;
    let mut distinct = Vec::new();
    for text in texts.iter().take(MORE_THAN_ANYONE_WRITES).map(|text| as_answer(text)) {
        if !text.is_empty() && !distinct.contains(&text) {
            distinct.push(text);
        }
    }
    distinct
}

/// An answer has one line. Short lines are a list of answers, and long ones a sentence that was wrapped.
fn as_answer(text: &str) -> String {
    let text = tidy(text);
    let is_list = text.lines().all(|line| line.split(' ').count() <= 3);
    text.replace('\n', if is_list { " / " } else { " " })
}

/// Each line of `text` as [`one_line`] makes it, without the empty ones.
pub(super) fn tidy(text: &str) -> String {
    let lines = shortened(text).lines().map(one_line);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// `text` single-spaced and composed, without the direction marks that a paste brings along.
pub(super) fn one_line(text: &str) -> String {
    let unmarked = without_direction_marks(shortened(text));
    let visible = words(&unmarked).filter(|word| !word.chars().all(is_invisible));
    visible.collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Enough of `text` to see that it is too long, if it is.
pub(super) fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(32 * MAX_QUESTION_CHARS)]
}

/// The beginning of `text`, for a message.
pub(super) fn quoted(text: &str) -> String {
    excerpt(&one_line(text).replace([PICTURE, CELL_ERROR], "…"))
}
