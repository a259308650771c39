//! The numbers that follow a name in `move`.

use super::error::{Expected, Parsed, mismatch, stuck};
use super::words::past_gap;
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
    let (number, rest) = leading_number(past_gap(input)).ok_or_else(|| mismatch(input))?;
    Ok((rest, number))
}

/// Any count of numbers, up to the end of the line. A comma, a plus or a blank parts them.
pub(super) fn numbers(input: &str) -> Parsed<'_, Numbers> {
    let mut numbers = Numbers::default();
    let mut rest = past_gap(input);
    let mut is_one_due = !rest.is_empty();
    while is_one_due {
        let (number, after) = leading_number(rest).ok_or_else(|| stuck(Expected::Number, rest))?;
        numbers.push(number);
        rest = past_gap(after);
        match rest.strip_prefix(|c| matches!(fold_char(c), Some(',' | '+'))) {
            Some(after_mark) => rest = past_gap(after_mark),
            None if rest.is_empty() => is_one_due = false,
            None if after.starts_with(is_blank) => {}
            None => return Err(stuck(Expected::Separator, after)),
        }
    }
    Ok(("", numbers))
}
