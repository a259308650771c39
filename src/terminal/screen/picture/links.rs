//! Snakes and ladders, drawn across tiles that are large enough to stay readable under them.

use super::Surface;
use crate::goose::{Meaning, Picture};
use crate::render::Role;

/// The bit of each dot in a Braille letter, which is two dots wide and four high. Lengths here are in such dots.
const BRAILLE_DOTS: [[u32; 2]; 4] = [[1, 8], [2, 16], [4, 32], [64, 128]];
const HALF_LADDER_WIDTH: f64 = 3.5;
const RUNG_SPACING: f64 = 6.0;
const SNAKE_SWING: f64 = 4.0;
const SNAKE_WAVE: f64 = 34.0;
/// How many cells a drawing can reach beyond its ends.
const REACH: f64 = 4.0;

/// Draws a ladder or a snake between two points, which are in cells, on whatever is blank.
pub(super) fn draw_link(surface: &mut Surface, picture: Picture, [from, to]: [(f64, f64); 2]) {
    let (meaning, covers): (_, fn(f64, f64, f64) -> bool) = match picture {
        Picture::Ladder => (Meaning::Shortcut, ladder_covers),
        Picture::Snake => (Meaning::Setback, snake_covers),
        _ => return,
    };
    let way = (2.0 * (to.0 - from.0), 4.0 * (to.1 - from.1));
    let length = way.0.hypot(way.1).max(1.0);
    // How far along the link a point is, and how far to its side.
    let place = |x: f64, y: f64| {
        let (x, y) = (2.0 * (x - from.0), 4.0 * (y - from.1));
        ((x * way.0 + y * way.1) / length, (x * way.1 - y * way.0) / length)
    };
    let around = |one: f64, other: f64| (one.min(other) - REACH) as usize..(one.max(other) + REACH) as usize;
    for (x, y) in around(from.1, to.1).flat_map(|y| around(from.0, to.0).map(move |x| (x, y))) {
        if place(x as f64, y as f64).1.abs() > 3.0 * REACH || surface.blank_at(x, y).is_none() {
            continue;
        }
        let is_set = |&(down, across): &(usize, usize)| {
            let (along, aside) =
                place(x as f64 + (across as f64 + 0.5) / 2.0, y as f64 + (down as f64 + 0.5) / 4.0);
            covers(along, aside, length)
        };
        let dots = (0..4).flat_map(|down| [(down, 0), (down, 1)]).filter(is_set);
        let bits: u32 = dots.map(|(down, across)| BRAILLE_DOTS[down][across]).sum();
        if bits > 0
            && let Some(letter) = char::from_u32(0x2800 + bits)
        {
            surface.put(x, y, Role::Cell(meaning), &letter.to_string());
        }
    }
}

fn ladder_covers(along: f64, aside: f64, length: f64) -> bool {
    let is_rail = (aside.abs() - HALF_LADDER_WIDTH).abs() < 0.7;
    let is_rung = aside.abs() < HALF_LADDER_WIDTH && (along + RUNG_SPACING / 2.0) % RUNG_SPACING < 1.2;
    (0.0..length).contains(&along) && (is_rail || is_rung)
}

/// A round head, and a winding body that thins towards the tail.
fn snake_covers(along: f64, aside: f64, length: f64) -> bool {
    let spine = SNAKE_SWING * (along * std::f64::consts::TAU / SNAKE_WAVE).sin();
    along.hypot(aside) < 2.0
        || (0.0..length).contains(&along) && (aside - spine).abs() < 2.4 - 1.5 * along / length
}
