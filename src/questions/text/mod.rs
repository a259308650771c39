//! Lists in plain text. A format that declares itself comes first, and otherwise the layouts compete.

mod anki;
mod delimited;
mod gift;
mod markdown;
mod moodle;
pub(super) mod pairs;
pub(super) mod stacks;

use super::document::Document;
use super::fault::ListError;
use super::format::file_format;
use super::layouts;
use super::list::QuestionList;
use super::{Given, table};

pub(super) fn read(text: &str, given: Given<'_>) -> Result<QuestionList, ListError> {
    let text = &unfenced(text).replace('\u{A0}', " ");
    if moodle::is_quiz(text) {
        return moodle::read(text, given.language);
    }
    if let Some(format) = file_format(text.as_bytes()) {
        return Err(ListError::Format(format));
    }
    if let Some(table) = anki::table(text)? {
        return table::read(&table, given);
    }
    if markdown::has_table(text) {
        return layouts::read(&markdown::document(text)?, Vec::new(), given);
    }
    let document =
        if markdown::has_marks(text) { markdown::document(text)? } else { Document::of_text(text)? };
    read_document(text, &document, given)
}

/// `text` is the `document` with its tabs and without its emphasis.
pub(super) fn read_document(
    text: &str,
    document: &Document,
    given: Given<'_>,
) -> Result<QuestionList, ListError> {
    if let Some(list) = gift::read(text, given.language) {
        return Ok(list);
    }
    if let Some(cards) = pairs::cards(text)? {
        return layouts::read(document, vec![cards], given);
    }
    let mut candidates = Vec::new();
    match delimited::candidate(text)? {
        // Its quotation marks are no part of its lines.
        Some(quoted) if delimited::needs_quotes(&quoted.table) => {
            return layouts::read_grid(quoted.table, given);
        }
        other => candidates.extend(other),
    }
    candidates.extend(pairs::aligned(text));
    layouts::read(document, candidates, given)
}

/// Text that is copied from a chat may stand between two lines of backticks. They become empty lines.
fn unfenced(text: &str) -> String {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("\n```"));
    match inside.and_then(|inside| inside.split_once('\n')) {
        Some((_, list)) if !list.contains("```") => format!("\n{list}\n"),
        _ => text.into(),
    }
}
