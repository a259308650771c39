//! Text as people type and save it: names, words, numbers, lines, TOML documents and near misses.

mod document;
mod folding;
mod language;
mod lines;
mod name;

use std::borrow::Cow;

pub(crate) use document::{Document, Fault, Section, Value};
pub(crate) use folding::{fold_char, fold_word, is_invisible, is_right_to_left, leading_number, read_number};
pub use language::{Language, UnknownLanguage};
pub(crate) use lines::{LineError, Lines, MAX_LINE_BYTES, decoded};
pub(crate) use name::{MAX_NAME_CHARS, Name, NameError, name_key};

/// Whether `c` separates words. Beside Unicode's spaces, editors leave these two invisible marks behind.
pub(crate) fn is_blank(c: char) -> bool {
    if c.is_ascii() { matches!(c, ' ' | '\t'..='\r') } else { is_blank_beyond_ascii(c) }
}

#[cold]
fn is_blank_beyond_ascii(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}')
}

/// What stands between the blanks of `text`.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// Whether showing `c` could drive a terminal, or reorder or break the line around it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || is_direction_mark(c) || matches!(c, '\u{2028}' | '\u{2029}')
}

/// Whether `c` begins or ends a stretch of text with a direction of its own.
fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text that is pasted from a right-to-left document brings these marks along, and reads the same without.
pub(crate) fn without_direction_marks(text: &str) -> String {
    text.replace(is_direction_mark, "")
}

/// `text` made safe to show: a tab becomes a space and any other control character U+FFFD.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return Cow::Borrowed(text);
    }
    let shown = |c| match c {
        '\t' => ' ',
        c if is_control(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    Cow::Owned(text.chars().map(shown).collect())
}

/// `text` made safe to show and short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_NAME_CHARS) {
        Some((cut, _)) => format!("{}...", printable(&text[..cut])),
        None => printable(text).into_owned(),
    }
}

/// The characters that may close a quotation opened by `c`. Word processors and phones curl quotes, and not
/// always the right way round.
pub(crate) fn closing_quotes(c: char) -> Option<&'static [char]> {
    match c {
        '"' => Some(&['"']),
        '\'' => Some(&['\'']),
        '“' | '”' | '„' => Some(&['”', '“', '"']),
        '‘' | '’' | '‚' => Some(&['’', '‘', '\'']),
        _ => None,
    }
}

/// The candidate that `typed` is most likely a slip for, if any is close. The first of equals wins.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let length = typed.chars().count();
    if length > 2 * MAX_NAME_CHARS {
        return None;
    }
    let typed = typed.to_lowercase();
    let tolerance = if length < 6 { length.saturating_sub(1).min(1) } else { 2 };
    candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&typed, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// `a`, `a and b` or `a, b and c`, with `last_joint` in the place of `and`.
pub(crate) fn listed<T: ToString>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {last_joint} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The items that are alike, together, in the order of their first items.
pub(crate) fn grouped<T, K: PartialEq>(
    items: impl Iterator<Item = T>,
    likeness: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for item in items {
        let key = likeness(&item);
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, group)) => group.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// `1 turn` or `2 turns`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_overrides_are_not_shown() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202E}\tb"), "a\u{FFFD}[2J\u{FFFD}\u{FFFD} b");
    }

    #[test]
    fn only_a_close_candidate_is_suggested() {
        assert_eq!(nearest("mvoe", ["roll", "move"]), Some("move"));
        assert_eq!(nearest("PIPO", ["Pluto", "Pippo"]), Some("Pippo"));
        assert_eq!(nearest("dance", ["roll", "move"]), None);
        assert_eq!(nearest("x", ["y"]), None);
    }

    #[test]
    fn lists_read_as_prose() {
        assert_eq!(listed([1], "and"), "1");
        assert_eq!(listed([1, 2, 3], "or"), "1, 2 or 3");
    }
}
