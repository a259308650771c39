//! Lines of which only some fit, and which the arrow keys move through.

use std::ops::Range;

use super::Surface;
use crate::render::{Role, Spans};
use crate::words::messages::screen;

/// How far something has been scrolled. Drawing it sets how far it can be.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll {
    top: usize,
    last_top: usize,
}

impl Scroll {
    pub(crate) fn down(&mut self, rows: usize) {
        self.top = (self.top + rows).min(self.last_top);
    }

    pub(crate) fn up(&mut self, rows: usize) {
        self.top = self.top.saturating_sub(rows);
    }

    pub(crate) fn can_move(self) -> bool {
        self.last_top > 0
    }

    pub(crate) fn has_more(self) -> bool {
        self.top < self.last_top
    }

    /// Which of so many `lines` are seen in `rows`.
    pub(super) fn window(&mut self, lines: usize, rows: usize) -> Range<usize> {
        self.last_top = lines.saturating_sub(rows);
        self.top = self.top.min(self.last_top);
        self.top..lines.min(self.top + rows)
    }

    /// The same, but where some are hidden, one row is kept for the [`Self::sign`].
    pub(super) fn window_over_sign(&mut self, lines: usize, rows: usize) -> Range<usize> {
        let rows = if lines > rows { rows.saturating_sub(1) } else { rows };
        self.window(lines, rows)
    }

    /// Says that there is more, and which way.
    pub(super) fn sign(self, surface: &Surface) -> Option<Spans> {
        if !self.can_move() {
            return None;
        }
        let arrow = if self.has_more() { surface.glyph("↓", "v") } else { surface.glyph("↑", "^") };
        Some(Spans::of(Role::Keyword, &format!("{arrow} {}", surface.language.text(&screen::Scroll))))
    }
}
