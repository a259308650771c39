//! Picks the reader that explains most of a document.

use super::Given;
use super::column::{Column, Preview};
use super::document::Document;
use super::fault::{Doubt, ListError, Skipped};
use super::list::{ListLayout, QuestionList, quoted};
use super::paper;
use super::read_as::ReadAs;
use super::table::{self, Table};
use super::text::{pairs, stacks};

/// A reader that explains so much of a list has found its layout.
const ENOUGH: f64 = 0.5;
/// With so much it may have, and the author is asked.
const SUSPICIOUS: f64 = 0.4;

/// A table that a list may be.
pub(crate) struct Candidate {
    pub(super) table: Table,
    /// The share of the list's lines that it accounts for.
    pub(super) explained: f64,
    /// The lines that are not in it.
    pub(super) outside: Vec<Skipped>,
}

impl Candidate {
    /// For a table that is the whole file.
    pub(super) fn whole(table: Table) -> Self {
        let explained = match table.explained() {
            _ if table.width() > 1 && table.begins_with_header() => 1.0,
            0.0 => 0.0,
            share => share.max(ENOUGH),
        };
        Self { table, explained, outside: Vec::new() }
    }

    /// For lines that are a table only if their author says so.
    pub(super) fn doubtful(mut table: Table, doubt: Doubt, explained: f64) -> Self {
        table.doubt = Some(doubt);
        Self { table, explained, outside: Vec::new() }
    }

    /// For the table among a document's paragraphs.
    fn within(document: &Document) -> Option<Self> {
        let (mut table, outside) = document.main_table()?;
        table.has_header = document.layout == ListLayout::Markdown;
        let inside = 1.0 - share(outside.len(), document.lines.len());
        let least = if table.width() > 1 && table.begins_with_header() { ENOUGH.max(inside) } else { 0.0 };
        Some(Self { explained: least.max(inside * table.explained()), table, outside })
    }

    fn read(self, given: Given<'_>) -> Result<QuestionList, ListError> {
        let mut list = table::read(&self.table, given)?;
        list.skipped.extend(self.outside);
        Ok(list)
    }
}

pub(super) fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// Reads a table that may also be a test, or one column of lines.
pub(super) fn read_grid(table: Table, given: Given<'_>) -> Result<QuestionList, ListError> {
    read(&Document::of_table(&table)?, vec![Candidate::whole(table)], given)
}

/// `candidates` are the tables that the file's separators make.
pub(super) fn read(
    document: &Document,
    mut candidates: Vec<Candidate>,
    given: Given<'_>,
) -> Result<QuestionList, ListError> {
    if given.reading == Some(ReadAs::Lines) {
        return Ok(paper::read(document).list);
    }
    candidates.extend(Candidate::within(document));
    let is_sure = |candidate: &Candidate| candidate.table.doubt.is_none() && candidate.explained >= ENOUGH;
    let sure = candidates.iter().position(is_sure).map(|place| candidates.remove(place));
    let wants_table = given.columns.is_some_and(|columns| columns != [Column::Question]);
    let sure = match sure {
        Some(sure) if wants_table || sure.explained == 1.0 => return sure.read(given),
        sure => sure,
    };
    let paper = paper::read(document);
    if let Some(sure) = sure.filter(|sure| sure.explained >= paper.explained) {
        return sure.read(given);
    }

    if wants_table || given.columns.is_none() && paper.explained <= ENOUGH {
        candidates.splice(..0, pairs::candidate(&document.lines)?);
        candidates.extend(stacks::candidate(&document.lines)?);
        let best =
            candidates.into_iter().rev().max_by(|one, other| one.explained.total_cmp(&other.explained));
        match best {
            Some(best) if wants_table || best.explained >= SUSPICIOUS.max(paper.explained) => {
                return best.read(given);
            }
            None if wants_table => return Err(ListError::NotATable),
            _ => {}
        }
    }
    if given.columns.is_some() || paper.unexplained.is_empty() {
        return Ok(paper.list);
    }
    let rows = paper.unexplained.iter().take(Preview::ROWS).map(|line| vec![quoted(line)]).collect();
    Err(ListError::Ambiguous { doubt: Doubt::Unexplained, preview: Preview { columns: Vec::new(), rows } })
}
