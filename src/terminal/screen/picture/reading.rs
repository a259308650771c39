//! The card of a square's text.

use super::card::{CardFace, CardRow};
use super::wrap::wrap;
use super::{Scene, Surface};
use crate::render::{Role, Spans};
use crate::scene::Reading;
use crate::words::messages::screen;
use crate::words::natural::Called;

const MARGIN: usize = 2;

/// The card of the scene's texts, so many columns wide. `None` if there is nothing to read.
pub(super) fn reading_card(surface: &Surface, scene: &Scene, width: usize) -> Option<CardFace> {
    let Reading { player, on } = scene.readings.first()?;
    let board = scene.state.board();
    let mut texts: Vec<&str> = scene.readings.iter().filter_map(|reading| board.text(reading.on)).collect();
    texts.dedup();
    let lines = |text| wrap(&Spans::of(Role::Quotation, text), width.saturating_sub(2 * MARGIN), 0);
    Some(CardFace {
        colour: player.colour(),
        heading: surface.language.text(&screen::TextFor { player: &Called(player, &scene.state) }),
        corner: surface.language.text(&screen::CardSquare { square: on }),
        margin: MARGIN,
        body: texts.into_iter().flat_map(lines).map(CardRow::of).collect(),
        foot: Vec::new(),
    })
}
