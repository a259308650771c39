//! Decides where a name ends when it may hold spaces and digits, and more follows it.

use super::error::{Parsed, stuck};
use super::numbers::numbers;
use super::words::{quoted_name, skip_blanks, without_at_sign, word};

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
#[inline]
pub(super) fn subject<'a, T>(
    input: &'a str,
    seating: &impl Seating,
    tail: impl Fn(&'a str) -> Parsed<'a, T>,
    fits: impl Fn(&T) -> bool,
) -> Parsed<'a, (&'a str, T)> {
    if !input.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        match quoted_name(input) {
            Ok((after, name)) => return tail(after).map(|(rest, tail)| (rest, (name, tail))),
            Err(nom::Err::Error(_)) => {}
            Err(failure) => return Err(failure),
        }
    }
    let input = without_at_sign(input);
    // Where no name has a space, there is only one way to read the line.
    if seating.most_words() == 1
        && let Ok((after, name)) = word(input)
        && seating.is_seated(name)
        && let Ok((rest, tail)) = tail(after)
    {
        return Ok((rest, (name, tail)));
    }
    longest_seated(input, seating, &tail, &fits)
}

#[inline(never)]
fn longest_seated<'a, T>(
    input: &'a str,
    seating: &impl Seating,
    tail: &impl Fn(&'a str) -> Parsed<'a, T>,
    fits: &impl Fn(&T) -> bool,
) -> Parsed<'a, (&'a str, T)> {
    let mut best = None;
    let mut after_seated = None;
    for (name, after) in splits(input).take(seating.most_words()).filter(|(name, _)| seating.is_seated(name))
    {
        after_seated = Some(after);
        if let Ok((_, tail)) = tail(after)
            && (fits(&tail) || !best.as_ref().is_some_and(|(_, best)| fits(best)))
        {
            best = Some((name, tail));
        }
    }
    match best {
        Some(reading) => Ok(("", reading)),
        None => stranger(input, after_seated, tail, fits),
    }
}

/// Reads a line that names nobody seated, so that the game can say who it does not know.
#[cold]
fn stranger<'a, T>(
    input: &'a str,
    after_seated: Option<&'a str>,
    tail: &impl Fn(&'a str) -> Parsed<'a, T>,
    fits: &impl Fn(&T) -> bool,
) -> Parsed<'a, (&'a str, T)> {
    if numbers(input).is_ok() {
        return Err(stuck("a player's name", input));
    }
    // After a seated name, `Pippo Baudo 4, 5` is someone else, but `Pippo four` and `Pippo 4.5` are slips.
    let could_go_on = after_seated.is_none_or(|after| skip_blanks(after).starts_with(char::is_alphabetic));
    let mut readings: Vec<(&str, T)> = splits(input)
        .take_while(|(name, _)| could_go_on && !name.contains(','))
        .filter(|(_, after)| after_seated.is_none() || !after.is_empty())
        .filter_map(|(name, after)| Some((name, tail(after).ok()?.1)))
        .collect();
    if readings.is_empty() {
        let after_first_word = input.trim_start_matches(|c: char| c != ',' && !c.is_whitespace());
        let (rest, _) = tail(after_seated.unwrap_or(after_first_word))?;
        return Err(stuck("a player's name", rest));
    }
    let shortest_that_fits = readings.iter().position(|(_, tail)| fits(tail));
    Ok(("", readings.swap_remove(shortest_that_fits.unwrap_or(0))))
}

/// Each way to cut `input` after a word, shortest name first.
fn splits(input: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = input;
    std::iter::from_fn(move || {
        (rest, _) = word(skip_blanks(rest)).ok()?;
        Some((&input[..input.len() - rest.len()], rest))
    })
}
