//! What is said to a line that is not a command.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::Phrase;
use super::messages::game;
use crate::command::{Expected, ParseError, Unreadable};
use crate::render::{Canvas, Role, Spans};
use crate::text::{Language, LineError, printable};

/// How many characters of the line are shown on each side of the caret.
const CONTEXT: usize = 32;

pub(crate) fn write_unreadable(out: &mut dyn Canvas, error: &ParseError) {
    let &ParseError(ref cause, language) = error;
    language.prose(out, Role::Refusal, &game::Unreadable);
    out.text("\n");
    match cause {
        Unreadable::Line(cause) => cause.write(out, language),
        Unreadable::Grammar { expected, line, offset, suggestion } => {
            language.prose(out, Role::Plain, expected);
            write_caret(out, line, *offset);
            if let Some(suggestion) = suggestion {
                out.text("\n");
                write_suggestion(out, suggestion, language);
            }
        }
    }
}

pub(crate) fn write_suggestion(out: &mut dyn Canvas, line: &str, language: Language) {
    // The line may hold backticks of its own, so it cannot pass as prose.
    let mut meant = Spans::of(Role::Plain, "`");
    meant.put(Role::Keyword, &printable(line));
    meant.text("`");
    language.write(out, &game::DidYouMean { meant: &meant });
}

impl Phrase for Expected {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let what = match self {
            Self::Command => "command",
            Self::PlayerOrComputer => "player-or-computer",
            Self::PlayerKeyword => "player",
            Self::To => "to",
            Self::Game => "game",
            Self::Level => "level",
            Self::Name => "name",
            Self::ClosingQuote => "quote",
            Self::SpaceBetweenNames => "space",
            Self::TwoNamesAtMost => "two-names",
            Self::Number => "number",
            Self::Separator => "separator",
            Self::Square => "square",
            Self::Field => "field",
            Self::File => "file",
            Self::Answer => "answer",
            Self::End => "end",
        };
        game::Expected { what: &what }.write(out, language);
    }
}

impl Phrase for LineError {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        match self {
            Self::TooLong { limit } => game::LineTooLong { limit: &(limit / 1024) }.write(out, language),
            Self::NotUtf8 { byte, .. } => {
                game::LineNotUtf8 { byte: &format!("0x{byte:02X}") }.write(out, language)
            }
            Self::Nul => game::LineWithNul.write(out, language),
            Self::TerminalNotUtf8 => game::TerminalNotUtf8.write(out, language),
        }
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.text(self))
    }
}

fn write_caret(out: &mut dyn Canvas, line: &str, offset: usize) {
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
