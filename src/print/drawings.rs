//! The drawings, which `drawings.svg` holds, and which of them a cell gets.

use maud::{Markup, PreEscaped, html};

use super::shapes::{Point, mm, point};
use crate::goose::{Look, Picture};
use crate::render::landmark::Landmark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drawing {
    /// That of a kind of cell.
    Of(Picture),
    Bridge,
    Inn,
    Well,
    Maze,
    Prison,
    Skull,
    Dice,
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
    pub(super) fn of(look: Look<'_>) -> Option<Self> {
        Some(match look.name.and_then(Landmark::named) {
            None => Self::Of(look.picture?),
            Some(Landmark::Goose) => Self::Of(Picture::Goose),
            Some(Landmark::Snake) => Self::Of(Picture::Snake),
            Some(Landmark::Ladder) => Self::Of(Picture::Ladder),
            Some(Landmark::Bridge) => Self::Bridge,
            Some(Landmark::Inn) => Self::Inn,
            Some(Landmark::Well) => Self::Well,
            Some(Landmark::Maze) => Self::Maze,
            Some(Landmark::Prison) => Self::Prison,
            Some(Landmark::Death) => Self::Skull,
            Some(Landmark::Dice) => Self::Dice,
        })
    }

    /// Whether it faces right, and is to be mirrored where the track runs left.
    pub(super) fn follows_the_track(self) -> bool {
        matches!(self, Self::Of(Picture::Goose | Picture::Leap | Picture::TurnBack))
    }

    /// What a page must hold once, for [`Self::around`] to refer to.
    pub(super) fn definitions() -> Markup {
        PreEscaped(include_str!("drawings.svg").into())
    }

    fn id(self) -> &'static str {
        match self {
            Self::Of(Picture::Question) => "question",
            Self::Of(Picture::Goose) => "goose",
            Self::Of(Picture::Leap) => "leap",
            Self::Of(Picture::TurnBack) => "turn-back",
            Self::Of(Picture::Snake) => "snake",
            Self::Of(Picture::Ladder) => "ladder",
            Self::Of(Picture::Die) => "die",
            Self::Of(Picture::Hourglass) => "hourglass",
            Self::Of(Picture::Padlock) => "padlock",
            Self::Of(Picture::Trophy) => "trophy",
            Self::Bridge => "bridge",
            Self::Inn => "inn",
            Self::Well => "well",
            Self::Maze => "maze",
            Self::Prison => "prison",
            Self::Skull => "skull",
            Self::Dice => "dice",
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
