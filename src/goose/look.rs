//! How a cell looks. [`Board::look`](super::Board::look) decides that once, for the terminal, paper and the page.

use serde::{Deserialize, Serialize};

use super::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look<'a> {
    pub(crate) symbol: Symbol,
    /// The author's name for it, or else the English one of its kind.
    pub(crate) name: Option<&'a str>,
    pub(crate) meaning: Meaning,
    pub(crate) legend: Legend,
    pub(crate) picture: Option<Picture>,
}

impl Look<'_> {
    pub(super) fn unnamed(symbol: Symbol, picture: Picture, meaning: Meaning, legend: Legend) -> Self {
        Self { symbol, name: None, meaning, legend, picture: Some(picture) }
    }

    /// Whether the rules and the key to the squares have something to say of it.
    pub(crate) fn is_notable(&self) -> bool {
        self.name.is_some() || !matches!(self.meaning, Meaning::Plain | Meaning::Goal)
    }
}

/// What is written on a cell beside its number: a short word, or where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Blank,
    Reading,
    Question,
    Goose,
    Again,
    Rest,
    Trap,
    Finish,
    LeadsTo { to: Square, again: bool },
    MovesBy { squares: i16, again: bool },
}

impl Symbol {
    pub(crate) fn is_word(self) -> bool {
        !matches!(self, Self::Blank | Self::LeadsTo { .. } | Self::MovesBy { .. })
    }
}

/// What a legend says of a cell. Cells with the same one share an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Legend {
    Nothing,
    Reading,
    Question,
    MoveAgain,
    JumpAhead,
    JumpBack,
    SlideDown,
    ClimbUp,
    JumpAndThrow,
    GoOn,
    GoOnAndThrow,
    GoBack,
    GoBackAndThrow,
    ThrowAgain,
    MissTurn,
    MissTurns,
    Trap,
    Finish,
}

/// What is drawn on a cell. A board file's `picture` may choose among the first ten; the rest go with a kind of cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Picture {
    Goose,
    Bridge,
    Inn,
    Well,
    Maze,
    Prison,
    Death,
    Dice,
    Snake,
    Ladder,
    #[serde(skip_deserializing)]
    Reading,
    #[serde(skip_deserializing)]
    Question,
    #[serde(skip_deserializing)]
    Leap,
    #[serde(skip_deserializing)]
    TurnBack,
    #[serde(skip_deserializing)]
    Die,
    #[serde(skip_deserializing)]
    Hourglass,
    #[serde(skip_deserializing)]
    Padlock,
    #[serde(skip_deserializing)]
    Trophy,
}

impl Picture {
    /// What its drawing and its case in a message are called.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Question => "question",
            Self::Goose => "goose",
            Self::Leap => "leap",
            Self::TurnBack => "turn-back",
            Self::Snake => "snake",
            Self::Ladder => "ladder",
            Self::Die => "die",
            Self::Hourglass => "hourglass",
            Self::Padlock => "padlock",
            Self::Trophy => "trophy",
            Self::Bridge => "bridge",
            Self::Inn => "inn",
            Self::Well => "well",
            Self::Maze => "maze",
            Self::Prison => "prison",
            Self::Death => "skull",
            Self::Dice => "dice",
        }
    }
}

/// What a cell means to a player, which a theme can turn into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// Nothing happens.
    Plain,
    /// There is only something to read.
    Reading,
    /// It asks a question.
    Question,
    /// Another move or throw.
    Lucky,
    /// It leads on.
    Shortcut,
    /// It leads back.
    Setback,
    /// It costs turns.
    Delay,
    /// It traps.
    Danger,
    /// It wins.
    Goal,
}
