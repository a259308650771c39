//! Why a line could not be read.

use nom::error::ErrorKind;
use unicode_width::UnicodeWidthStr;

use crate::text::{LineError, printable};

/// A line that is not a command. It displays as `can you repeat please?`, what was expected, the line with a
/// caret under the place, and the nearest command if one is close.
///
/// ```
/// let error = goose_game::Gameplay::new().parse("move Pippo 4, x").unwrap_err();
/// assert_eq!(error.column(), 15);
/// assert!(error.to_string().starts_with("can you repeat please?\nexpected a whole number"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("can you repeat please?\n{explanation}")]
pub struct ParseError {
    column: usize,
    explanation: String,
}

/// How many characters of the line are shown on each side of the caret.
const CONTEXT: usize = 32;

impl ParseError {
    /// `offset` is in bytes.
    pub(super) fn new(line: &str, offset: usize, expected: &str, suggestion: Option<&str>) -> Self {
        let (before, after) = line.split_at(offset);
        let shown_before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", printable(&before[cut..])),
            None => printable(before).into_owned(),
        };
        let shown_after = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}...", printable(&after[..cut])),
            None => printable(after).into_owned(),
        };
        let indent = " ".repeat(shown_before.width());
        let shown = format!("{shown_before}{shown_after}");
        let mut explanation = format!("expected {expected}\n  {}\n  {indent}^", shown.trim_end());
        if let Some(command) = suggestion {
            explanation += &format!("\ndid you mean `{command}`?");
        }
        Self { column: before.chars().count() + 1, explanation }
    }

    /// Where the line stopped making sense, in characters counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

impl From<&LineError> for ParseError {
    fn from(error: &LineError) -> Self {
        let column = match *error {
            LineError::TooLong { .. } | LineError::TerminalNotUtf8 => 1,
            LineError::NotUtf8 { column, .. } => column,
        };
        Self { column, explanation: error.to_string() }
    }
}

/// The grammar's own error: where it stuck, and what it wanted there.
#[derive(Debug)]
pub(super) struct Stuck<'a> {
    pub(super) at: &'a str,
    pub(super) expected: &'static str,
}

pub(super) type Parsed<'a, T> = nom::IResult<&'a str, T, Stuck<'a>>;

impl<'a> nom::error::ParseError<&'a str> for Stuck<'a> {
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self { at, expected: "something else" }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub(super) fn stuck<'a>(expected: &'static str, at: &'a str) -> nom::Err<Stuck<'a>> {
    nom::Err::Failure(Stuck { at, expected })
}

/// Runs `parser`, and blames a mismatch on the lack of `what`. A failure with a cause of its own keeps it.
#[inline]
pub(super) fn expect<'a, T>(
    what: &'static str,
    input: &'a str,
    mut parser: impl nom::Parser<&'a str, Output = T, Error = Stuck<'a>>,
) -> Parsed<'a, T> {
    parser.parse(input).map_err(|error| match error {
        nom::Err::Failure(_) => error,
        nom::Err::Error(_) | nom::Err::Incomplete(_) => stuck(what, input),
    })
}
