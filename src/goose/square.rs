//! A place on the track.

use std::fmt;

/// A square's number. Square 0 is Start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square(pub(crate) u16);

impl Square {
    pub(crate) const START: Self = Self(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::START { f.write_str("Start") } else { self.0.fmt(f) }
    }
}
