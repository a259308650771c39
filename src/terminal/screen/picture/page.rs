//! A page of text, which covers the board until it has been read.

use super::Surface;
use super::icons::icon;
use super::scroll::Scroll;
use super::story::notice_lines;
use super::surface::line_width;
use crate::gameplay::{State, View};
use crate::goose::Legend;
use crate::render::{Canvas, Role, Spans, Viewport, flow};
use crate::text::Language;
use crate::words::write_view;

/// Longer lines are hard to read.
pub(super) const WIDEST_TEXT: usize = 100;

/// The rules of a race, and what the icons on the board stand for.
pub(crate) fn rules_page(state: &State, viewport: Viewport, language: Language) -> Spans {
    let mut page = Spans::default();
    write_view(&mut page, state, &View::Rules, viewport, language);
    if viewport.ascii {
        return page;
    }
    let board = state.board();
    let mut explained = Vec::new();
    let mut entries = Vec::new();
    for square in board.squares() {
        let look = board.look(square);
        let Some(icon) = icon(board, square) else { continue };
        if look.legend != Legend::Nothing && !explained.contains(&(icon, look.legend)) {
            explained.push((icon, look.legend));
            entries.push(Spans::of(
                Role::Cell(look.meaning),
                &format!("{icon} {}", language.text(&look.legend)),
            ));
        }
    }
    page.text("\n");
    flow(&mut page, entries, viewport.width.min(Viewport::default().width));
    page
}

pub(crate) fn draw_page(surface: &mut Surface, text: &[Spans], scroll: &mut Scroll) {
    let lines = notice_lines(text, surface.width.min(WIDEST_TEXT));
    let rows = surface.height.saturating_sub(1).max(1);
    let longest = lines.iter().map(line_width).max().unwrap_or(0);
    let x = surface.width.saturating_sub(longest) / 2;
    let y = rows.saturating_sub(lines.len()) / 2;
    surface.put_lines(x, y, &lines[scroll.window(lines.len(), rows)]);
}
