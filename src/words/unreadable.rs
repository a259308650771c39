//! What is said to a line that is not a command.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::command::{Expected, ParseError, Unreadable};
use crate::render::{Canvas, Role};
use crate::text::printable;

/// How many characters of the line are shown on each side of the caret.
const CONTEXT: usize = 32;

pub(crate) fn write_unreadable(out: &mut impl Canvas, error: &ParseError) {
    out.put(Role::Refusal, "can you repeat please?");
    match &error.0 {
        Unreadable::Line(cause) => out.text(&format!("\n{cause}")),
        Unreadable::Grammar { expected, line, offset, suggestion } => {
            out.text("\nexpected ");
            write_expected(out, *expected);
            write_caret(out, line, *offset);
            if let Some(suggestion) = suggestion {
                out.text("\n");
                write_suggestion(out, suggestion);
            }
        }
    }
}

pub(crate) fn write_suggestion(out: &mut impl Canvas, line: &str) {
    out.text("did you mean ");
    write_to_type(out, &printable(line));
    out.text("?");
}

fn write_to_type(out: &mut impl Canvas, text: &str) {
    out.text("`");
    out.put(Role::Keyword, text);
    out.text("`");
}

fn write_expected(out: &mut impl Canvas, expected: Expected) {
    // Each keyword with the words that lead up to it, and then the rest of the phrase.
    let (keywords, rest): (&[(&str, &str)], &str) = match expected {
        Expected::Command => (&[("a command; ", "help")], " lists them"),
        Expected::PlayerOrComputer => (&[("", "player"), (" or ", "computer")], ""),
        Expected::PlayerKeyword => (&[("", "player")], ""),
        Expected::Game => (&[("", "goose"), (", ", "tictactoe")], " or the end of the line"),
        Expected::Level => (&[("", "easy"), (", ", "medium"), (" or ", "perfect")], ""),
        Expected::Name => (&[], "a player's name"),
        Expected::ClosingQuote => (&[], "a closing quote"),
        Expected::SpaceBetweenNames => (&[], "a space between the names; a name with a comma needs quotes"),
        Expected::TwoNamesAtMost => (&[], "two names at most; a name with spaces needs quotes"),
        Expected::Number => (&[], "a whole number"),
        Expected::Separator => (&[], "a comma, a space or the end of the line"),
        Expected::Square => (&[], "a square's number"),
        Expected::Field => (&[], "a field from 1 to 9"),
        Expected::File => (&[], "a file's name"),
        Expected::End => (&[], "the end of the line"),
    };
    for (lead, keyword) in keywords {
        out.text(lead);
        write_to_type(out, keyword);
    }
    out.text(rest);
}

fn write_caret(out: &mut impl Canvas, line: &str, offset: usize) {
    let (before, after) = line.split_at(offset);
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("...{}", printable(&before[cut..])),
        None => printable(before).into_owned(),
    };
    let after = match after.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}...", printable(&after[..cut])),
        None => printable(after).into_owned(),
    };
    out.text(&format!("\n  {before}{after}\n  {}", " ".repeat(before.width())));
    out.put(Role::Refusal, "^");
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        write_unreadable(&mut text, self);
        f.write_str(&text)
    }
}
