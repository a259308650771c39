//! The answers that a doubt can be given.

use super::column::{Column, Preview};
use super::fault::Doubt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReadAs {
    /// The columns are what they seem to be.
    Shown,
    Lines,
    /// A question and its answer, without choices.
    Pairs,
    /// The first answer is right, and the others are wrong.
    FirstRight,
    /// No column gives the right answer.
    NoKey,
    FromZero,
    FromOne,
    /// What looks like a choice's number is the answer itself.
    Text,
    Header,
    NoHeader,
}

impl ReadAs {
    pub(crate) const ALL: [Self; 10] = [
        Self::Shown,
        Self::Lines,
        Self::Pairs,
        Self::FirstRight,
        Self::NoKey,
        Self::FromZero,
        Self::FromOne,
        Self::Text,
        Self::Header,
        Self::NoHeader,
    ];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Shown => "shown",
            Self::Lines => "lines",
            Self::Pairs => "pairs",
            Self::FirstRight => "first-right",
            Self::NoKey => "no-key",
            Self::FromZero => "from-0",
            Self::FromOne => "from-1",
            Self::Text => "text",
            Self::Header => "header",
            Self::NoHeader => "no-header",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reading| reading.word() == word)
    }

    pub(super) fn is_about_columns(self) -> bool {
        !matches!(self, Self::Lines | Self::Header | Self::NoHeader)
    }

    /// What becomes of the likeliest `roles`, which are none if the list seemed to be no table.
    pub(super) fn columns(self, roles: &[Column]) -> Vec<Column> {
        use Column::{Answer, Choice, Ignored, Question, Right, RightFromZero, Wrong};
        let roles = if roles.len() < 2 { &[Question, Answer] } else { roles };
        let first_answer = roles.iter().position(|role| matches!(role, Answer | Wrong | Choice));
        let changed = |(place, &role): (usize, &Column)| match (self, role) {
            (Self::Pairs, Wrong) => Ignored,
            (Self::FirstRight, _) if Some(place) == first_answer => Answer,
            (Self::FirstRight, Answer | Choice) => Wrong,
            (Self::NoKey, Answer | Wrong) if roles.contains(&Wrong) => Choice,
            (Self::NoKey, Answer) | (Self::NoKey | Self::FirstRight, Right | RightFromZero) => Ignored,
            (Self::FromZero, Right) => RightFromZero,
            (Self::FromOne, RightFromZero) => Right,
            (Self::Text, Right | RightFromZero) => Answer,
            _ => role,
        };
        roles.iter().enumerate().map(changed).collect()
    }
}

impl Doubt {
    /// Its answers, the likeliest first. Each settles all that is unclear.
    pub(crate) fn readings(self, preview: &Preview) -> Vec<ReadAs> {
        use ReadAs::*;
        let has = |role| preview.roles().contains(&role);
        let mut readings = match self {
            Self::Unexplained => vec![],
            Self::Header => vec![Header, NoHeader],
            Self::CountsFromZero if has(Column::Right) => vec![FromOne, FromZero],
            Self::CountsFromZero => vec![FromZero, FromOne],
            Self::NumberOrText => vec![Shown, Text],
            Self::WhichQuestion => vec![Shown],
            Self::Alternatives => vec![Shown, FirstRight],
            Self::ExtraColumns => vec![Pairs, FirstRight, NoKey],
            _ if has(Column::Wrong) => vec![FirstRight, NoKey, Pairs],
            _ if has(Column::Choice) => vec![Shown, FirstRight, NoKey],
            Self::WhichAnswer => vec![Shown, NoKey],
            Self::TableOrLines | Self::LinesBelow => vec![Pairs],
        };
        if self.is_about_lines() {
            readings.push(Lines);
        }
        readings
    }
}
