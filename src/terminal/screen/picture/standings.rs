//! The standings of a quiz in which everyone answers, as large as the window allows.

use std::cmp::Reverse;

use super::lettering::Lettering;
use super::roster::{Line, NARROWEST_PLAYER, Roster};
use super::token::Token;
use super::{Scene, Surface};
use crate::goose::Meaning;
use crate::render::{Canvas, Role, Spans};
use crate::scene::Action;

/// The rows of a team whose name and square are in large letters.
pub(super) const LARGE_ROWS: usize = 4;
/// A square's number in large letters, and a gap.
const LARGE_SQUARE: usize = 13;
/// Of more throws in one round, the sum is shown.
const MOST_THROWS_SHOWN: usize = 2;

/// The furthest first, each with the verdict and the throws of the last round.
pub(super) fn draw_standings(surface: &mut Surface, scene: &Scene) {
    let mut seats: Vec<usize> = (0..scene.players.len()).collect();
    seats.sort_by_key(|&seat| Reverse(scene.players[seat].square));
    let is_large = surface.height >= LARGE_ROWS * seats.len();
    let roster = Roster {
        scene,
        seats: &seats,
        narrowest: NARROWEST_PLAYER,
        rows_each: if is_large { LARGE_ROWS } else { 1 },
    };
    let digits = scene.state.board().last().0.to_string().len();
    roster.draw(surface, |blank, seat| {
        let square = Spans::of(Role::Strong, &format!("{:>digits$}", scene.players[seat].square.0));
        Line { after: vec![square, last_round(blank, scene, seat)], ..Line::default() }
    });
    if is_large {
        for (place, &seat) in seats.iter().enumerate() {
            draw_large(surface, place * LARGE_ROWS, scene, seat);
        }
    }
}

/// The name, or else the initials, and the square in large letters.
fn draw_large(surface: &mut Surface, y: usize, scene: &Scene, seat: usize) {
    let token = Token::of(scene, seat);
    let height = LARGE_ROWS - 1;
    let width = surface.width.saturating_sub(LARGE_SQUARE);
    if let Some(name) =
        [token.name, token.initials].into_iter().find_map(|text| Lettering::fitted(text, width, height))
    {
        name.draw_at(surface, (0, y), |_| Role::Player(token.colour));
    }
    if let Some(square) = Lettering::fitted(&scene.players[seat].square.0.to_string(), LARGE_SQUARE, height) {
        square.draw_at(surface, (surface.width.saturating_sub(square.width() + 1), y), |_| Role::Strong);
    }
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
        _ if totals.len() > MOST_THROWS_SHOWN => {
            totals.iter().map(|&total| u32::from(total)).sum::<u32>().to_string()
        }
        _ => Vec::from_iter(totals.iter().map(u8::to_string)).join("+"),
    };
    let mut text = Spans::of(Role::Cell(Meaning::Lucky), line.glyph("✓", "+"));
    text.put(Role::Token(Token::of(scene, seat).colour), &format!(" {thrown} "));
    text
}
