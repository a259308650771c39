//! Reads a list of questions as a teacher keeps it: lines, Markdown, an export of flashcards, or any table.
//!
//! The layout is known by the contents alone, since pasted text has no file name. A table's way is
//! `delimited`, `anki`, `markdown`, `pairs` or `workbook`, then `arrangement`, which says what each column is,
//! then `rows`.

mod anki;
mod arrangement;
mod column;
mod delimited;
mod fault;
mod format;
mod heading;
mod key;
mod lines;
mod list;
mod markdown;
#[cfg(any(test, fuzzing))]
pub(crate) mod packing;
mod pairs;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::goose::MAX_QUESTIONS;
use crate::text::Language;
pub(crate) use column::{Column, ReadColumn};
#[cfg(feature = "cli")]
pub(crate) use column::{columns_flag, parse_columns};
use delimited::Shape;
pub(crate) use fault::{Doubt, ListError, RowFault, Skipped};
pub(crate) use format::{FileFormat, file_format};
#[cfg(feature = "web")]
pub(crate) use list::{Entry, checked};
pub(crate) use list::{ListLayout, QuestionList, Separator, deck};

pub(crate) const MAX_FILE_BYTES: usize = 10_000_000;
pub(crate) const MAX_UNPACKED_BYTES: usize = 100_000_000;
/// Templates come with hundreds of numbered rows that hold no question.
const MAX_ROWS: usize = 10 * MAX_QUESTIONS;

/// Reads a file of any layout. `columns` says outright what a table's columns are, and `language` how a
/// spreadsheet's numbers and dates are written.
pub(crate) fn read(
    bytes: &[u8],
    columns: Option<&[Column]>,
    language: Language,
) -> Result<QuestionList, ListError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ListError::TooLarge);
    }
    if columns.is_some_and(|columns| !column::are_usable(columns)) {
        return Err(ListError::BadColumns);
    }
    let list = match file_format(bytes) {
        None => read_text(&unfenced(&decoded(bytes)?), columns)?,
        Some(format) if format.is_workbook() => {
            rows::read(&workbook::read(bytes, format, language)?, columns)?
        }
        Some(format) => return Err(ListError::Format(format)),
    };
    match list.entries.len() {
        0 if list.skipped.is_empty() => Err(ListError::Empty),
        0 => Err(ListError::NoQuestions { skipped: list.skipped, columns: list.columns }),
        1..=MAX_QUESTIONS => Ok(list),
        _ => Err(ListError::TooMany),
    }
}

/// Whether `text` has columns, so that its lines taken whole would show the answers.
#[cfg(feature = "cli")]
pub(crate) fn looks_like_table(text: &str) -> bool {
    read(text.as_bytes(), None, Language::default()).is_ok_and(|list| list.columns.len() > 1)
        || matches!(delimited::shape(text), Ok(Shape::Table(table)) if table.width() > 1)
}

fn read_text(text: &str, columns: Option<&[Column]>) -> Result<QuestionList, ListError> {
    if let Some(table) = anki::table(text)? {
        return rows::read(&table, columns);
    }
    if let Some(table) = markdown::table(text)? {
        return rows::read(&table, columns);
    }
    let wants_table = columns.is_some_and(|columns| columns.len() > 1);
    let plain = lines::of(text)?;
    if wants_table || !lines::have_lettered_choices(&plain) {
        let pairs = pairs::table(&plain)?;
        let doubtful = match delimited::shape(text)? {
            Shape::Table(table) => return rows::read(&table, columns),
            Shape::Doubtful(table) => pairs.or(Some(table)),
            Shape::Sentences(table) if wants_table => pairs.or(Some(table)),
            Shape::Sentences(_) | Shape::Lines => pairs,
        };
        if wants_table {
            return rows::read(&doubtful.ok_or(ListError::NotATable)?, columns);
        }
        if let Some(table) = doubtful
            && columns.is_none()
        {
            return Err(arrangement::table_or_lines(&table));
        }
    }
    if markdown::has_marks(text) {
        Ok(lines::read(&markdown::lines(text), ListLayout::Markdown))
    } else if lines::have_lettered_choices(&plain) {
        Ok(lines::read(&plain, ListLayout::Aiken))
    } else {
        Ok(lines::read(&plain, ListLayout::Lines))
    }
}

/// Text that is copied from a chat may stand between two lines of backticks. They become empty lines.
fn unfenced(text: &str) -> String {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("\n```"));
    match inside.and_then(|inside| inside.split_once('\n')) {
        Some((_, list)) if !list.contains("```") => format!("\n{list}\n"),
        _ => text.into(),
    }
}

/// The text, with every line ended by a line feed alone, and plain spaces for those that do not break.
fn decoded(bytes: &[u8]) -> Result<String, ListError> {
    let mut utf8 = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    decoder.read_to_end(&mut utf8).map_err(|_| ListError::Damaged)?;
    let valid = utf8.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    // UTF-16 without its mark is valid UTF-8 that is full of NUL.
    let readable = valid.split('\0').next().unwrap_or_default();
    let text = readable.replace("\r\n", "\n").replace('\r', "\n").replace('\u{A0}', " ");
    if readable.len() < utf8.len() {
        return Err(ListError::NotUtf8 { line: text.matches('\n').count() + 1 });
    }
    Ok(text)
}
