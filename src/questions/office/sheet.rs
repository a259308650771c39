//! A workbook's sheets as they show, and the choice among them.

use std::collections::{BTreeMap, BTreeSet};

use crate::questions::fault::{LeftOut, ListError};
use crate::questions::list::{ListLayout, QuestionList, quoted, shortened};
use crate::questions::table::{MAX_COLUMNS, Table, known_header};
use crate::questions::{Given, MAX_FILE_BYTES, MAX_ROWS, layouts};

/// The sheets after so many are not read.
pub(super) const MAX_SHEETS: usize = 20;

/// A cell's text, and a name for its font and colour.
pub(super) type Cell = (String, String);

/// Rows count from 1, and columns from 0.
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) is_hidden: bool,
    pub(super) hidden_rows: BTreeSet<usize>,
    pub(super) hidden_columns: BTreeSet<usize>,
    rows: BTreeMap<usize, Vec<Cell>>,
    bytes: usize,
}

impl Sheet {
    pub(super) fn named(name: Option<String>, is_hidden: bool) -> Self {
        Self { name: quoted(&name.unwrap_or_default()), is_hidden, ..Self::default() }
    }

    pub(super) fn put(&mut self, row: usize, column: usize, (text, look): &Cell) -> Result<(), ListError> {
        if column >= MAX_COLUMNS || text.trim().is_empty() {
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), Cell::default());
        cells[column] = (shortened(text).into(), look.chars().take(40).collect());
        self.bytes += cells[column].0.len();
        if self.bytes > MAX_FILE_BYTES {
            return Err(ListError::TooLarge);
        }
        if self.rows.len() > MAX_ROWS { Err(ListError::TooMany) } else { Ok(()) }
    }

    /// A cell that is merged downwards shows beside each of those rows.
    pub(super) fn merge(&mut self, top: usize, bottom: usize, column: usize) -> Result<(), ListError> {
        let filled = |cells: &Vec<Cell>| cells.get(column).filter(|(text, _)| !text.is_empty()).cloned();
        let Some(cell) = self.rows.get(&top).and_then(filled).filter(|_| bottom > top) else { return Ok(()) };
        let below = self.rows.range(top + 1..=bottom).take_while(|(_, cells)| filled(cells).is_none());
        let below: Vec<usize> = below.map(|(&row, _)| row).collect();
        below.into_iter().try_for_each(|row| self.put(row, column, &cell))
    }

    fn table(&self, layout: ListLayout) -> Result<Table, ListError> {
        let mut table = Table::new(layout);
        for (&row, cells) in self.rows.iter().filter(|(row, _)| !self.hidden_rows.contains(row)) {
            let shown = cells.iter().enumerate().map(|(column, (text, look))| {
                (if self.hidden_columns.contains(&column) { "" } else { text.as_str() }, look.clone())
            });
            table.push_with_looks(row, shown)?;
        }
        Ok(table)
    }

    /// The hidden rows and columns that hold something.
    fn hidden(&self) -> impl Iterator<Item = LeftOut> {
        let rows: Vec<usize> =
            self.hidden_rows.iter().copied().filter(|row| self.rows.contains_key(row)).collect();
        let is_filled = |&column: &usize| {
            self.rows.values().any(|cells| cells.get(column).is_some_and(|(text, _)| !text.is_empty()))
        };
        let columns: Vec<usize> = self.hidden_columns.iter().copied().filter(is_filled).collect();
        let rows = (!rows.is_empty()).then_some(LeftOut::HiddenRows(rows));
        rows.into_iter().chain((!columns.is_empty()).then_some(LeftOut::HiddenColumns(columns)))
    }
}

/// Reads the first sheet with a header, or else the first with columns, or else the first that holds anything.
pub(super) fn read(
    mut sheets: Vec<Sheet>,
    layout: ListLayout,
    given: Given<'_>,
) -> Result<QuestionList, ListError> {
    sheets.retain(|sheet| sheet.is_hidden || !sheet.rows.is_empty());
    let mut tables: Vec<Table> = sheets.iter().map(|sheet| sheet.table(layout)).collect::<Result<_, _>>()?;
    let is_headed =
        |table: &Table| known_header(&table.rows).is_some_and(|index| index + 1 < table.rows.len());
    let tests: [&dyn Fn(&Table) -> bool; 3] =
        [&is_headed, &|table| table.width() > 1, &|table| table.width() > 0];
    let chosen = tests.iter().find_map(|passes| tables.iter().position(passes)).ok_or(ListError::Empty)?;

    let mut list = layouts::read_grid(tables.swap_remove(chosen), given)?;
    let sheet = sheets.remove(chosen);
    list.layout = layout;
    list.left_out.extend(sheet.hidden());
    list.sheet = (!sheets.is_empty()).then_some(sheet.name);
    let named = |other: Sheet| {
        if other.is_hidden { LeftOut::HiddenSheet(other.name) } else { LeftOut::Sheet(other.name) }
    };
    list.left_out.extend(sheets.into_iter().map(named));
    Ok(list)
}
