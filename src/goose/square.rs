//! A place on the track.

use std::fmt;

/// A square of a Goose board. It displays as its number, or as `Start`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Square(pub(crate) u16);

impl Square {
    /// Square 0.
    pub const START: Self = Self(0);

    /// Its number, 0 being Start.
    pub fn number(self) -> u16 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::START { f.write_str("Start") } else { self.0.fmt(f) }
    }
}
