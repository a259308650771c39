//! Why a list, or one row of it, was not read. `words::question_list` says it in each language.

use super::column::{Column, ReadColumn};
use super::format::FileFormat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListError {
    TooLarge,
    UnpacksTooLarge,
    NotUtf8 {
        line: usize,
    },
    /// It is neither text nor a workbook.
    Format(FileFormat),
    Damaged,
    Empty,
    TooMany,
    UnclosedQuote {
        line: usize,
    },
    /// The roles of the `columns` are the likeliest reading.
    Ambiguous {
        doubt: Doubt,
        columns: Vec<ReadColumn>,
    },
    /// Columns were given for a list that has none.
    NotATable,
    /// The columns that were given make no question.
    BadColumns,
    /// Every row was skipped.
    NoQuestions {
        skipped: Vec<Skipped>,
        columns: Vec<ReadColumn>,
    },
}

impl ListError {
    /// The columns to try, if saying them outright would help.
    pub(crate) fn proposal(&self) -> Option<Vec<Column>> {
        match self {
            Self::Ambiguous { columns, .. } => Some(columns.iter().map(|column| column.role).collect()),
            _ => None,
        }
    }
}

/// What a table leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Whether its commas part columns at all.
    TableOrLines,
    WhichQuestion,
    WhichAnswer,
    /// Whether a `2` is the right answer itself, or the number of the right choice.
    NumberOrText,
    /// Whether the choices are numbered from 0 or from 1.
    CountsFromZero,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Skipped {
    /// The row or line, from 1.
    pub(crate) row: usize,
    pub(crate) fault: RowFault,
    /// How it begins.
    pub(crate) text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RowFault {
    NoQuestion,
    /// It stands alone above a table without a header.
    Title,
    TooLong,
    /// It holds a control character, or what is left of one that was decoded wrongly.
    Unreadable,
    /// A formula failed.
    CellError,
    /// It is wider than the header, as when a comma in a text has no quotes around it.
    TooManyCells,
    TooManyChoices {
        count: usize,
    },
    NoRightChoice,
    NotAChoice {
        answer: String,
    },
}
