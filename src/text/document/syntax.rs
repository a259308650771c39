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
    let (before, after) = text.split_at_checked(place.offset).unwrap_or_default();
    let follows_text = before.trim_end_matches(' ').ends_with(QUOTES);
    let cause = if error.message() == "duplicate key" {
        let key = excerpt(error.span().and_then(|span| text.get(span)).unwrap_or_default());
        format!(
            "`{key}` is there twice; each cell or question begins with its own line in double brackets, `[[…]]`"
        )
    } else if before.ends_with('\\') {
        "a backslash in a text is written twice: `\\\\`".into()
    } else if follows_text && after.starts_with(',') {
        "several values go between square brackets, as in `[\"A\", \"B\"]`".into()
    } else if follows_text && !after.starts_with(QUOTES) && !after.starts_with('\n') {
        "a text with quotes or apostrophes in it goes between three apostrophes: `'''Say \"quack\"'''`".into()
    } else {
        format!("this is not valid TOML: {}", printable(error.message()))
    };
    place.fault(cause)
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
