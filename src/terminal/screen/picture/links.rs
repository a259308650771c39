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
pub(super) fn draw_link(
    surface: &mut Surface,
    picture: Picture,
    meaning: Meaning,
    [from, to]: [(f64, f64); 2],
) {
    let covers = if picture == Picture::Snake { snake_covers } else { ladder_covers };
    let way = (2.0 * (to.0 - from.0), 4.0 * (to.1 - from.1));
    let length = way.0.hypot(way.1).max(1.0);
    // How far along the link a point is, and how far to its side.
    let place = |x: f64, y: f64| {
        let across = 2.0 * (x - from.0);
        let down = 4.0 * (y - from.1);
        ((across * way.0 + down * way.1) / length, (across * way.1 - down * way.0) / length)
    };
    let around = |one: f64, other: f64| (one.min(other) - REACH) as usize..(one.max(other) + REACH) as usize;
    for y in around(from.1, to.1) {
        for x in around(from.0, to.0) {
            let (_, aside) = place(x as f64, y as f64);
            if aside.abs() > 3.0 * REACH || surface.blank_at(x, y).is_none() {
                continue;
            }
            let letter = braille(|across, down| {
                let (along, aside) = place(x as f64 + across, y as f64 + down);
                covers(along, aside, length)
            });
            if let Some(letter) = letter {
                surface.put(x, y, Role::Cell(meaning), &letter.to_string());
            }
        }
    }
}

/// The letter with the dots for which `is_set` holds, if there are any. A dot is given by its place in the cell,
/// from 0 to 1.
fn braille(is_set: impl Fn(f64, f64) -> bool) -> Option<char> {
    let mut bits = 0;
    for (down, row) in BRAILLE_DOTS.iter().enumerate() {
        for (across, bit) in row.iter().enumerate() {
            if is_set((across as f64 + 0.5) / 2.0, (down as f64 + 0.5) / 4.0) {
                bits += bit;
            }
        }
    }
    if bits == 0 { None } else { char::from_u32(u32::from('⠀') + bits) }
}

fn ladder_covers(along: f64, aside: f64, length: f64) -> bool {
    let is_rail = (aside.abs() - HALF_LADDER_WIDTH).abs() < 0.7;
    let is_rung = aside.abs() < HALF_LADDER_WIDTH && (along + RUNG_SPACING / 2.0) % RUNG_SPACING < 1.2;
    (0.0..length).contains(&along) && (is_rail || is_rung)
}

/// A round head, and a winding body that thins towards the tail.
fn snake_covers(along: f64, aside: f64, length: f64) -> bool {
    let spine = SNAKE_SWING * (along * std::f64::consts::TAU / SNAKE_WAVE).sin();
    let is_head = along.hypot(aside) < 2.0;
    let half_thickness = 2.4 - 1.5 * along / length;
    let is_body = (0.0..length).contains(&along) && (aside - spine).abs() < half_thickness;
    is_head || is_body
}
