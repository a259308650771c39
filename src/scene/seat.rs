//! What is seen of one player.

use serde::Serialize;

use crate::gameplay::{Player, State};
use crate::goose::Square;
use crate::grid::Mark;
use crate::render::tokens::{Colour, Palette, initials};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SeatView {
    name: String,
    /// What is written on the token.
    pub(crate) initials: String,
    colour: Colour,
    #[cfg_attr(feature = "web", ts(type = "number"))]
    pub(crate) square: Square,
    pub(crate) rest: u8,
    pub(crate) trapped: bool,
    mark: Option<MarkName>,
    pub(crate) wins: u32,
    pub(crate) is_computer: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum MarkName {
    X,
    O,
}

impl From<Mark> for MarkName {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

impl SeatView {
    pub(crate) fn all(state: &State) -> Vec<Self> {
        let palette = Palette::of(state);
        let seen = |(player, initials): (Player<'_>, String)| Self {
            name: player.name().into(),
            initials,
            colour: palette.colour(player.id().colour()),
            square: player.token().unwrap_or_default().square,
            rest: player.rest(),
            trapped: player.is_trapped(),
            mark: player.mark().map(MarkName::from),
            wins: player.wins(),
            is_computer: player.level().is_some(),
        };
        state.players().zip(initials(state)).map(seen).collect()
    }

    /// A token that moves is neither resting nor trapped.
    pub(crate) fn put_on(&mut self, square: Square) {
        self.square = square;
        self.rest = 0;
        self.trapped = false;
    }
}
