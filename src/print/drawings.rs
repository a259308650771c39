//! The drawings, which `drawings.svg` holds.

use maud::{Markup, PreEscaped, html};

use super::shapes::{Point, mm, point};
use crate::goose::Picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drawing {
    /// That of a cell. The others belong to paper alone.
    Of(Picture),
    Flag,
    Pawn,
    Card,
    Flowers,
    Pond,
    Scissors,
    /// A token, folded.
    Tent,
}

impl Drawing {
    /// Whether it faces right, and is to be mirrored where the track runs left.
    pub(super) fn follows_the_track(self) -> bool {
        matches!(self, Self::Of(Picture::Goose | Picture::Leap | Picture::TurnBack))
    }

    /// What a page must hold once, for [`Self::around`] to refer to.
    pub(super) fn definitions() -> Markup {
        PreEscaped(include_str!("drawings.svg").into())
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Of(picture) => picture.word(),
            Self::Flag => "flag",
            Self::Pawn => "pawn",
            Self::Card => "card",
            Self::Flowers => "flowers",
            Self::Pond => "pond",
            Self::Scissors => "scissors",
            Self::Tent => "tent",
        }
    }

    /// Drawn in a square of side `size`.
    pub(super) fn around(self, centre: Point, size: f64) -> Markup {
        let corner = centre - point(size, size) * 0.5;
        html! {
            use href={ "#" (self.id()) } x=(mm(corner.x)) y=(mm(corner.y)) width=(mm(size)) height=(mm(size)) {}
        }
    }
}
