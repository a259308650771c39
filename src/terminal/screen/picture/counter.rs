//! The players' pieces: on a tile, in a row, and in the air.

use super::surface::{columns_of, line_width};
use super::wrap::shortened;
use super::{Backdrop, Surface};
use crate::render::{Canvas, Role, Spans};

/// A player's piece, ready to draw.
#[derive(Clone, Copy)]
pub(super) struct Counter<'a> {
    pub(super) colour: u8,
    pub(super) letters: &'a str,
    pub(super) name: &'a str,
}

impl Counter<'_> {
    /// What is written on it on a large tile: the name, if that fits.
    fn face(self, width: usize) -> String {
        let has_room = columns_of(self.name) + 4 <= width;
        if has_room { format!("  {}  ", self.name) } else { format!("  [{}]  ", self.letters) }
    }

    pub(super) fn token(self) -> Spans {
        Spans::of(Role::Token(self.colour), &format!("[{}]", self.letters))
    }
}

/// How the counters on a tile are written, the largest first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Packing {
    /// `[A][B]`
    Apart,
    /// `[AB]`
    Together,
    /// `AB`
    Bare,
}

fn packed(counters: &[Counter<'_>], packing: Packing, width: usize) -> Vec<Spans> {
    let written = |counters: &[Counter<'_>]| {
        let mut line = Spans::default();
        for (place, counter) in counters.iter().enumerate() {
            let has = |at_end: bool| packing == Packing::Apart || packing == Packing::Together && at_end;
            let open = if has(place == 0) { "[" } else { "" };
            let close = if has(place + 1 == counters.len()) { "]" } else { "" };
            line.put(Role::Token(counter.colour), &format!("{open}{}{close}", counter.letters));
        }
        line
    };
    let mut lines = Vec::new();
    let mut rest = counters;
    while !rest.is_empty() {
        let count =
            (2..=rest.len()).take_while(|&count| line_width(&written(&rest[..count])) <= width).last();
        let (line, others) = rest.split_at(count.unwrap_or(1));
        lines.push(written(line));
        rest = others;
    }
    lines
}

/// The counters in the largest of the `packings` in which all fit.
fn fitted(
    counters: &[Counter<'_>],
    packings: &[Packing],
    (width, rows): (usize, usize),
) -> Option<Vec<Spans>> {
    let mut forms = packings.iter().map(|&packing| packed(counters, packing, width));
    forms.find(|lines| lines.len() <= rows && lines.iter().all(|line| line_width(line) <= width))
}

/// Whether the counters fit on a tile with brackets, and leave its number to be seen.
pub(super) fn stand_at_ease(counters: &[Counter<'_>], (width, height): (usize, usize)) -> bool {
    fitted(counters, &[Packing::Apart, Packing::Together], (width, (height - 1).max(1))).is_some()
}

/// Draws the counters under the tile's number if they fit there, and else over it.
pub(super) fn draw_counters(tile: &mut Surface, counters: &[Counter<'_>], is_reached: bool) {
    const PACKINGS: [Packing; 3] = [Packing::Apart, Packing::Together, Packing::Bare];
    let (width, height) = (tile.width, tile.height);
    let lines = match *counters {
        [] => return,
        [counter] if height > 3 => return draw_large_counter(tile, counter),
        _ if counters.len() < height && height > 3 => Some(
            counters
                .iter()
                .map(|counter| Spans::of(Role::Token(counter.colour), &counter.face(width)))
                .collect(),
        ),
        // One alone takes the whole width, so that it is found at a glance.
        [counter] if height > 1 && columns_of(counter.letters) + 2 <= width => {
            let spare = width.min(7).saturating_sub(line_width(&counter.token()));
            let (left, right) = (" ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)));
            Some(vec![Spans::of(Role::Token(counter.colour), &format!("{left}[{}]{right}", counter.letters))])
        }
        _ => [height - 1, height].into_iter().find_map(|rows| fitted(counters, &PACKINGS, (width, rows))),
    };
    let lines = lines.unwrap_or_else(|| {
        // The list of players has the rest.
        let mut lines = packed(counters, Packing::Bare, width - 1);
        lines.truncate(height);
        lines.iter_mut().for_each(|line| *line = shortened(line, width - 1, tile.viewport()));
        lines.last_mut().into_iter().for_each(|last| last.put(Role::Strong, "+"));
        lines
    });
    let top = (height - lines.len()).div_ceil(2);
    for (y, line) in (top..).zip(&lines) {
        tile.erase_row(y);
        if is_reached && y == 0 {
            tile.put(0, 0, Role::Strong, tile.glyph("▸", ">"));
        }
        tile.put_line(width.saturating_sub(line_width(line)).div_ceil(2), y, line);
    }
}

/// A round piece, three rows high.
fn draw_large_counter(tile: &mut Surface, counter: Counter<'_>) {
    let face = counter.face(tile.width);
    let width = columns_of(&face);
    let y = tile.height / 2;
    let x = tile.width.saturating_sub(width) / 2;
    (y - 1..=y + 1).for_each(|row| tile.erase_row(row));
    tile.put(x, y, Role::Token(counter.colour), &face);
    for (row, edge) in [(y - 1, tile.glyph("▄", "_")), (y + 1, tile.glyph("▀", "\""))] {
        tile.put(x + 1, row, Role::Player(counter.colour), &edge.repeat(width.saturating_sub(2)));
    }
}

/// A line from the left edge with a `label` and then the counters, where everyone has room.
pub(super) fn draw_queue(
    surface: &mut Surface,
    y: usize,
    label: &str,
    backdrop: Backdrop,
    counters: &[Counter<'_>],
) {
    let mut line = Spans::of(Role::Strong, label);
    for counter in counters {
        counter.token().write(&mut line);
        line.text(" ");
    }
    surface.fill((0, y), (line_width(&line), 1), backdrop);
    surface.put_line(0, y, &shortened(&line, surface.width, surface.viewport()));
}

/// A counter that has come a `share` of its way, and a trail behind it.
pub(super) fn draw_flight(
    surface: &mut Surface,
    counter: Counter<'_>,
    [from, to]: [(f64, f64); 2],
    share: f64,
) {
    let at = |share: f64| {
        ((from.0 + (to.0 - from.0) * share) as usize, (from.1 + (to.1 - from.1) * share) as usize)
    };
    let dots = ((to.0 - from.0).abs() / 2.0).max((to.1 - from.1).abs()).max(1.0);
    for (x, y) in (0..(dots * share) as usize).map(|dot| at(dot as f64 / dots)) {
        if surface.blank_at(x, y).is_some() {
            surface.put(x, y, Role::Player(counter.colour), surface.glyph("●", "o"));
        }
    }
    let (x, y) = at(share);
    let token = counter.token();
    surface.put_line(x.saturating_sub(line_width(&token) / 2), y, &token);
}
