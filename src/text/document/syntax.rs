//! Says why a file is not TOML, to someone who has never heard of it.

use toml::de::{DeValue, Error};
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{Expected, ParseError, Source};

use super::quotation::Quotation;
use super::{Fault, Place};
use crate::text::{excerpt, printable};

pub(super) const NEEDS_QUOTES: &str = "text needs quotes around it, as in `name = \"The Bridge\"`";
const QUOTES: [char; 2] = ['"', '\''];
/// Of lists within lists. The parser takes stack for each.
const MOST_DEPTH: u32 = 80;

pub(super) fn place_of<'a>(text: &'a str, error: &Error) -> Place<'a> {
    Place { text, offset: error.span().map_or(0, |span| span.start) }
}

pub(super) fn explained(text: &str, error: &Error) -> Fault {
    let place = place_of(text, error);
    let starts = Source::new(text).lex().map(|token| token.span().start());
    let is_unclosed = |&start: &usize| Quotation::at_start_of(&text[start..]).is_some_and(|it| !it.is_closed);
    match starts.take_while(|&start| start <= place.offset).find(is_unclosed) {
        Some(offset) => Place { text, offset }
            .fault("this text has no closing quote; one of several lines goes between three: `'''…'''`"),
        None => place.fault(cause(text, place.offset, error)),
    }
}

fn cause(text: &str, offset: usize, error: &Error) -> String {
    let (before, after) = text.split_at_checked(offset).unwrap_or_default();
    let rest_of_line = after.lines().next().unwrap_or_default().trim();
    let line = before.rsplit('\n').next().unwrap_or_default().to_owned() + rest_of_line;
    let (_, ungrammatical) = parsed(text);
    let expected = ungrammatical.as_ref().and_then(ParseError::expected).unwrap_or_default();
    let culprit = error.span().and_then(|span| text.get(span)).unwrap_or_default();
    let follows_text = before.trim_end_matches(' ').ends_with(QUOTES);

    if line.starts_with("```") {
        "this line of backticks was copied along from Markdown; take it out, and its twin".into()
    } else if expected == [Expected::Literal("=")] {
        "a line needs a key of one word, `=` and a value, as in `size = 30`".into()
    } else if before.ends_with('\\') {
        r"a backslash in a text is written twice: `\\`".into()
    } else if follows_text && rest_of_line.starts_with(|c| !QUOTES.contains(&c)) {
        after_closing_quote(rest_of_line)
    } else if expected == [Expected::Literal(",")] {
        "a list needs a comma between its items, and `]` after the last".into()
    } else if ungrammatical.is_none() && culprit.starts_with(|c: char| c.is_ascii_alphabetic()) {
        // A well-formed key in a well-formed file can be wrong in no other way.
        let key = excerpt(culprit);
        format!("`{key}` is there twice; take one out, or begin a new cell or question with its `[[…]]` line")
    } else {
        format!("this is not valid TOML: {}", printable(error.message()))
    }
}

fn after_closing_quote(surplus: &str) -> String {
    if surplus.strip_prefix(',').is_some_and(|next| next.trim_start().starts_with(QUOTES)) {
        return "several values go between square brackets, as in `[\"A\", \"B\"]`".into();
    }
    format!(
        "the text ends before `{}`; one with quotes in it goes between three apostrophes: `'''Say \"quack\"'''`",
        excerpt(surplus)
    )
}

/// The parts of `text`, and its first error of grammar.
fn parsed(text: &str) -> (Vec<Event>, Option<ParseError>) {
    let (mut events, mut error) = (Vec::new(), None);
    let tokens = Source::new(text).lex().into_vec();
    parse_document(&tokens, &mut RecursionGuard::new(&mut events, MOST_DEPTH), &mut error);
    (events, error)
}

/// `text` with quotes around each value that is neither a string nor anything else in TOML. Its lines stay.
pub(super) fn with_bare_values_quoted(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len());
    let mut copied = 0;
    let mut depth = 0;
    for event in parsed(text).0 {
        let start = event.span().start();
        match event.kind() {
            EventKind::ArrayOpen | EventKind::InlineTableOpen => depth += 1,
            EventKind::ArrayClose | EventKind::InlineTableClose => depth -= 1,
            EventKind::Scalar if event.encoding().is_none() && start >= copied => {
                let ends: &[char] = if depth == 0 { &['\n', '#'] } else { &['\n', '#', ',', ']', '}'] };
                let bare = text[start..].split(ends).next().unwrap_or_default().trim_end();
                if DeValue::parse(bare).is_err() {
                    quoted += &text[copied..start];
                    quoted += &toml::Value::from(bare).to_string();
                    copied = start + bare.len();
                }
            }
            _ => {}
        }
    }
    quoted + &text[copied..]
}
