//! The "true" or "false" that stands with a statement.

use crate::goose::{truth_of, verdict_before_reason};
use crate::questions::label::split_while;

/// What parts a statement from its verdict.
const SIGNS: [char; 14] = [':', '-', '–', '—', '=', '>', '→', '(', '[', ',', ';', '|', '*', ' '];
const BEFORE_REASON: [&str; 9] = [" (", ". ", ", ", ": ", "; ", " - ", " – ", " — ", ") "];

pub(super) struct Judged<'a> {
    pub(super) statement: &'a str,
    pub(super) verdict: &'a str,
    /// Whether it could be nothing else, even in a list that has no other.
    pub(super) is_plain: bool,
}

pub(super) fn is_word(text: &str) -> bool {
    truth_of(text).is_some()
}

/// Whether `text` is a verdict, with or without its reason.
pub(super) fn is_whole(text: &str) -> bool {
    let verdict = verdict_before_reason(text).unwrap_or(text).trim_end_matches(['.', '!']);
    is_word(verdict) && verdicts(text).first().is_some_and(|(at, _)| *at == 0)
}

/// Splits `A week has nine days. – False (It has seven.)`, or `False: a week has nine days`.
pub(super) fn split(text: &str) -> Option<Judged<'_>> {
    verdicts(text).into_iter().find_map(|(at, verdict)| {
        let (before, after) = (text[..at].trim_end(), &text[at + verdict.len()..]);
        let statement = before.trim_end_matches(SIGNS);
        if statement.is_empty() {
            let statement = after.trim_start().strip_prefix([':', '-', '–', ')', ']'])?.trim_start();
            return Some(Judged { statement, verdict, is_plain: false });
        }
        let is_set_off = statement.len() < before.len() || statement.ends_with(['.', '?', '!']);
        let is_plain = is_set_off && verdict.len() > 1;
        let is_verdict = if after.trim_end_matches([')', ']', '.', '!', '*']).is_empty() {
            is_set_off || verdict.starts_with(char::is_uppercase)
        } else {
            is_plain && BEFORE_REASON.iter().any(|sign| after.starts_with(sign))
        };
        is_verdict.then_some(Judged { statement, verdict, is_plain })
    })
}

/// The words for true and false and their initials, each with its place. The two of "True or false" are none.
fn verdicts(text: &str) -> Vec<(usize, &str)> {
    let mut found: Vec<(usize, &str)> = Vec::new();
    let mut end = 0;
    while let Some(at) = text[end..].find(char::is_alphabetic).map(|gap| end + gap) {
        let two_words = text.get(at..at + "niet waar".len()).filter(|both| is_word(both));
        let word = two_words.unwrap_or(split_while(&text[at..], char::is_alphabetic).0);
        end = at + word.len();
        let is_offer = |&(first, other): &(usize, &str)| {
            let between =
                text[first + other.len()..at].trim_matches(|c: char| !c.is_alphabetic() && c != '?');
            ["", "or", "o", "ou", "oder", "of"].iter().any(|or| between.eq_ignore_ascii_case(or))
        };
        if is_word(word) || matches!(word, "T" | "F" | "V" | "W" | "R") {
            if found.last().is_some_and(is_offer) {
                found.pop();
            } else {
                found.push((at, word));
            }
        }
    }
    found
}
