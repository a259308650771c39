//! Reads a list of questions as a teacher keeps it: a test, a table, flashcards, or plain lines.
//!
//! The layout is known by the contents alone, since pasted text has no file name. `text` and `office` turn a file
//! into lines and tables, and `layouts` picks the reader that explains most of it: `table` or `paper`. Where no
//! reading accounts for the file, the outcome is a [`Doubt`], which a [`ReadAs`] settles.

mod column;
mod document;
mod fault;
mod finishing;
mod format;
mod heading;
mod html;
mod key;
mod label;
mod layouts;
mod line;
mod list;
mod marks;
mod office;
mod order;
#[cfg(any(test, fuzzing))]
pub(crate) mod packing;
mod paper;
mod read_as;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod vocabulary;
mod xml;

use crate::goose::MAX_QUESTIONS;
use crate::text::{Language, decoded};
pub(crate) use column::{Column, Preview, columns_flag, parse_columns};
pub(crate) use fault::{Doubt, LeftOut, ListError, RowFault, Skipped};
pub(crate) use format::{FileFormat, file_format};
pub(crate) use list::{Entry, ListLayout, QuestionList, Separator, checked};
pub(crate) use order::deck;
pub(crate) use read_as::ReadAs;

pub(crate) const MAX_FILE_BYTES: usize = 10_000_000;
pub(crate) const MAX_UNPACKED_BYTES: usize = 100_000_000;
/// A question may take a dozen lines, and templates come with hundreds of numbered rows that hold none.
const MAX_ROWS: usize = 20 * MAX_QUESTIONS;

/// What is said outright of a list.
#[derive(Clone, Copy)]
struct Given<'a> {
    columns: Option<&'a [Column]>,
    reading: Option<ReadAs>,
    language: Language,
}

/// Reads a file of any layout. `columns` says outright what a table's columns are, `reading` settles a doubt, and
/// `language` says how a spreadsheet's numbers and dates are written.
pub(crate) fn read(
    bytes: &[u8],
    columns: Option<&[Column]>,
    reading: Option<ReadAs>,
    language: Language,
) -> Result<QuestionList, ListError> {
    let given = Given { columns, reading, language };
    let outcome = read_given(bytes, given);
    let Some(reading) = reading.filter(|reading| reading.is_about_columns()) else { return outcome };
    let preview = match outcome {
        Ok(QuestionList { preview, .. }) | Err(ListError::NoQuestions { preview, .. }) => preview,
        Err(ListError::Ambiguous { doubt, preview }) if doubt.readings(&preview).contains(&reading) => {
            preview
        }
        Err(error) => return Err(error),
    };
    read_given(bytes, Given { columns: Some(&reading.columns(&preview.roles())), ..given })
}

fn read_given(bytes: &[u8], given: Given<'_>) -> Result<QuestionList, ListError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ListError::TooLarge);
    }
    if given.columns.is_some_and(|columns| !column::are_usable(columns)) {
        return Err(ListError::BadColumns);
    }
    let list = match file_format(bytes) {
        None | Some(FileFormat::Data) => {
            let text = decoded(bytes).map_err(|(line, _)| ListError::NotUtf8 { line })?;
            text::read(&text, given)?
        }
        Some(format @ (FileFormat::Docx | FileFormat::Xlsx | FileFormat::Ods)) => {
            office::read(bytes, format, given)?
        }
        Some(format) => return Err(ListError::Format(format)),
    };
    finishing::finished(list, given.language)
}

/// Whether `text` has columns, so that its lines taken whole would show the answers.
pub(crate) fn looks_like_table(text: &str) -> bool {
    match read(text.as_bytes(), None, None, Language::default()) {
        Ok(QuestionList { preview, .. }) => preview.columns.len() > 1,
        Err(ListError::Ambiguous { doubt, .. }) => !doubt.is_about_lines(),
        Err(_) => false,
    }
}
