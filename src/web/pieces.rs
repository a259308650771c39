//! Words as the page gets them: text, with the name of its style.

use serde::Serialize;
use ts_rs::TS;

use crate::gameplay::State;
use crate::goose::Meaning;
use crate::grid::Mark;
use crate::render::tokens::{Colour, Palette};
use crate::render::{Role, Span, Spans};

#[derive(Serialize, TS)]
pub(super) struct Piece {
    text: String,
    /// The style sheet has a class `as-…` for each.
    role: &'static str,
    /// That of the player whom it names.
    colour: Option<Colour>,
}

/// What `write` writes, in the colours of the players at `state`.
pub(super) fn pieces(state: &State, write: impl FnOnce(&mut Spans)) -> Vec<Piece> {
    let palette = Palette::of(state);
    let piece = |Span { role, text }| {
        let colour = match role {
            Role::Player(index) | Role::Token(index) => Some(palette.colour(index)),
            _ => None,
        };
        Piece { text, role: style_of(role), colour }
    };
    Spans::written(write).joined().into_iter().map(piece).collect()
}

fn style_of(role: Role) -> &'static str {
    match role {
        Role::Plain | Role::Heat(_) | Role::Cell(Meaning::Plain) => "plain",
        Role::Player(_) => "player",
        Role::Token(_) => "token",
        Role::Cell(Meaning::Reading | Meaning::Question) => "reading",
        Role::Cell(Meaning::Lucky) => "lucky",
        Role::Cell(Meaning::Shortcut) => "shortcut",
        Role::Cell(Meaning::Setback) => "setback",
        Role::Cell(Meaning::Delay) => "delay",
        Role::Cell(Meaning::Danger) => "danger",
        Role::Cell(Meaning::Goal) => "goal",
        Role::Quotation => "quotation",
        Role::Mark(Mark::X) => "x",
        Role::Mark(Mark::O) => "o",
        Role::WinningMark(_) => "winning",
        Role::Strong => "strong",
        Role::Victory => "victory",
        Role::Refusal => "refusal",
        Role::Keyword => "keyword",
        Role::Faint => "faint",
    }
}
