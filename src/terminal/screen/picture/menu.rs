//! A menu, under the game's name in large letters.

use super::icons::emoji;
use super::lettering::Lettering;
use super::page::WIDEST_TEXT;
use super::story::notice_lines;
use super::surface::line_width;
use super::wrap::{shortened, wrap};
use super::{Backdrop, Surface};
use crate::command::{Family, GameKind};
use crate::goose::{Meaning, Picture};
use crate::guided::Menu;
use crate::render::{Canvas, Role, Spans};
use crate::words::messages::screen;

/// These rows are always kept for a notice, so that the menu stays in place when one comes or goes.
const NOTICE_ROWS: usize = 2;
/// An entry's number and the gap after it.
const NUMBER_WIDTH: usize = 4;
const TITLE_COLOURS: usize = 6;
const LITTLE_TRACK: [(Picture, Meaning); 8] = [
    (Picture::Dice, Meaning::Plain),
    (Picture::Goose, Meaning::Lucky),
    (Picture::Bridge, Meaning::Shortcut),
    (Picture::Hourglass, Meaning::Delay),
    (Picture::Snake, Meaning::Setback),
    (Picture::Ladder, Meaning::Shortcut),
    (Picture::Padlock, Meaning::Danger),
    (Picture::Trophy, Meaning::Goal),
];
/// The little track, and a blank row under it.
const TRACK_ROWS: usize = 2;

struct MenuRow {
    text: Spans,
    is_selected: bool,
}

/// `selected` is the number of an entry.
pub(crate) fn draw_menu(surface: &mut Surface, menu: &Menu, selected: usize, notices: &[Spans]) {
    let mut lines = menu.lines(surface.language);
    let longest = lines.iter().map(|(_, line)| line_width(line)).max().unwrap_or(0);
    let width = (longest + 2).min(surface.width).min(WIDEST_TEXT);
    let x = (surface.width - width) / 2;
    let notices = notice_lines(notices, surface.width - x);
    let room = surface.height.saturating_sub(1 + notices.len().max(NOTICE_ROWS));
    let text_width = width.saturating_sub(1);
    let too_long = lines.iter().filter(|(_, line)| line_width(line) > text_width).count();
    let is_cramped = 2 * too_long > lines.len();
    if is_cramped {
        for (_, line) in &mut lines {
            *line = without_padding(line);
        }
    }
    // The selected entry is never cut short, so it may take more rows.
    let whole = |line: &Spans| wrap(line, text_width, NUMBER_WIDTH);
    let extra_rows = lines.iter().map(|(_, line)| whole(line).len() - 1).max().unwrap_or(0);
    let mut y = draw_heading(surface, menu.game(), room.saturating_sub(lines.len() + extra_rows));

    let mut rows = Vec::new();
    for (number, line) in &lines {
        if *number == Some(selected) {
            rows.extend(whole(line).into_iter().map(|text| MenuRow { text, is_selected: true }));
        } else {
            rows.push(MenuRow { text: shortened(line, text_width, surface.viewport()), is_selected: false });
        }
    }
    let selection_start = rows.iter().position(|row| row.is_selected);
    let selection_end = rows.iter().rposition(|row| row.is_selected).map_or(0, |last| last + 1);
    for (index, row) in rows.iter().enumerate().skip(selection_end.saturating_sub(room)).take(room) {
        if row.is_selected {
            surface.fill((x, y), (width, 1), Backdrop::of(Meaning::Goal));
        }
        if selection_start == Some(index) {
            surface.put(x, y, Role::Strong, surface.glyph("▸", ">"));
        }
        surface.put_line(x + 1, y, &row.text);
        y += 1;
    }
    surface.put_lines(x, y + usize::from(notices.len() < NOTICE_ROWS), &notices);
}

/// An entry without the spaces that line its columns up with those of the others.
fn without_padding(line: &Spans) -> Spans {
    let mut tight = Spans::default();
    for (role, text) in line.parts() {
        match text.strip_prefix("  ") {
            Some(padded) => tight.put(role, &format!("  {}", padded.trim_start())),
            None => tight.put(role, text),
        }
    }
    tight
}

/// Draws what fits in the `spare` rows, of which it leaves half of the rest below. Returns the menu's first row.
fn draw_heading(surface: &mut Surface, game: GameKind, spare: usize) -> usize {
    let (name, is_race) = match game.family() {
        Family::Race => (surface.language.text(&screen::BannerGoose), true),
        Family::Grid(_) => (surface.language.text(&game), false),
    };
    let title = Lettering::fitted(&name, surface.width, spare.saturating_sub(1));
    let title_rows = title.as_ref().map_or(0, |title| title.height() + 1);
    let has_track = is_race && !surface.ascii && spare >= title_rows + TRACK_ROWS;
    let track_rows = if has_track { TRACK_ROWS } else { 0 };
    let top = (spare - title_rows - track_rows).div_ceil(2);
    if let Some(title) = title {
        title.draw(surface, top, |letter| Role::Player((letter % TITLE_COLOURS) as u8));
    }
    if has_track {
        draw_little_track(surface, top + title_rows);
    }
    top + title_rows + track_rows
}

fn draw_little_track(surface: &mut Surface, y: usize) {
    // An emoji takes two columns, so only a tile of an even width has it in the middle.
    let width = (surface.width / LITTLE_TRACK.len()).min(6) / 2 * 2;
    let mut x = (surface.width - width * LITTLE_TRACK.len()) / 2;
    for (picture, meaning) in LITTLE_TRACK {
        surface.fill((x, y), (width, 1), Backdrop::of(meaning));
        surface.put(x + width.saturating_sub(2) / 2, y, Role::Plain, emoji(picture));
        x += width;
    }
}
