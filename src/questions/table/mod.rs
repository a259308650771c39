//! Rows of tidied cells, from whatever file.
//!
//! `header` finds where they begin. `by_headings` or `by_contents` then fills an `arrangement`, which says what each
//! column is, and `rows` makes the questions.

mod arrangement;
mod by_contents;
mod by_headings;
mod header;
mod rows;

use super::column::Column;
use super::fault::{Doubt, ListError};
use super::label::{after_letter, is_only_label};
use super::layouts::share;
use super::list::{ListLayout, tidy};
use super::vocabulary::most;
use super::{MAX_FILE_BYTES, MAX_ROWS};
pub(super) use header::known_header;
pub(super) use rows::read;

/// What lies further right is not read.
pub(super) const MAX_COLUMNS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(super) layout: ListLayout,
    /// Only those that hold something.
    pub(super) rows: Vec<Row>,
    /// What the file itself says that its columns are.
    pub(super) declared: Option<Vec<Column>>,
    /// Whether the file's format gives every table a header.
    pub(super) has_header: bool,
    /// Why it may be no table at all.
    pub(super) doubt: Option<Doubt>,
    /// The size of its texts, which a workbook's shared and repeated cells can make larger than the file.
    bytes: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// As a spreadsheet would number it.
    pub(super) number: usize,
    pub(super) cells: Vec<String>,
    /// For each cell, a name for its font and colour. It is empty for a plain one.
    looks: Vec<String>,
}

impl Table {
    pub(super) fn new(layout: ListLayout) -> Self {
        Self { layout, rows: Vec::new(), declared: None, has_header: false, doubt: None, bytes: 0 }
    }

    pub(super) fn push(
        &mut self,
        number: usize,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), ListError> {
        self.push_with_looks(number, cells.into_iter().map(|cell| (cell, String::new())))
    }

    pub(super) fn push_with_looks(
        &mut self,
        number: usize,
        cells: impl Iterator<Item = (impl AsRef<str>, String)>,
    ) -> Result<(), ListError> {
        let (cells, looks) = cells.take(MAX_COLUMNS).map(|(cell, look)| (tidy(cell.as_ref()), look)).unzip();
        let row = Row { number, cells, looks };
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

    /// Whether its questions stand under a known header, with only titles above that.
    pub(super) fn begins_with_header(&self) -> bool {
        known_header(&self.rows).is_some_and(|index| {
            let (above, rest) = self.rows.split_at(index);
            rest[0].is_wide() && (above.is_empty() || above.len() < rest.len() && most(rest, Row::is_wide))
        })
    }

    /// The share of its rows that have columns, and are no lines of a test.
    pub(super) fn explained(&self) -> f64 {
        let has_choices = |cell: &str| cell.lines().skip(1).any(|line| after_letter(line, 1).is_some());
        let has_columns = |row: &&Row| match row.filled().collect::<Vec<_>>()[..] {
            [] | [_] => false,
            [first, _] if is_only_label(first) => false,
            _ => !row.filled().any(has_choices),
        };
        share(self.rows.iter().filter(has_columns).count(), self.rows.len())
    }
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn look(&self, column: usize) -> &str {
        self.looks.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    pub(super) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}
