//! The screens without a board: a menu and a page of text. And the prompt, which is the last row of all.

use super::icons::icon;
use super::lettering::Lettering;
use super::story::notice_lines;
use super::surface::line_width;
use super::wrap::{scrolled, shortened, wrap};
use super::{Backdrop, Scene, Surface};
use crate::command::GameKind;
use crate::gameplay::{State, View};
use crate::goose::Meaning;
use crate::guided::Menu;
use crate::render::flow;
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::text::Language;
use crate::words::write_view;

/// Longer lines are hard to read.
const WIDEST_TEXT: usize = 100;

/// The game's name in large letters, and the entries with one of them `selected`.
pub(crate) fn draw_menu(surface: &mut Surface, menu: &Menu, selected: usize, notices: &[Spans]) {
    let lines = menu.lines(Language::English);
    let width = (lines.iter().map(|(_, line)| line_width(line) + 2).max().unwrap_or(0))
        .min(surface.width)
        .min(WIDEST_TEXT);
    let x = (surface.width - width) / 2;
    let notices = notice_lines(notices, surface.width - x);
    // The title keeps its place when a notice of two lines comes or goes.
    let room = surface.height.saturating_sub(1 + notices.len().max(2));
    let name = if menu.game() == GameKind::Goose { "Goose" } else { "Tic-tac-toe" };
    let title = Lettering::fitted(name, surface.width, room.saturating_sub(lines.len() + 1));
    let title_rows = title.as_ref().map_or(0, |title| title.height() + 1);
    let has_track = !surface.ascii && menu.game() == GameKind::Goose && room >= title_rows + lines.len() + 3;
    let top = room.saturating_sub(title_rows + 2 * usize::from(has_track) + lines.len()).div_ceil(2);
    title.inspect(|title| title.draw(surface, top, |letter| Role::Player(letter as u8 % 6)));
    if has_track {
        draw_little_track(surface, top + title_rows);
    }
    let y = top + title_rows + 2 * usize::from(has_track);
    let selected_row = lines.iter().position(|(number, _)| *number == Some(selected)).unwrap_or(0);
    let in_sight = lines.iter().skip((selected_row + 1).saturating_sub(room)).take(room);
    let shown = in_sight.len();
    for (y, (number, line)) in (y..).zip(in_sight) {
        if *number == Some(selected) {
            surface.fill((x, y), (width, 1), Backdrop::of(Meaning::Goal));
            surface.put(x, y, Role::Strong, surface.glyph("▸", ">"));
        }
        surface.put_line(x + 1, y, &shortened(line, width.saturating_sub(1), surface.viewport()));
    }
    surface.put_lines(x, y + shown + usize::from(notices.len() < 2), &notices);
}

fn draw_little_track(surface: &mut Surface, y: usize) {
    let tiles = [
        ("🎲", Meaning::Plain),
        ("🦢", Meaning::Lucky),
        ("🌉", Meaning::Shortcut),
        ("💤", Meaning::Delay),
        ("🐍", Meaning::Setback),
        ("🪜", Meaning::Shortcut),
        ("🔒", Meaning::Danger),
        ("🏆", Meaning::Goal),
    ];
    let width = (surface.width / tiles.len()).min(6) / 2 * 2;
    let left = (surface.width - width * tiles.len()) / 2;
    for (place, (icon, meaning)) in tiles.into_iter().enumerate() {
        surface.fill((left + place * width, y), (width, 1), Backdrop::of(meaning));
        surface.put(left + place * width + width.saturating_sub(2) / 2, y, Role::Plain, icon);
    }
}

/// The rules, and what the icons on the board stand for.
pub(crate) fn rules_page(state: &State, viewport: Viewport) -> Spans {
    let (board, mut page) = (state.board(), Spans::default());
    write_view(&mut page, state, &View::Rules, viewport, Language::English);
    let mut kinds = Vec::new();
    for cell in board.cells().filter(|_| state.kind() == GameKind::Goose && !viewport.ascii) {
        let kind = icon(board, cell)
            .map(|icon| (icon, cell.meaning, Language::English.text(&board.look(cell.square).legend)));
        kinds.extend(kind.filter(|kind| !kind.2.is_empty() && !kinds.contains(kind)));
    }
    page.text(if kinds.is_empty() { "" } else { "\n" });
    let entries = kinds
        .into_iter()
        .map(|(icon, meaning, legend)| Spans::of(Role::Cell(meaning), &format!("{icon} {legend}")));
    flow(&mut page, entries, viewport.width.min(Viewport::default().width));
    page
}

/// Draws `text` from its line `top` on. Returns the top of the next page, if there is more.
pub(crate) fn draw_page(surface: &mut Surface, text: &[Spans], top: usize) -> Option<usize> {
    let wrapped = |width| text.iter().flat_map(|text| wrap(text, width, 2)).collect::<Vec<_>>();
    let (lines, rows) = (wrapped(surface.width.min(WIDEST_TEXT)), surface.height.saturating_sub(1).max(1));
    let x = surface.width.saturating_sub(lines.iter().map(line_width).max().unwrap_or(0)) / 2;
    let top = top.min(lines.len().saturating_sub(1));
    let end = lines.len().min(top + rows);
    surface.put_lines(x, rows.saturating_sub(lines.len()) / 2, &lines[top..end]);
    (end < lines.len()).then_some(end)
}

/// What stands in the place of the question while a page covers the board.
pub(crate) fn page_prompt(has_more: bool) -> Spans {
    Spans::of(Role::Strong, if has_more { "Press Enter to read on: " } else { "Press Enter to go on: " })
}

/// What stands in the place of the question while a move is shown.
pub(crate) fn playback_prompt(scene: &Scene) -> Spans {
    let Some(player) = scene.on_turn.map(|seat| scene.state.player(seat)) else { return Spans::default() };
    Spans::written(|out| out.says(player.id(), "'s turn"))
}

/// Draws `line` on the last row, and returns the column of a cursor that follows the text `before_cursor`.
pub(crate) fn draw_prompt(surface: &mut Surface, line: &Spans, before_cursor: &Spans) -> usize {
    let hidden = (line_width(before_cursor) + 1).saturating_sub(surface.width);
    let y = surface.height.saturating_sub(1);
    surface.fill((0, y), (surface.width, 1), Backdrop::None);
    surface.put_line(0, y, &scrolled(line, hidden));
    line_width(&scrolled(before_cursor, hidden))
}
