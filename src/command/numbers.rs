//! The numbers that follow a name in `move`.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::satisfy;
use nom::combinator::value;
use nom::sequence::preceded;

use super::error::{Expected, Parsed, expect, mismatch};
use super::words::{end, gap};
use crate::goose::Dice;
use crate::text::{fold_char, is_blank, leading_number};

const KEPT: usize = Dice::MOST as usize;

/// The numbers typed after a name. Whether they are dice, a total or a field depends on the game in play.
///
/// ```
/// use goose_game::Numbers;
///
/// let dice = Numbers::from([4, 5]);
/// assert_eq!((dice.count(), dice.iter().sum()), (2, 9));
/// assert_eq!(dice, (4..=5).collect());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    first: [i16; KEPT],
    count: u16,
}

impl Numbers {
    /// How many were given.
    pub fn count(&self) -> usize {
        self.count.into()
    }

    /// The numbers in order. What no game could take is not kept: numbers past the most dice that a board may
    /// have are only counted, and a number beyond the range of `i16` reads as that range's end.
    pub fn iter(&self) -> impl Iterator<Item = i32> {
        self.kept().iter().map(|&number| number.into())
    }

    pub(crate) fn kept(&self) -> &[i16] {
        &self.first[..self.count().min(KEPT)]
    }

    fn push(&mut self, number: i32) {
        if let Some(place) = self.first.get_mut(usize::from(self.count)) {
            *place = number.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        self.count = self.count.saturating_add(1);
    }
}

impl FromIterator<i32> for Numbers {
    fn from_iter<I: IntoIterator<Item = i32>>(given: I) -> Self {
        let mut numbers = Self::default();
        given.into_iter().for_each(|number| numbers.push(number));
        numbers
    }
}

impl<const N: usize> From<[i32; N]> for Numbers {
    fn from(given: [i32; N]) -> Self {
        given.into_iter().collect()
    }
}

impl From<i32> for Numbers {
    fn from(number: i32) -> Self {
        [number].into()
    }
}

/// A whole number, in any script.
pub(super) fn number(input: &str) -> Parsed<'_, i32> {
    let (input, _) = gap(input)?;
    let (number, rest) = leading_number(input).ok_or_else(|| mismatch(input))?;
    Ok((rest, number))
}

/// What parts two numbers: a comma, a plus or a blank.
fn separator(input: &str) -> Parsed<'_, ()> {
    let mark = satisfy(|c| matches!(fold_char(c), Some(',' | '+')));
    value((), alt((preceded(gap, mark), satisfy(is_blank)))).parse(input)
}

/// Any count of numbers, up to the end of the line.
pub(super) fn numbers(mut input: &str) -> Parsed<'_, Numbers> {
    let mut numbers = Numbers::default();
    while end(input).is_err() {
        if numbers.count > 0 {
            (input, ()) = expect(Expected::Separator, separator)(input)?;
        }
        let (rest, number) = expect(Expected::Number, number)(input)?;
        numbers.push(number);
        input = rest;
    }
    Ok(("", numbers))
}
