//! Finds where a string ends, whether its quotes are straight or curly.

use crate::text::closing_quotes;

/// A string at the start of some text.
pub(super) struct Quotation<'a> {
    /// The straight form of its quotes: one, or three for a string that may have several lines.
    fence: &'static str,
    content: &'a str,
    pub(super) is_closed: bool,
    /// What follows it.
    pub(super) rest: &'a str,
}

impl<'a> Quotation<'a> {
    pub(super) fn at_start_of(text: &'a str) -> Option<Self> {
        let mut after_opener = text.chars();
        let closers = closing_quotes(after_opener.next()?)?;
        let inside = after_opener.as_str();
        let three_quotes = if closers.contains(&'"') { "\"\"\"" } else { "'''" };
        Some(match inside.strip_prefix(closers).and_then(|inside| inside.strip_prefix(closers)) {
            Some(inside) => Self::of_several_lines(three_quotes, inside, closers),
            None => Self::of_one_line(&three_quotes[..1], inside, closers),
        })
    }

    fn of_one_line(fence: &'static str, inside: &'a str, closers: &[char]) -> Self {
        let mut end = inside.len();
        for (at, c) in unescaped(inside, fence) {
            if c == '\n' {
                end = at;
                break;
            }
            let rest = &inside[at + c.len_utf8()..];
            // No letter can follow a string in TOML, so the mark in `It's` is part of the text.
            let is_apostrophe = || fence == "'" && rest.starts_with(char::is_alphanumeric);
            if closers.contains(&c) && !is_apostrophe() {
                return Self { fence, content: &inside[..at], is_closed: true, rest };
            }
        }
        Self { fence, content: &inside[..end], is_closed: false, rest: &inside[end..] }
    }

    fn of_several_lines(fence: &'static str, inside: &'a str, closers: &[char]) -> Self {
        for (at, _) in unescaped(inside, fence) {
            // The text itself may end in quotes, so the last three of a run close it.
            let rest = inside[at..].trim_start_matches(closers);
            let run = &inside[at..inside.len() - rest.len()];
            if let Some((fence_at, _)) = run.char_indices().nth_back(2) {
                return Self { fence, content: &inside[..at + fence_at], is_closed: true, rest };
            }
        }
        Self { fence, content: inside, is_closed: false, rest: "" }
    }

    pub(super) fn write_as_toml(&self, out: &mut String) {
        if !self.is_closed {
            out.extend([self.fence, self.content]);
        } else if self.fence == "'" && self.content.contains('\'') {
            out.extend(["'''", self.content, "'''"]);
        } else {
            out.extend([self.fence, self.content, self.fence]);
        }
    }
}

/// The characters of a string and their places, but for those that a backslash escapes. A line ends all the same.
fn unescaped(inside: &str, fence: &str) -> impl Iterator<Item = (usize, char)> {
    let has_escapes = fence.starts_with('"');
    let mut follows_backslash = false;
    inside.char_indices().filter(move |&(_, c)| {
        let is_escaped = follows_backslash && c != '\n';
        follows_backslash = has_escapes && c == '\\' && !is_escaped;
        !is_escaped
    })
}
