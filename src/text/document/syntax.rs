//! Says why a file is not TOML, to someone who has never heard of it.

use toml::de::{DeValue, Error};

use super::fault::{Fault, Place};
use super::quotation::Quotation;
use crate::text::{excerpt, printable};

pub(super) const NEEDS_QUOTES: &str = "text needs quotes around it, as in `name = \"The Bridge\"`";
const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn place_of<'a>(text: &'a str, error: &Error) -> Place<'a> {
    Place { text, offset: error.span().map_or(0, |span| span.start) }
}

pub(super) fn explained(text: &str, error: &Error) -> Fault {
    let place = place_of(text, error);
    if let Some(offset) = unclosed_quote(text)
        && offset <= place.offset
    {
        return Place { text, offset }
            .fault("this text has no closing quote; one of several lines goes between three: `'''…'''`");
    }
    place.fault(cause(text, place.offset, error))
}

fn cause(text: &str, offset: usize, error: &Error) -> String {
    let (before, after) = text.split_at_checked(offset).unwrap_or_default();
    let rest_of_line = after.lines().next().unwrap_or_default().trim();
    let message = error.message();
    let line = before.rsplit('\n').next().unwrap_or_default().to_owned() + rest_of_line;
    if line.starts_with("```") {
        return "this line of backticks was copied along from Markdown; take it out, and its twin".into();
    }
    if message.starts_with("duplicate key") {
        let key = excerpt(error.span().and_then(|span| text.get(span)).unwrap_or_default());
        return format!(
            "`{key}` is there twice; take one out, or begin a new cell or question with its `[[…]]` line"
        );
    }
    if message.starts_with("key with no value") {
        return "a line needs a key of one word, `=` and a value, as in `size = 30`".into();
    }
    if before.ends_with('\\') {
        return r"a backslash in a text is written twice: `\\`".into();
    }
    if before.trim_end_matches(' ').ends_with(QUOTES)
        && !rest_of_line.starts_with(QUOTES)
        && !rest_of_line.is_empty()
    {
        return after_closing_quote(rest_of_line);
    }
    if message.starts_with("missing comma between array elements") {
        return "a list needs a comma between its items, and `]` after the last".into();
    }
    format!("this is not valid TOML: {}", printable(message))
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

/// Where the first string begins that does not end.
fn unclosed_quote(text: &str) -> Option<usize> {
    let mut rest = text;
    loop {
        rest = &rest[rest.find(['"', '\'', '#'])?..];
        match Quotation::at_start_of(rest) {
            Some(quotation) if quotation.is_closed => rest = quotation.rest,
            Some(_) => return Some(text.len() - rest.len()),
            None => rest = &rest[rest.find('\n')?..],
        }
    }
}

/// `text` with quotes around each value that is neither a string nor anything else in TOML. Its lines stay.
pub(super) fn with_bare_values_quoted(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len());
    // The lists and inline tables that are open here.
    let mut brackets = Vec::new();
    let mut expects_value = false;
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        match c {
            ' ' => {}
            '#' => length = rest.find('\n').unwrap_or(rest.len()),
            '=' if !expects_value => expects_value = true,
            '[' | '{' if expects_value => {
                brackets.push(c);
                expects_value = c == '[';
            }
            ']' | '}' => {
                brackets.pop();
                expects_value = false;
            }
            ',' => expects_value = brackets.last() == Some(&'['),
            '\n' if !brackets.is_empty() => {}
            _ if let Some(quotation) = Quotation::at_start_of(rest) => {
                length = rest.len() - quotation.rest.len();
                expects_value = false;
            }
            _ if expects_value => {
                let ends: &[char] =
                    if brackets.is_empty() { &['\n', '#'] } else { &['\n', '#', ',', ']', '}'] };
                let value;
                (value, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
                quoted += &as_value(value.trim_end());
                expects_value = false;
                continue;
            }
            _ => {}
        }
        quoted += &rest[..length];
        rest = &rest[length..];
    }
    quoted
}

fn as_value(bare: &str) -> String {
    if DeValue::parse(bare).is_ok() { bare.into() } else { toml::Value::from(bare).to_string() }
}
