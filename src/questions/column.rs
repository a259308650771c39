//! What a table's column can be, and how `--columns` says it.

#[cfg(feature = "cli")]
use crate::text::{excerpt, listed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Ignored,
    Question,
    /// The text of a right answer.
    Answer,
    Wrong,
    /// One of the choices, right or wrong, in the order in which they are shown.
    Choice,
    /// The numbers or letters of the right choices.
    Right,
}

impl Column {
    pub(crate) const ALL: [Self; 6] =
        [Self::Ignored, Self::Question, Self::Answer, Self::Wrong, Self::Choice, Self::Right];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Ignored => "-",
            Self::Question => "question",
            Self::Answer => "answer",
            Self::Wrong => "wrong",
            Self::Choice => "choice",
            Self::Right => "right",
        }
    }
}

/// A column, and what it was taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadColumn {
    pub(crate) role: Column,
    /// Empty in a table without a header.
    pub(crate) heading: String,
    /// Its first cell under the header that is not empty.
    pub(crate) example: String,
}

/// Reads a list such as `-,question,answer,wrong,wrong`.
#[cfg(feature = "cli")]
pub(crate) fn parse_columns(text: &str) -> Result<Vec<Column>, String> {
    let mut columns = Vec::new();
    for word in text.split(',').map(str::trim) {
        let Some(column) = Column::ALL.into_iter().find(|column| column.word().eq_ignore_ascii_case(word))
        else {
            let known = listed(Column::ALL.map(Column::word), "or");
            return Err(format!("\"{}\" is no kind of column; each is {known}", excerpt(word)));
        };
        columns.push(column);
    }
    if !are_usable(&columns) {
        return Err("name one `question`; `wrong` needs an `answer`, `choice` an `answer` or `right`, \
                    and `right` a `choice`"
            .into());
    }
    Ok(columns)
}

/// What [`parse_columns`] reads back.
#[cfg(feature = "cli")]
pub(crate) fn columns_flag(columns: &[Column]) -> String {
    columns.iter().map(|column| column.word()).collect::<Vec<_>>().join(",")
}

pub(super) fn are_usable(columns: &[Column]) -> bool {
    let has = |role| columns.contains(&role);
    count(columns, Column::Question) == 1
        && (!has(Column::Wrong) || has(Column::Answer))
        && (!has(Column::Choice) || has(Column::Answer) || has(Column::Right))
        && (!has(Column::Right) || has(Column::Choice))
}

fn count(columns: &[Column], role: Column) -> usize {
    columns.iter().filter(|&&column| column == role).count()
}
