//! Rows of tidied cells, from whatever file.

use super::column::Column;
use super::fault::ListError;
use super::list::{ListLayout, tidy};
use super::{MAX_FILE_BYTES, MAX_ROWS};
use crate::goose::MAX_QUESTION_CHARS;

/// What lies further right is not read.
pub(super) const MAX_COLUMNS: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) layout: ListLayout,
    pub(super) sheet: Option<String>,
    /// Only those that hold something.
    pub(super) rows: Vec<Row>,
    /// What the file itself says that its columns are.
    pub(super) declared: Option<Vec<Column>>,
    /// The size of its texts, which a workbook's shared and repeated cells can make larger than the file.
    bytes: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// As a spreadsheet would number it.
    pub(super) number: usize,
    pub(super) cells: Vec<String>,
}

impl Table {
    pub(super) fn new(layout: ListLayout) -> Self {
        Self { layout, sheet: None, rows: Vec::new(), declared: None, bytes: 0 }
    }

    pub(super) fn push(
        &mut self,
        number: usize,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), ListError> {
        let cells = cells.into_iter().take(MAX_COLUMNS).map(|cell| tidy(shortened(cell.as_ref())));
        let row = Row { number, cells: cells.collect() };
        if row.filled().next().is_none() {
            return Ok(());
        }
        self.bytes += row.cells.iter().map(String::len).sum::<usize>();
        if self.bytes > MAX_FILE_BYTES {
            return Err(ListError::TooLarge);
        }
        if self.rows.len() == MAX_ROWS {
            return Err(ListError::TooMany);
        }
        self.rows.push(row);
        Ok(())
    }

    /// The number of columns, up to the last that holds something.
    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(Row::width).max().unwrap_or(0)
    }
}

/// Enough of `text` to see that it is too long, if it is.
pub(super) fn shortened(text: &str) -> &str {
    text.char_indices().nth(8 * MAX_QUESTION_CHARS).map_or(text, |(cut, _)| &text[..cut])
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// The cells, empty ones too, of the columns that have this role.
    pub(super) fn cells_of(&self, columns: &[Column], role: Column) -> Vec<String> {
        let places = (0..columns.len()).filter(|&place| columns[place] == role);
        places.map(|place| self.cell(place).to_owned()).collect()
    }
}

/// Whether more than half of `items` pass.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, passes: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if passes(item) { 1 } else { -1 }).sum::<isize>() > 0
}

pub(super) fn asks(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '»', ')', ' ']).ends_with(['?', '？', '؟'])
}

pub(super) fn ends_a_sentence(text: &str) -> bool {
    asks(text) || text.ends_with(['.', '!', '…', '。'])
}
