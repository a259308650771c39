//! The numbers that follow a name in `move`.

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::satisfy;
use nom::combinator::opt;

use super::error::{Parsed, expect, stuck};
use super::words::skip_blanks;
use crate::goose::Dice;

const KEPT: usize = Dice::MOST as usize;

/// The numbers typed after a name. Whether they are dice, a total or a field depends on the game in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    first: [i32; KEPT],
    count: u32,
}

impl Numbers {
    /// How many were typed.
    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.count as usize
    }

    /// As many of them as any board has dice.
    #[inline]
    pub(crate) fn kept(&self) -> &[i32] {
        &self.first[..self.count().min(KEPT)]
    }

    #[inline]
    fn push(&mut self, number: i32) {
        if let Some(slot) = self.first.get_mut(self.count as usize) {
            *slot = number;
        }
        self.count = self.count.saturating_add(1);
    }
}

impl From<i32> for Numbers {
    fn from(number: i32) -> Self {
        let mut numbers = Self::default();
        numbers.push(number);
        numbers
    }
}

/// A whole number of any length. One too large for its type saturates, and so stays out of every range.
#[inline]
pub(super) fn number(input: &str) -> Parsed<'_, i32> {
    let sign = opt(satisfy(|c| matches!(c, '+' | '-' | '−' | '–')));
    let (rest, (sign, digits)) = (sign, take_while1(|c: char| c.is_ascii_digit())).parse(input)?;
    let size = digits
        .bytes()
        .fold(0_i32, |size, digit| size.saturating_mul(10).saturating_add((digit - b'0').into()));
    Ok((rest, if matches!(sign, None | Some('+')) { size } else { -size }))
}

/// Numbers parted by commas or blanks, up to the end of the line.
#[inline]
pub(super) fn numbers(input: &str) -> Parsed<'_, Numbers> {
    let mut numbers = Numbers::default();
    let mut rest = skip_blanks(input);
    while !rest.is_empty() {
        let after_comma = rest.strip_prefix(',').filter(|_| numbers.count > 0).map(skip_blanks);
        let (after, value) = expect("a whole number", after_comma.unwrap_or(rest), number)?;
        numbers.push(value);
        rest = skip_blanks(after);
        if rest.len() == after.len() && !rest.is_empty() && !rest.starts_with(',') {
            return Err(stuck("a comma, a space or the end of the line", rest));
        }
    }
    Ok((rest, numbers))
}
