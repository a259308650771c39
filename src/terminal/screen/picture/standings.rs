//! The standings of a quiz in which everyone answers, as large as the window allows.

use std::cmp::Reverse;

use super::lettering::Lettering;
use super::players::{NARROWEST_PLAYER, draw_bar};
use super::region::Region;
use super::surface::{columns_of, line_width};
use super::token::Token;
use super::wrap::shortened;
use super::{Scene, Surface};
use crate::goose::Meaning;
use crate::render::{Canvas, Role, Spans};
use crate::scene::Action;

/// The rows of a team whose name and square are in large letters.
pub(super) const LARGE_ROWS: usize = 4;
/// A square's number in large letters, and a gap.
const LARGE_SQUARE: usize = 13;
/// A sign and two throws.
const LAST_ROUND: usize = 7;

/// The furthest first, each with the verdict and the throws of the last round.
pub(super) fn draw_standings(surface: &mut Surface, scene: &Scene) {
    let mut seats: Vec<usize> = (0..scene.players.len()).collect();
    seats.sort_by_key(|&seat| Reverse(scene.players[seat].square));
    let is_large = surface.height >= LARGE_ROWS * seats.len();
    let height = if is_large { LARGE_ROWS } else { 1 };
    let rows = (surface.height / height).max(1);
    let columns = seats.len().div_ceil(rows).clamp(1, (surface.width / NARROWEST_PLAYER).max(1));
    let width = surface.width / columns;
    for (place, &seat) in seats.iter().enumerate().take(rows * columns) {
        let region = Region { x: place / rows * width, y: place % rows * height, width, height };
        region.draw(surface, |part| {
            if is_large { draw_large(part, scene, seat) } else { draw_small(part, scene, seat) }
        });
    }
}

fn draw_small(line: &mut Surface, scene: &Scene, seat: usize) {
    let widest = |text: fn(Token<'_>) -> usize| {
        (0..scene.players.len()).map(|seat| text(Token::of(scene, seat))).max()
    };
    let token = Token::of(scene, seat);
    let name_x = widest(|token| line_width(&token.label())).unwrap_or(0) + 1;
    let digits = scene.state.board().last().0.to_string().len();
    let room = line.width.saturating_sub(name_x + digits + 2 + LAST_ROUND);
    let name_width = widest(|token| columns_of(token.name)).unwrap_or(0).min(room);
    line.put_line(0, 0, &token.label());
    line.put_line(
        name_x,
        0,
        &shortened(&Spans::of(Role::Player(token.colour), token.name), name_width, line.viewport()),
    );
    let square = format!("{:>digits$} ", scene.players[seat].square.0);
    let x = line.put(name_x + name_width + 1, 0, Role::Strong, &square);
    line.put_line(x, 0, &shortened(&last_round(line, scene, seat), LAST_ROUND, line.viewport()));
    draw_bar(line, (x + LAST_ROUND, 0), scene, seat);
}

/// The name, or else the initials, and the square in large letters, over the line that a small window has.
fn draw_large(surface: &mut Surface, scene: &Scene, seat: usize) {
    let token = Token::of(scene, seat);
    let height = LARGE_ROWS - 1;
    let width = surface.width.saturating_sub(LARGE_SQUARE);
    if let Some(name) =
        [token.name, token.initials].into_iter().find_map(|text| Lettering::fitted(text, width, height))
    {
        name.draw_at(surface, (0, 0), |_| Role::Player(token.colour));
    }
    if let Some(square) = Lettering::fitted(&scene.players[seat].square.0.to_string(), LARGE_SQUARE, height) {
        square.draw_at(surface, (surface.width.saturating_sub(square.width() + 1), 0), |_| Role::Strong);
    }
    Region { x: 0, y: height, width: surface.width, height: 1 }
        .draw(surface, |line| draw_small(line, scene, seat));
}

/// `✓ 4+2`, or `✗`.
fn last_round(line: &Surface, scene: &Scene, seat: usize) -> Spans {
    let Some((right, totals)) = scene.last_round_of(seat) else { return Spans::default() };
    if !right {
        return Spans::of(Role::Cell(Meaning::Setback), line.glyph("✗", "x"));
    }
    let thrown = match scene.action {
        Some(Action::Tumble(tumbles)) => {
            ((usize::from(tumbles) + seat) % usize::from(scene.state.board().dice().sides()) + 1).to_string()
        }
        _ => Vec::from_iter(totals.iter().map(u8::to_string)).join("+"),
    };
    let mut text = Spans::of(Role::Cell(Meaning::Lucky), line.glyph("✓", "+"));
    text.put(Role::Token(Token::of(scene, seat).colour), &format!(" {thrown} "));
    text
}
