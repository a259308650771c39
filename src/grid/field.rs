//! The two marks, and the fields that they are put on.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Grid;

/// What a player puts on a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mark {
    /// It begins.
    X,
    /// It follows.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

/// A field of a grid, numbered from 1 at the top left, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Field(pub(super) u8);

impl Field {
    /// Tic-tac-toe's field of that number, from 1 to 9. [`Grid::field`] serves every grid.
    pub fn new(number: i32) -> Option<Self> {
        Grid::default().field(number)
    }

    /// Tic-tac-toe's nine, in order. [`Grid::fields`] serves every grid.
    pub fn all() -> impl Iterator<Item = Self> {
        Grid::default().fields()
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn bit(self) -> u64 {
        1 << (self.0 - 1)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
