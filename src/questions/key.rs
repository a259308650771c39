//! A key: the numbers or letters of the right choices, such as `2`, `1,3`, `b)`, `A and C` or `Option 2`.

use super::heading::{names_a_choice, words};

/// The choices that `key` points to, if it is a key and they are all there.
pub(super) fn chosen(key: &str, choices: &[String]) -> Option<Vec<String>> {
    let mut chosen = Vec::new();
    let words = words(key);
    for (index, word) in words.iter().enumerate() {
        let is_last_joint = index > 0 && index + 2 == words.len() && is_joint(word, choices.len());
        if is_last_joint || names_a_choice(word) {
            continue;
        }
        let choice = choices.get(place(word)?)?;
        if choice.is_empty() {
            return None;
        }
        chosen.push(choice.clone());
    }
    (!chosen.is_empty()).then_some(chosen)
}

fn is_joint(word: &str, choices: usize) -> bool {
    // Italian's "and" is also the letter of a fifth choice.
    matches!(word, "and" | "y" | "et" | "und" | "en") || word == "e" && choices < 5
}

/// The place, from 0, that a number or a small letter stands for.
fn place(word: &str) -> Option<usize> {
    match word.as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => word.parse::<usize>().ok()?.checked_sub(1),
    }
}
