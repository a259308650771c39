//! Confetti, for a person who has won.

use std::ops::Range;

use super::region::Region;
use super::{Backdrop, Surface};
use crate::render::Role;

/// Each piece, and what it is in ASCII.
const PIECES: [(&str, &str); 5] = [("●", "o"), ("▪", "*"), ("◆", "+"), ("▴", "^"), ("•", ".")];
const COLOURS: usize = 8;
/// The cells to one piece.
const SPARSENESS: usize = 22;
/// The blank columns between a piece and anything else in its row.
const CLEARANCE: usize = 3;

/// Scatters pieces to the left and right of everything else, and none among the lines of a `text`. They have
/// come down so many rows.
pub(super) fn draw_confetti(surface: &mut Surface, fallen: usize, text: Option<Region>) {
    let rows_over_prompt = surface.height.saturating_sub(1);
    for y in 0..rows_over_prompt.min(fallen) {
        let taken = taken_columns(surface, y);
        let is_free = |x: &usize| !taken.contains(x) && text.is_none_or(|text| !text.contains(*x, y));
        for x in (0..surface.width).filter(is_free) {
            let number = scrambled(x, fallen - y);
            if number.is_multiple_of(SPARSENESS) {
                let (fancy, plain) = PIECES[number / 97 % PIECES.len()];
                let colour = number / 1009 % COLOURS;
                surface.put(x, y, Role::Player(colour as u8), surface.glyph(fancy, plain));
            }
        }
    }
}

fn taken_columns(surface: &Surface, y: usize) -> Range<usize> {
    let mut used = (0..surface.width).filter(|&x| surface.blank_at(x, y) != Some(Backdrop::None));
    let Some(first) = used.next() else { return 0..0 };
    let last = used.next_back().unwrap_or(first);
    first.saturating_sub(CLEARANCE)..last + 1 + CLEARANCE
}

/// Any fixed scramble will do, as long as a piece keeps its number while it falls.
fn scrambled(column: usize, age: usize) -> usize {
    let mixed = (column * 7919 + age * 104_729) as u64;
    (mixed.pow(2).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
}
