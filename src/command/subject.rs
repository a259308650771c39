//! Decides where a name ends when it may hold spaces and digits, and more follows it.
//!
//! 1. A name in quotes ends at its quote.
//! 2. Otherwise the line is cut after each word. A cut counts if what follows it can be read.
//! 3. A cut after the name of someone seated wins. Of several, the longest name wins.
//! 4. Otherwise the name is a stranger's, for the game to refuse, and the shortest wins.
//!
//! In 3 and 4, a cut whose rest fits the game comes before one whose rest does not.

use super::error::{Expected, Parsed, stuck};
use super::numbers::numbers;
use super::words::{past_blanks, quoted_name, without_at_sign, word};

/// What the grammar needs to know of the game in play.
pub(crate) trait Seating {
    fn is_seated(&self, typed: &str) -> bool;

    /// The most words in any seated name.
    fn most_words(&self) -> usize;

    /// How many numbers make a full move: the board's dice, or one field.
    fn numbers_in_a_move(&self) -> usize;
}

/// A name, and the `tail` that takes the rest of the line.
pub(super) fn subject<'a, T>(
    input: &'a str,
    seating: &impl Seating,
    tail: impl Fn(&'a str) -> Parsed<'a, T>,
    fits: impl Fn(&T) -> bool,
) -> Parsed<'a, (&'a str, T)> {
    match quoted_name(input) {
        Ok((after, name)) => return tail(after).map(|(rest, tail)| (rest, (name, tail))),
        Err(nom::Err::Error(_)) => {}
        Err(unclosed_quote) => return Err(unclosed_quote),
    }
    let input = without_at_sign(input);
    let mut best: Option<(&str, T)> = None;
    for (name, after) in cuts(input).take(seating.most_words()) {
        let Ok((_, read)) = tail(after) else { continue };
        let fits_worse = best.as_ref().is_some_and(|(_, best)| fits(best) && !fits(&read));
        if !fits_worse && seating.is_seated(name) {
            best = Some((name, read));
        }
    }
    match best {
        Some(reading) => Ok(("", reading)),
        None => stranger(input, seating, tail, fits),
    }
}

/// Reads a line that names nobody seated, or says why it cannot be read.
fn stranger<'a, T>(
    input: &'a str,
    seating: &impl Seating,
    tail: impl Fn(&'a str) -> Parsed<'a, T>,
    fits: impl Fn(&T) -> bool,
) -> Parsed<'a, (&'a str, T)> {
    if numbers(input).is_ok() {
        return Err(stuck(Expected::Name, input));
    }
    let seated_cuts = cuts(input).take(seating.most_words()).filter(|(name, _)| seating.is_seated(name));
    let after_seated = seated_cuts.last().map(|(_, after)| after);

    // Where a seated name begins the line, `Pippo Baudo 4, 5` is someone else, but `Pippo 4.5` is a slip.
    let may_be_longer = |after: &str| past_blanks(after).starts_with(char::is_alphabetic);
    if after_seated.is_none_or(may_be_longer) {
        let mut readings = Vec::new();
        for (name, after) in cuts(input).take_while(|(name, _)| !name.contains(',')) {
            // `Pippo four` is a slip too, and not the name of a stranger.
            let is_slip = after_seated.is_some() && after.is_empty();
            if !is_slip && let Ok((_, read)) = tail(after) {
                readings.push((name, read));
            }
        }
        if let Some(reading) = readings.into_iter().min_by_key(|(_, read)| !fits(read)) {
            return Ok(("", reading));
        }
    }

    // The fault lies after the seated name, or else after the first word.
    let after_first_word = input.trim_start_matches(|c: char| c != ',' && !c.is_whitespace());
    let (rest, _) = tail(after_seated.unwrap_or(after_first_word))?;
    Err(stuck(Expected::Name, rest))
}

/// Each way to cut `input` after a word, the shortest name first.
fn cuts(input: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = input;
    std::iter::from_fn(move || {
        (rest, _) = word(past_blanks(rest)).ok()?;
        Some(input.split_at(input.len() - rest.len()))
    })
}
