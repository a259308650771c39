//! What a sentence says of squares and players, and where two sentences differ.

use std::collections::BTreeSet;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::script::NAMES;

/// Words and numbers, and each other character by itself.
fn tokens(sentence: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = sentence;
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        rest = after;
    }
    tokens
}

fn number(token: &str) -> Option<u16> {
    if token.eq_ignore_ascii_case("start") { Some(0) } else { token.parse().ok() }
}

/// The dice and then the squares, with Start as 0.
pub(super) fn numbers(sentence: &str) -> Vec<u16> {
    tokens(sentence).into_iter().filter_map(number).collect()
}

/// Whether it says that the move began elsewhere than on `square`.
pub(super) fn denies_origin(sentence: &str, square: u16) -> bool {
    let Some((_, after)) = sentence.split_once(" from ") else { return false };
    let origin = after.split(" to ").next().unwrap_or(after);
    numbers(origin) != [square]
}

pub(super) fn names(sentence: &str) -> Vec<&'static str> {
    let name = |token: &str| NAMES.into_iter().find(|name| name.eq_ignore_ascii_case(token));
    tokens(sentence).into_iter().filter_map(name).collect()
}

/// The text with all names alike, and all squares.
pub(super) fn shape(text: &str) -> String {
    let blur = |token| match token {
        _ if NAMES.contains(&token) => "@",
        _ if number(token).is_some() => "#",
        _ => token,
    };
    tokens(text).into_iter().map(blur).collect()
}

/// The pieces of both sentences, each with whether the other sentence lacks it.
pub(super) fn marked<'a>(expected: &'a str, got: &'a str) -> [Vec<(&'a str, bool)>; 2] {
    let (old, new) = (tokens(expected), tokens(got));
    let mut sentences = [Vec::new(), Vec::new()];
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let differs = |token: &&'a str| (*token, operation.tag() != DiffTag::Equal);
        sentences[0].extend(old[operation.old_range()].iter().map(differs));
        sentences[1].extend(new[operation.new_range()].iter().map(differs));
    }
    sentences
}

/// A piece that a sentence lacks or has too many, in a form that is the same in any move.
pub(super) fn rewordings(expected: &str, got: &str) -> BTreeSet<String> {
    let pieces = marked(expected, got).into_iter().flatten();
    pieces.filter(|&(_, differs)| differs).map(|(token, _)| shape(token)).collect()
}
