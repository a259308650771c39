//! A card in a player's colour, for a question or for a square's text.

use super::scroll::Scroll;
use super::surface::{columns_of, line_width};
use super::wrap::shortened;
use super::{Backdrop, Surface};
use crate::render::{Role, Spans};

/// The band with the heading, and the lower edge.
pub(super) const FRAME_ROWS: usize = 2;

pub(super) struct CardFace {
    /// The [colour](crate::PlayerId::colour) of the player whose card it is.
    pub(super) colour: u8,
    pub(super) heading: String,
    /// What stands at the right of the heading, if there is room.
    pub(super) corner: String,
    /// The columns from the card's side to its text.
    pub(super) margin: usize,
    pub(super) body: Vec<CardRow>,
    /// What stays in sight when the body has to be scrolled.
    pub(super) foot: Vec<CardRow>,
}

#[derive(Clone)]
pub(super) struct CardRow {
    pub(super) text: Spans,
    pub(super) backdrop: Backdrop,
}

impl CardRow {
    pub(super) fn of(text: Spans) -> Self {
        Self { text, backdrop: Backdrop::Card }
    }

    pub(super) fn blank() -> Self {
        Self::of(Spans::default())
    }
}

impl CardFace {
    pub(super) fn height(&self) -> usize {
        FRAME_ROWS + self.body.len() + self.foot.len()
    }

    /// Fills the surface.
    pub(super) fn draw(&self, surface: &mut Surface, scroll: &mut Scroll) {
        let room = surface.height.saturating_sub(FRAME_ROWS + self.foot.len());
        let mut rows = self.body[scroll.window_over_sign(self.body.len(), room)].to_vec();
        rows.extend(scroll.sign(surface).map(CardRow::of));
        rows.extend_from_slice(&self.foot);
        self.draw_rows(surface, &rows);
    }

    /// Fills the surface with as much as fits, for a card that no key moves.
    pub(super) fn draw_beginning(&self, surface: &mut Surface) {
        let room = surface.height.saturating_sub(FRAME_ROWS);
        let mut rows = self.body.clone();
        if rows.len() > room {
            rows.truncate(room.saturating_sub(1));
            rows.push(CardRow::of(Spans::of(Role::Faint, surface.glyph("…", "..."))));
        }
        self.draw_rows(surface, &rows);
    }

    fn draw_rows(&self, surface: &mut Surface, rows: &[CardRow]) {
        let width = surface.width;
        surface.fill((0, 0), (width, surface.height), Backdrop::Card);
        for (y, row) in (1..).zip(rows) {
            let inset = self.margin - 1;
            surface.fill((inset, y), (width.saturating_sub(2 * inset), 1), row.backdrop);
            surface.put_line(self.margin, y, &row.text);
        }
        self.draw_edges(surface);
        self.draw_band(surface);
    }

    fn draw_edges(&self, surface: &mut Surface) {
        let role = Role::Player(self.colour);
        let last_column = surface.width.saturating_sub(1);
        let last_row = surface.height.saturating_sub(1);
        surface.put(0, last_row, role, &surface.glyph("▄", "_").repeat(surface.width));
        for y in 1..surface.height {
            surface.put(0, y, role, surface.glyph("█", "|"));
            surface.put(last_column, y, role, surface.glyph("█", "|"));
        }
    }

    fn draw_band(&self, surface: &mut Surface) {
        let role = Role::Token(self.colour);
        let room = surface.width.saturating_sub(2 * self.margin);
        let heading = shortened(&Spans::of(role, &self.heading), room, surface.viewport());
        surface.put(0, 0, role, &" ".repeat(surface.width));
        surface.put_line(self.margin, 0, &heading);
        if line_width(&heading) + 2 + columns_of(&self.corner) <= room {
            surface.put(self.margin + room - columns_of(&self.corner), 0, role, &self.corner);
        }
    }
}
