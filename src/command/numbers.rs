//! The numbers that follow a name in `move`.

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::satisfy;
use nom::combinator::opt;

use super::error::{Parsed, stuck};
use super::words::skip_blanks;
use crate::goose::Dice;

const KEPT: usize = Dice::MOST as usize;

/// The numbers typed after a name. Whether they are dice, a total or a field depends on the game in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    /// Narrow, so that the whole fits a register. A number that saturates is out of every range anyway.
    first: [i16; KEPT],
    count: u16,
}

impl Numbers {
    /// How many were typed.
    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.count.into()
    }

    /// As many of them as any board has dice.
    #[inline]
    pub(crate) fn kept(&self) -> &[i16] {
        &self.first[..self.count().min(KEPT)]
    }

    #[inline]
    fn and(self, number: i32) -> Self {
        let number = number.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        let first =
            std::array::from_fn(|place| if place == self.count() { number } else { self.first[place] });
        Self { first, count: self.count.saturating_add(1) }
    }
}

impl From<i32> for Numbers {
    fn from(number: i32) -> Self {
        Self::default().and(number)
    }
}

/// A whole number of any length. One too large for its type saturates, and so stays out of every range.
#[inline(always)]
pub(super) fn number(input: &str) -> Parsed<'_, i32> {
    match *input.as_bytes() {
        // Nearly every number is a die.
        [digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b' ' | b',', ..] => {
            Ok((&input[1..], (digit - b'0').into()))
        }
        _ => any_number(input),
    }
}

fn any_number(input: &str) -> Parsed<'_, i32> {
    let sign = opt(satisfy(|c| matches!(c, '+' | '-' | '−' | '–')));
    let (rest, (sign, digits)) = (sign, take_while1(|c: char| c.is_ascii_digit())).parse(input)?;
    let size = digits
        .bytes()
        .fold(0_i32, |size, digit| size.saturating_mul(10).saturating_add((digit - b'0').into()));
    Ok((rest, if matches!(sign, None | Some('+')) { size } else { -size }))
}

/// Numbers parted by commas or blanks, up to the end of the line.
#[inline(always)]
pub(super) fn numbers(input: &str) -> Parsed<'_, Numbers> {
    match *input.as_bytes() {
        // Two dice as the kata writes them.
        [b' ', one @ b'0'..=b'9', b',', b' ', other @ b'0'..=b'9'] => {
            Ok(("", Numbers::from(i32::from(one - b'0')).and((other - b'0').into())))
        }
        _ => any_numbers(input),
    }
}

fn any_numbers(input: &str) -> Parsed<'_, Numbers> {
    let mut numbers = Numbers::default();
    let mut rest = skip_blanks(input);
    while !rest.is_empty() {
        let after_comma = rest.strip_prefix(',').filter(|_| numbers.count > 0).map(skip_blanks);
        let at = after_comma.unwrap_or(rest);
        let Ok((after, value)) = number(at) else { return Err(stuck("a whole number", at)) };
        numbers = numbers.and(value);
        rest = skip_blanks(after);
        if rest.len() == after.len() && !rest.is_empty() && !rest.starts_with(',') {
            return Err(stuck("a comma, a space or the end of the line", rest));
        }
    }
    Ok((rest, numbers))
}
