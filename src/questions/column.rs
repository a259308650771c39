//! What a table's column can be, and how `--columns` says it.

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
    /// The same, where the first choice has the number 0.
    RightFromZero,
}

impl Column {
    pub(crate) const ALL: [Self; 7] = [
        Self::Ignored,
        Self::Question,
        Self::Answer,
        Self::Wrong,
        Self::Choice,
        Self::Right,
        Self::RightFromZero,
    ];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Ignored => "-",
            Self::Question => "question",
            Self::Answer => "answer",
            Self::Wrong => "wrong",
            Self::Choice => "choice",
            Self::Right => "right",
            Self::RightFromZero => "right0",
        }
    }

    pub(super) fn is_key(self) -> bool {
        matches!(self, Self::Right | Self::RightFromZero)
    }
}

/// The beginning of a list, as its author is shown it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preview {
    /// Empty unless the list is a table.
    pub(crate) columns: Vec<ReadColumn>,
    /// The first under the header, or some lines that could not be explained.
    pub(crate) rows: Vec<Vec<String>>,
}

impl Preview {
    pub(super) const ROWS: usize = 4;

    pub(crate) fn roles(&self) -> Vec<Column> {
        self.columns.iter().map(|column| column.role).collect()
    }
}

/// A column, and its role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadColumn {
    pub(crate) role: Column,
    /// Empty in a table without a header.
    pub(crate) heading: String,
    /// Its first cell under the header that is not empty.
    pub(crate) example: String,
}

/// Reads a list such as `-,question,answer,wrong,wrong`.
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
        return Err("name one `question`; `wrong` needs an `answer`, and `right` a `choice`".into());
    }
    Ok(columns)
}

/// What [`parse_columns`] reads back.
pub(crate) fn columns_flag(columns: &[Column]) -> String {
    let used = columns.iter().rposition(|&column| column != Column::Ignored).map_or(0, |last| last + 1);
    columns[..used].iter().map(|column| column.word()).collect::<Vec<_>>().join(",")
}

pub(super) fn are_usable(columns: &[Column]) -> bool {
    let has = |role| columns.contains(&role);
    columns.iter().filter(|&&column| column == Column::Question).count() == 1
        && (!has(Column::Wrong) || has(Column::Answer))
        && (!columns.iter().any(|column| column.is_key()) || has(Column::Choice))
}
