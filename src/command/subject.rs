//! Decides where a name ends when it may hold spaces and digits, and more follows it.

use nom::Parser;
use nom::branch::alt;
use nom::sequence::preceded;

use super::error::{Expected, Parsed, stuck};
use super::numbers::numbers;
use super::words::{blanks, quoted_name, without_at_sign, word};
use crate::text::is_blank;

/// What the grammar needs to know of the game in play.
pub(crate) trait Seating {
    fn is_seated(&self, typed: &str) -> bool;

    /// The most words in any seated name.
    fn most_words(&self) -> usize;

    /// How many numbers make a full move: the board's dice, or one field.
    fn numbers_in_a_move(&self) -> usize;
}

/// A name and the `tail` that takes the rest of the line. Of the seated names that leave a valid tail the
/// longest wins, and one whose tail `fits` the game wins over one whose tail does not.
pub(super) fn subject<'a, T>(
    input: &'a str,
    seating: &impl Seating,
    tail: impl Fn(&'a str) -> Parsed<'a, T>,
    fits: impl Fn(&T) -> bool,
) -> Parsed<'a, (&'a str, T)> {
    let bare = |input| {
        let input = without_at_sign(input);
        let seated = || splits(input).take(seating.most_words()).filter(|(name, _)| seating.is_seated(name));
        let readings = seated().filter_map(|(name, after)| Some((name, tail(after).ok()?.1)));
        match readings.max_by_key(|(_, tail)| fits(tail)) {
            Some(reading) => Ok(("", reading)),
            None => stranger(input, seated().last().map(|(_, after)| after), &tail, &fits),
        }
    };
    alt(((quoted_name, &tail), bare)).parse(input)
}

/// Reads a line that names nobody seated, so that the game can say who it does not know. Here the shortest name
/// wins.
fn stranger<'a, T>(
    input: &'a str,
    after_seated: Option<&'a str>,
    tail: impl Fn(&'a str) -> Parsed<'a, T>,
    fits: impl Fn(&T) -> bool,
) -> Parsed<'a, (&'a str, T)> {
    if numbers(input).is_ok() {
        return Err(stuck(Expected::Name, input));
    }
    // After a seated name, `Pippo Baudo 4, 5` is someone else, but `Pippo four` and `Pippo 4.5` are slips.
    let could_go_on =
        after_seated.is_none_or(|after| after.trim_start_matches(is_blank).starts_with(char::is_alphabetic));
    let readings = splits(input)
        .take_while(|(name, _)| could_go_on && !name.contains(','))
        .filter(|(_, after)| after_seated.is_none() || !after.is_empty())
        .filter_map(|(name, after)| Some((name, tail(after).ok()?.1)));
    if let Some(reading) = readings.min_by_key(|(_, tail)| !fits(tail)) {
        return Ok(("", reading));
    }
    let after_first_word = input.trim_start_matches(|c: char| c != ',' && !c.is_whitespace());
    let (rest, _) = tail(after_seated.unwrap_or(after_first_word))?;
    Err(stuck(Expected::Name, rest))
}

/// Each way to cut `input` after a word, shortest name first.
fn splits(input: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = input;
    std::iter::from_fn(move || {
        (rest, _) = preceded(blanks, word).parse(rest).ok()?;
        Some(input.split_at(input.len() - rest.len()))
    })
}
