//! A key, which says the right choices: `2`, `1,3`, `b)`, `A and C`, `Option 2`, `B. Mars`, or their own words.

use super::heading::names_a_choice;
use super::label::{after_letter, labelled};
use super::vocabulary::words;
use crate::goose::truth_of;
use crate::text::name_key;

/// The places of the choices that `key` points to, if it is a key and they are all there. The first choice has the
/// number `first`.
pub(super) fn pointed(key: &str, choices: &[String], first: usize) -> Option<Vec<usize>> {
    let places = places(key, choices.len(), first).or_else(|| with_words(key, choices))?;
    let is_there = |&place: &usize| choices.get(place).is_some_and(|choice| !choice.is_empty());
    (!places.is_empty() && places.iter().all(is_there)).then_some(places)
}

/// The places of the choices that `key` spells out.
pub(super) fn spelled(key: &str, choices: &[String]) -> Option<Vec<usize>> {
    let place = |text: &str| {
        let (text, plain_text) = (text.trim(), plain(text));
        let same = choices.iter().position(|choice| choice == text);
        let alike = || choices.iter().position(|choice| plain(choice) == plain_text);
        let is_initial =
            |choice: &String| truth_of(choice).is_some() && choice[..1].eq_ignore_ascii_case(text);
        same.or_else(alike).or_else(|| choices.iter().position(is_initial)).filter(|_| !text.is_empty())
    };
    let several = |sign| if key.contains(sign) { key.split(sign).map(place).collect() } else { None };
    place(key).map(|place| vec![place]).or_else(|| ["\n", "|", ";", ", "].into_iter().find_map(several))
}

pub(super) fn texts(places: &[usize], choices: &[String]) -> Vec<String> {
    places.iter().map(|&place| choices[place].clone()).collect()
}

/// Whether it is one of the letters that choices have.
pub(super) fn is_letter(key: &str) -> bool {
    matches!(key.trim_matches(['(', ')', '.']).as_bytes(), [b'a'..=b'f' | b'A'..=b'F'])
}

fn plain(text: &str) -> String {
    name_key(text.trim().trim_end_matches('.'))
}

fn places(key: &str, choices: usize, first: usize) -> Option<Vec<usize>> {
    // A program may write a number as `2.0`. `-2`, `1/2` and `1.5` are answers.
    let key = key.strip_suffix(".0").unwrap_or(key).trim_end_matches('.');
    if key.len() > 60 || !key.chars().all(|c| c.is_alphanumeric() || " ,;&|_:()[]'\"".contains(c)) {
        return None;
    }
    let words = words(key);
    let mut places = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let is_last_joint = index > 0 && index + 2 == words.len() && is_joint(word, choices);
        match word.as_bytes() {
            _ if is_last_joint => {}
            &[letter @ b'a'..=b'z'] => places.push(usize::from(letter - b'a')),
            [b'0'..=b'9', ..] => places.push(word.parse::<usize>().ok()?.checked_sub(first)?),
            _ if names_a_choice(word) => {}
            _ => return None,
        }
    }
    // `2a` is a term.
    let is_mixed = words.iter().any(|word| is_letter(word) && word != "e") && key.contains(char::is_numeric);
    (!is_mixed).then_some(places)
}

fn is_joint(word: &str, choices: usize) -> bool {
    // Italian's "and" is also the letter of a fifth choice.
    matches!(word, "and" | "y" | "et" | "und" | "en") || word == "e" && choices < 5
}

/// A letter with its choice or a reason after it. It is no key if the words are another choice's.
fn with_words(key: &str, choices: &[String]) -> Option<Vec<usize>> {
    (0..choices.len().min(26)).find_map(|place| {
        let after_bare = key.strip_prefix([b'a', b'A'].map(|a| char::from(a + place as u8)));
        let bare = after_bare.and_then(|rest| rest.strip_prefix(' '));
        // `A cat` may be a text.
        let is_own = |words: &&str| {
            place > 0 && key.starts_with(char::is_uppercase)
                || words.starts_with('(')
                || labelled(words).is_some()
                || plain(words) == plain(&choices[place])
        };
        let words = after_letter(key, place).or(bare.filter(is_own))?;
        let named = spelled(words.trim_matches(['(', ')']), choices);
        named.is_none_or(|named| plain(&choices[named[0]]) == plain(&choices[place])).then(|| vec![place])
    })
}
