//! Why a list, or a part of it, was not read. `words::question_list` says it in each language.

use super::column::Preview;
use super::format::FileFormat;
use super::list::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListError {
    TooLarge,
    UnpacksTooLarge,
    /// Its XML has too many elements, or nests them too deeply.
    TooIntricate,
    NotUtf8 {
        line: usize,
    },
    /// It is of a kind that is not read.
    Format(FileFormat),
    Damaged,
    Empty,
    TooMany,
    UnclosedQuote {
        line: usize,
    },
    /// The roles in the `preview` are the likeliest reading.
    Ambiguous {
        doubt: Doubt,
        preview: Preview,
    },
    /// Columns were given for a list that has none.
    NotATable,
    /// The columns that were given make no question.
    BadColumns,
    /// Every row was skipped.
    NoQuestions {
        skipped: Vec<Skipped>,
        preview: Preview,
    },
}

/// What a list leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Whether a line holds its own answer.
    TableOrLines,
    /// Whether the lines under a question belong to it.
    LinesBelow,
    /// Many lines are neither questions nor anything else that is known.
    Unexplained,
    /// Whether the first row is a question.
    Header,
    WhichQuestion,
    WhichAnswer,
    /// Whether the columns after the answer are wrong answers.
    ExtraColumns,
    /// Whether the alternatives to the right answer are right too.
    Alternatives,
    /// Whether a `2` is the right answer itself, or the number of the right choice.
    NumberOrText,
    /// Whether the choices are numbered from 0 or from 1.
    CountsFromZero,
}

impl Doubt {
    /// Whether the list may well be no table.
    pub(crate) fn is_about_lines(self) -> bool {
        matches!(self, Self::TableOrLines | Self::LinesBelow | Self::Unexplained)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Skipped {
    /// The row or line, from 1.
    pub(crate) row: usize,
    pub(crate) fault: RowFault,
    /// How it begins.
    pub(crate) text: String,
}

impl Skipped {
    pub(super) fn new(row: usize, text: &str, fault: RowFault) -> Self {
        Self { row, fault, text: quoted(text) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RowFault {
    NoQuestion,
    Title,
    /// It stands among the questions and is none, as an instruction does.
    Stray,
    AboveHeader,
    OutsideTable,
    Repeated {
        row: usize,
    },
    NeedsPicture,
    /// Matching, ordering or the like.
    OtherKind,
    TooLong,
    /// It holds a control character, or what is left of one that was decoded wrongly.
    Unreadable,
    /// A formula failed, or has no result.
    CellError,
    /// It is wider than the header, as when a comma in a text has no quotes around it.
    TooManyCells,
    TooManyChoices {
        count: usize,
    },
    NoRightChoice,
    /// The file gives two different right answers.
    TwoKeys,
    NotAChoice {
        answer: String,
    },
}

/// A part of the file that is more than one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LeftOut {
    Sheet(String),
    HiddenSheet(String),
    /// From 1.
    HiddenRows(Vec<usize>),
    /// From 0.
    HiddenColumns(Vec<usize>),
    /// Explanations, points and the like. This is the first.
    Remarks(String),
}
