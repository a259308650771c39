//! The small pieces of the grammar: blanks, words, quotes and comments.

use std::borrow::Cow;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till1;
use nom::combinator::{rest, verify};
use nom::error::{ErrorKind, ParseError as _};

use super::error::{Parsed, Stuck, stuck};
use crate::text::{closing_quotes, is_blank};

#[inline(always)]
pub(super) fn skip_blanks(input: &str) -> &str {
    // Nearly always there is one space or none before a plain character, which needs no decoding.
    match input.as_bytes() {
        [] | [b'!'..=b'~', ..] => input,
        [b' ', b'!'..=b'~', ..] => &input[1..],
        _ => input.trim_start_matches(is_blank),
    }
}

#[inline]
pub(super) fn trim_end(input: &str) -> &str {
    if input.as_bytes().last().is_some_and(u8::is_ascii_graphic) {
        input
    } else {
        input.trim_end_matches(is_blank)
    }
}

/// Everything up to the next blank.
#[inline(always)]
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    let plain = input.bytes().take_while(u8::is_ascii_graphic).count();
    if plain > 0 && matches!(input.as_bytes().get(plain), None | Some(b' ')) {
        return Ok((&input[plain..], &input[..plain]));
    }
    any_word(input)
}

fn any_word(input: &str) -> Parsed<'_, &str> {
    take_till1(is_blank).parse(input)
}

/// `wanted` in any letter case, and the blanks after it. nom's `tag_no_case` would match part of a word, and
/// panics on the Kelvin sign.
pub(super) fn keyword<'a>(wanted: &'static str) -> impl FnMut(&'a str) -> Parsed<'a, ()> {
    move |input| {
        let (after, _) = verify(word, |typed: &str| typed.eq_ignore_ascii_case(wanted)).parse(input)?;
        Ok((skip_blanks(after), ()))
    }
}

/// What stands between quotes. A quote closes only at the end of a word, so `'O'Neil'` is one name, and a
/// single quote that never closes is an apostrophe.
#[inline]
pub(super) fn quotation(input: &str) -> Parsed<'_, &str> {
    let mismatch = || nom::Err::Error(Stuck::from_error_kind(input, ErrorKind::Char));
    let mut characters = input.chars();
    let closers = characters.next().and_then(closing_quotes).ok_or_else(mismatch)?;
    let inside = characters.as_str();
    for (at, closer) in inside.match_indices(closers) {
        let after = &inside[at + closer.len()..];
        if after.chars().next().is_none_or(|next| next == ',' || is_blank(next)) {
            return Ok((after, &inside[..at]));
        }
    }
    Err(if closers.contains(&'"') { stuck("a closing quote", &input[input.len()..]) } else { mismatch() })
}

#[inline]
pub(super) fn without_at_sign(name: &str) -> &str {
    if name.starts_with('@') { name.trim_start_matches('@') } else { name }
}

pub(super) fn quoted_name(input: &str) -> Parsed<'_, &str> {
    let (after, name) = quotation(without_at_sign(input))?;
    Ok((after, without_at_sign(name.trim_matches(is_blank))))
}

/// Text in quotes, or else the rest of the line.
pub(super) fn trailing_text(input: &str) -> Parsed<'_, &str> {
    verify(alt((quotation, rest)), |text: &str| !text.is_empty()).parse(input)
}

/// A name in quotes, or else the rest of the line, and which of the two it was.
pub(super) fn trailing_name(input: &str) -> Parsed<'_, (&str, bool)> {
    let bare = verify(rest.map(without_at_sign), |name: &str| !name.is_empty());
    alt((quoted_name.map(|name| (name, true)), bare.map(|name| (name, false)))).parse(input)
}

/// The name in an answer that holds nothing else.
pub(crate) fn whole_name(answer: &str) -> &str {
    match trailing_name(answer) {
        Ok(("", (name, _))) => name,
        _ => answer,
    }
}

/// The command and the comment of a line. `#` begins a comment first in the line, or as a word of its own
/// outside quotes.
#[inline(always)]
pub(crate) fn split_comment(line: &str) -> (&str, &str) {
    // Lines are too short for `memchr` to gain anything. Eight bytes at a time compile to one comparison.
    let has_hash = |eight: &[u8; 8]| eight.iter().fold(false, |found, &byte| found | (byte == b'#'));
    match line.as_bytes().last_chunk() {
        Some(last) if !has_hash(last) && !line.as_bytes().as_chunks().0.iter().any(has_hash) => (line, ""),
        _ if !line.contains('#') => (line, ""),
        _ => find_comment(line),
    }
}

fn find_comment(line: &str) -> (&str, &str) {
    let mut rest = skip_blanks(line);
    if !rest.starts_with('#') {
        while let Ok((after, _)) =
            quoted_name(rest).or_else(|_| verify(word, |word: &str| word != "#").parse(rest))
        {
            rest = skip_blanks(after);
        }
    }
    line.split_at(line.len() - rest.len())
}

/// `name` as it has to be typed: in quotes if it would otherwise be misread. Where a command takes several
/// names, `one_word` asks for quotes around spaces too.
pub(crate) fn as_typed(name: &str, one_word: bool) -> Cow<'_, str> {
    let misread = name.contains(',')
        || (one_word && name.contains(' '))
        || name.split(' ').any(|word| word == "#")
        || name.starts_with(|c| closing_quotes(c).is_some());
    match (misread, name.contains('"')) {
        (false, _) => Cow::Borrowed(name),
        (true, false) => format!("\"{name}\"").into(),
        (true, true) => format!("'{name}'").into(),
    }
}
