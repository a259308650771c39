//! The colours on paper. Fills are pale and everything that informs is dark, so a photocopy loses nothing.

use crate::goose::Meaning;

pub(super) const INK: &str = "#2e2620";
pub(super) const MEADOW: &str = "#e3efd2";
/// Plain squares take these in turn.
pub(super) const PLAIN: [&str; 2] = ["#fffdf6", "#fbf1d9"];

/// A pale colour to fill with, and a dark one to draw and write with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tint {
    pub(super) pale: &'static str,
    pub(super) dark: &'static str,
}

const fn tint(pale: &'static str, dark: &'static str) -> Tint {
    Tint { pale, dark }
}

impl Tint {
    pub(super) fn of_meaning(meaning: Meaning) -> Self {
        match meaning {
            Meaning::Plain => tint(PLAIN[0], INK),
            Meaning::Reading => tint("#ece4fa", "#54389a"),
            Meaning::Question => tint("#e0d0fa", "#54389a"),
            Meaning::Lucky => tint("#c4e4f6", "#175a8c"),
            Meaning::Shortcut => tint("#c5e8b7", "#1f6b35"),
            Meaning::Setback => tint("#fbcbc0", "#b02e22"),
            Meaning::Delay => tint("#fdd9a0", "#8a4d00"),
            Meaning::Danger => tint("#d3d2dc", "#3c3a4d"),
            Meaning::Goal => tint("#ffeaa0", "#7a2e12"),
        }
    }

    /// The bright colours of the tokens, which black figures can be read on.
    pub(super) fn of_seat(seat: usize) -> &'static str {
        const SEATS: [&str; 12] = [
            "#ff9485", "#84c5f4", "#ffdb4d", "#93d983", "#c9a8f0", "#ffb566", "#7fdcd2", "#f9b0d5",
            "#d4e157", "#aebfd9", "#d7b899", "#d4d4d4",
        ];
        SEATS[seat % SEATS.len()]
    }
}
