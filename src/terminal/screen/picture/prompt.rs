//! The last row of every screen.

use super::surface::line_width;
use super::wrap::scrolled;
use super::{Backdrop, Scene, Scroll, Surface};
use crate::goose::Meaning;
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::words::messages::{natural, screen};
use crate::words::natural::Called;
use crate::words::{Percent, Phrase};

/// What stands in the place of the prompt while there is something to read first.
pub(crate) fn reading_prompt(scroll: Scroll, language: Language) -> Spans {
    let words: &dyn Phrase = if scroll.has_more() { &screen::ReadOn } else { &screen::GoOn };
    let mut prompt = Spans::of(Role::Strong, &language.text(words));
    prompt.text(" ");
    prompt
}

/// What stands there while a move is shown.
pub(crate) fn playback_prompt(scene: &Scene, language: Language) -> Spans {
    let Some(seat) = scene.turn else { return Spans::default() };
    language.spans(&natural::Turn { player: &Called(scene.state.player(seat).id(), &scene.state) })
}

/// What stands there during a calculation, of which a share may be known to be `done`.
pub(crate) fn thinking_prompt(done: f64, language: Language) -> Spans {
    let mut prompt = Spans::of(Role::Strong, &language.text(&screen::Thinking));
    if done > 0.0 {
        prompt.put(Role::Faint, &format!("  {}", language.text(&Percent(done, 0))));
    }
    prompt
}

/// What stands there while the card of a question is lifted off the board.
pub(crate) fn lifted_card_prompt(language: Language) -> Spans {
    Spans::of(Role::Strong, &language.text(&screen::BackToQuestion))
}

/// Draws `line` on the last row, and returns the column of a cursor that follows the text `before_cursor`.
pub(crate) fn draw_prompt(surface: &mut Surface, line: &Spans, before_cursor: &Spans) -> usize {
    let hidden = (line_width(before_cursor) + 1).saturating_sub(surface.width);
    let y = surface.height.saturating_sub(1);
    surface.fill((0, y), (surface.width, 1), Backdrop::None);
    surface.put_line(0, y, &scrolled(line, hidden));
    line_width(&scrolled(before_cursor, hidden))
}

/// Draws the clock at the end of the last row, or of the first where the prompt leaves no room.
pub(crate) fn draw_clock(surface: &mut Surface, clock: &Spans) {
    let x = surface.width.saturating_sub(line_width(clock) + 2);
    let last = surface.height.saturating_sub(1);
    let is_free = (x.saturating_sub(2)..surface.width).all(|x| surface.blank_at(x, last).is_some());
    let y = if is_free { last } else { 0 };
    surface.fill((x, y), (surface.width - x, 1), Backdrop::of(Meaning::Goal));
    surface.put_line(x + 1, y, clock);
}
