//! The small pieces of the grammar: blanks, words, quotes and comments.

use std::borrow::Cow;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_till1, take_while1};
use nom::combinator::{eof, opt, rest, value, verify};
use nom::multi::many1;
use nom::sequence::terminated;

use super::error::{Expected, Parsed, Stuck, mismatch, stuck};
use crate::text::{closing_quotes, fold_char, fold_word, is_blank, is_invisible};

pub(super) fn past_blanks(input: &str) -> &str {
    past(input, is_blank)
}

/// Skips blanks and invisible characters. Before a name only `past_blanks` will do, since a name is kept as it
/// was typed.
pub(super) fn past_gap(input: &str) -> &str {
    past(input, |c| is_blank(c) || is_invisible(c))
}

/// As `trim_start_matches`, which costs twice as much for the one space that is usual.
fn past(mut input: &str, is_skipped: impl Fn(char) -> bool) -> &str {
    let mut characters = input.chars();
    while characters.next().is_some_and(&is_skipped) {
        input = characters.as_str();
    }
    input
}

/// The end of the line, as far as one can see.
pub(super) fn end(input: &str) -> Parsed<'_, ()> {
    value((), eof).parse(past_gap(input))
}

/// Everything up to the next blank.
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    // Printable ASCII is never blank, so only what follows it has to be decoded.
    let printable = input.bytes().take_while(u8::is_ascii_graphic).count();
    let rest = past(&input[printable..], |c| !is_blank(c));
    if rest.len() == input.len() {
        Err(mismatch(input))
    } else {
        Ok((rest, &input[..input.len() - rest.len()]))
    }
}

/// A word, folded for comparison with keywords, and the blanks after it.
pub(super) fn any_keyword(input: &str) -> Parsed<'_, Cow<'_, str>> {
    let (rest, word) = word(past_gap(input))?;
    Ok((past_blanks(rest), fold_word(word)))
}

/// `wanted` however it is typed. nom's `tag_no_case` would match part of a word, and panics on the Kelvin sign.
pub(super) fn keyword<'a>(wanted: &'static str) -> impl Parser<&'a str, Output = (), Error = Stuck<'a>> {
    value((), verify(any_keyword, move |typed: &str| typed == wanted))
}

/// What stands between quotes. A quote closes only at the end of a word, so `'O'Neil'` is one name, and a
/// single quote that never closes is an apostrophe.
fn quotation(input: &str) -> Parsed<'_, &str> {
    let mut characters = input.chars();
    let closers = characters.next().and_then(closing_quotes).ok_or_else(|| mismatch(input))?;
    let unclosed =
        || if closers.contains(&'"') { stuck(Expected::ClosingQuote, "") } else { mismatch(input) };
    up_to_quote(characters.as_str(), closers).ok_or_else(unclosed)
}

/// What follows the closing quote, and what stands before it. Few lines have one.
#[cold]
fn up_to_quote<'a>(inside: &'a str, closers: &[char]) -> Option<(&'a str, &'a str)> {
    let mut cuts =
        inside.match_indices(closers).map(|(at, closer)| (&inside[at + closer.len()..], &inside[..at]));
    cuts.find(|(after, _)| after.chars().next().is_none_or(|next| next == ',' || is_blank(next)))
}

pub(super) fn without_at_sign(name: &str) -> &str {
    past(name, |c| c == '@')
}

pub(super) fn quoted_name(input: &str) -> Parsed<'_, &str> {
    let (after, name) = quotation(without_at_sign(input))?;
    Ok((after, without_at_sign(name.trim_matches(is_blank))))
}

/// Text in quotes, or else the rest of the line.
pub(super) fn trailing_text(input: &str) -> Parsed<'_, &str> {
    verify(alt((quotation, rest)), |text: &str| !text.is_empty()).parse(input)
}

/// The rest of the line, which may begin with a quotation. It loses its quotes only where it is nothing else.
pub(super) fn whole_text(input: &str) -> Parsed<'_, &str> {
    match quotation(input) {
        Ok(("", quoted)) => Ok(("", quoted)),
        _ => verify(rest, |text: &str| !text.is_empty()).parse(input),
    }
}

/// A name in quotes, or else the rest of the line, and which of the two it was.
pub(super) fn trailing_name(input: &str) -> Parsed<'_, (&str, bool)> {
    let bare = verify(rest.map(without_at_sign), |name: &str| !name.is_empty());
    alt((quoted_name.map(|name| (name, true)), bare.map(|name| (name, false)))).parse(input)
}

/// Names that commas part, each in quotes or not.
pub(super) fn name_list(input: &str) -> Parsed<'_, Vec<&str>> {
    let is_comma = |c| fold_char(c) == Some(',');
    let bare = take_till1(is_comma).map(|name: &str| without_at_sign(name.trim_end_matches(is_blank)));
    let gap = opt(take_while1(|c| is_comma(c) || is_blank(c)));
    many1(terminated(alt((quoted_name, bare)), gap)).parse(input)
}

/// The names of a list that the grammar has accepted.
pub(crate) fn listed_names(list: &str) -> Vec<&str> {
    name_list(list).map(|(_, names)| names).unwrap_or_default()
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
pub(crate) fn split_comment(line: &str) -> (&str, &str) {
    if !line.as_bytes().contains(&b'#') {
        return (line, "");
    }
    let bare = |input| verify(word, |word: &str| word != "#").parse(input);
    let mut rest = line.trim_start_matches(is_blank);
    if !rest.starts_with('#') {
        while let Ok((after, _)) = quoted_name(rest).or_else(|_| bare(rest)) {
            rest = after.trim_start_matches(is_blank);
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
    if !misread {
        return Cow::Borrowed(name);
    }
    let quote = if name.contains('"') { '\'' } else { '"' };
    format!("{quote}{name}{quote}").into()
}
