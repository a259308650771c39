//! A file as its lines and its tables. A table's rows are among the lines too, since a test may be laid out in one.

use super::MAX_ROWS;
use super::fault::{ListError, RowFault, Skipped};
use super::key::is_letter;
use super::line::Line;
use super::list::{ListLayout, one_line};
use super::table::{MAX_COLUMNS, Table};

pub(crate) struct Document {
    pub(super) layout: ListLayout,
    /// Only those that hold something.
    pub(super) lines: Vec<Line>,
    tables: Vec<Table>,
    is_after_gap: bool,
}

impl Document {
    pub(super) fn new(layout: ListLayout) -> Self {
        Self { layout, lines: Vec::new(), tables: Vec::new(), is_after_gap: false }
    }

    pub(super) fn of_text(text: &str) -> Result<Self, ListError> {
        let mut document = Self::new(ListLayout::Lines);
        for (written, number) in text.lines().zip(1..) {
            let mut line =
                Line::new(number, if is_rule(written) { String::new() } else { one_line(written) });
            line.indent = written.len() - written.trim_start().len();
            document.push(line)?;
        }
        Ok(document)
    }

    pub(super) fn of_table(table: &Table) -> Result<Self, ListError> {
        let mut document = Self::new(table.layout);
        let mut last = 0;
        for row in &table.rows {
            document.is_after_gap = row.number > last + 1;
            document.push_lines_of_row(
                row.filled().map(|cell| vec![Line::new(row.number, cell.into())]).collect(),
            )?;
            last = row.number;
        }
        Ok(document)
    }

    pub(super) fn push(&mut self, mut line: Line) -> Result<(), ListError> {
        if is_rule(&line.text) {
            self.is_after_gap = true;
            return Ok(());
        }
        if self.lines.len() == MAX_ROWS {
            return Err(ListError::TooMany);
        }
        line.after_gap = std::mem::take(&mut self.is_after_gap) && !self.lines.is_empty();
        self.lines.push(line);
        Ok(())
    }

    pub(super) fn begin_table(&mut self) {
        self.tables.push(Table::new(self.layout));
        self.is_after_gap = true;
    }

    /// Adds a row to the table that was begun last. Each cell is its lines.
    pub(super) fn push_row(&mut self, number: usize, mut cells: Vec<Vec<Line>>) -> Result<(), ListError> {
        cells.truncate(MAX_COLUMNS);
        for cell in &mut cells {
            cell.retain(|line| !line.text.is_empty());
            cell.iter_mut().for_each(|line| line.number = number);
        }
        let text_and_look = |cell: &Vec<Line>| {
            let texts: Vec<&str> = cell.iter().map(|line| line.text.as_str()).collect();
            let look = cell.first().map(|line| line.emphasis_of(&line.text).join(" "));
            (texts.join("\n"), look.unwrap_or_default())
        };
        if let Some(table) = self.tables.last_mut() {
            table.push_with_looks(number, cells.iter().map(text_and_look))?;
        }
        cells.retain(|cell| !cell.is_empty());
        self.push_lines_of_row(cells)
    }

    /// A row is one line, unless a cell has several.
    fn push_lines_of_row(&mut self, cells: Vec<Vec<Line>>) -> Result<(), ListError> {
        let is_one_line = cells.iter().all(|cell| matches!(&cell[..], [only] if !only.text.contains('\n')));
        let is_wide = cells.len() > 1;
        let mut lines = cells.into_iter().flatten();
        let Some(mut first) = lines.next() else { return Ok(()) };
        let label = first.text.trim_end_matches(['.', ')']);
        if is_wide && (is_letter(label) || label.parse::<u16>().is_ok()) {
            if label.len() == first.text.len() {
                first.text.push('.');
            }
            lines.by_ref().take(1).for_each(|line| first.append(&line));
        }
        if is_one_line {
            lines.by_ref().for_each(|line| first.append(&line));
        }
        [first].into_iter().chain(lines).try_for_each(|line| self.push(line))
    }

    /// Its longest table together with the others of that width, and the lines that are in none of them.
    pub(super) fn main_table(&self) -> Option<(Table, Vec<Skipped>)> {
        let width = self.tables.iter().max_by_key(|table| table.rows.len())?.width();
        let mut main = Table::new(self.layout);
        let alike = self.tables.iter().filter(|table| table.width() == width);
        main.rows = alike.flat_map(|table| table.rows.iter().cloned()).collect();
        let is_outside =
            |line: &&Line| main.rows.binary_search_by_key(&line.number, |row| row.number).is_err();
        let outside = self.lines.iter().filter(is_outside);
        let skipped =
            outside.map(|line| Skipped::new(line.number, &line.text, RowFault::OutsideTable)).collect();
        Some((main, skipped))
    }
}

/// Whether a line is empty, a rule, a line to write on, or an empty row of a table.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "-_=*~.,;|\"…–—─━═".contains(c))
}
