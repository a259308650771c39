//! Why a line could not be read. The words for it are in `words/unreadable.rs`.

use nom::error::ErrorKind;

use crate::text::{Language, LineError, is_blank};

/// A line that is not a command. It displays as `can you repeat please?`, what was expected, the line with a
/// caret under the place, and what to type instead if something is close.
///
/// ```
/// let error = goose_game::Gameplay::new().parse("move Pippo 4, x").unwrap_err();
/// assert_eq!(error.column(), 15);
/// assert!(error.to_string().starts_with("can you repeat please?\nexpected a whole number"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(pub(crate) Unreadable, pub(crate) Language);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// The line never became text.
    Line(LineError),
    /// The grammar wanted something else from the byte `offset` of `line` on.
    Grammar { expected: Expected, line: String, offset: usize, suggestion: Option<String> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Command,
    PlayerOrComputer,
    PlayerKeyword,
    To,
    Game,
    Name,
    ClosingQuote,
    SpaceBetweenNames,
    TwoNamesAtMost,
    Number,
    Separator,
    Square,
    Field,
    Level,
    File,
    Answer,
    End,
}

impl ParseError {
    pub(crate) fn in_language(self, language: Language) -> Self {
        Self(self.0, language)
    }

    /// Where the line stopped making sense, in characters counted from 1.
    pub fn column(&self) -> usize {
        match &self.0 {
            Unreadable::Grammar { line, offset, .. } => line[..*offset].chars().count() + 1,
            Unreadable::Line(LineError::NotUtf8 { column, .. }) => *column,
            Unreadable::Line(_) => 1,
        }
    }
}

impl std::error::Error for ParseError {}

impl From<&LineError> for ParseError {
    fn from(error: &LineError) -> Self {
        Unreadable::Line(error.clone()).into()
    }
}

impl From<Unreadable> for ParseError {
    fn from(cause: Unreadable) -> Self {
        Self(cause, Language::default())
    }
}

/// The grammar's own error: what is left of the line where it stuck, and what it wanted there.
#[derive(Debug)]
pub(super) struct Stuck<'a> {
    pub(super) at: &'a str,
    pub(super) expected: Expected,
}

pub(super) type Parsed<'a, T> = nom::IResult<&'a str, T, Stuck<'a>>;

impl<'a> nom::error::ParseError<&'a str> for Stuck<'a> {
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self { at, expected: Expected::Command }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// This parser does not fit, though another may.
pub(super) fn mismatch(at: &str) -> nom::Err<Stuck<'_>> {
    nom::Err::Error(Stuck { at, expected: Expected::Command })
}

/// No parser can fit.
pub(super) fn stuck(expected: Expected, at: &str) -> nom::Err<Stuck<'_>> {
    nom::Err::Failure(Stuck { at: at.trim_start_matches(is_blank), expected })
}

/// `parser`, with a mismatch made final and put down to the lack of `what`. A failure keeps its own cause.
pub(super) fn expect<'a, T>(
    what: Expected,
    mut parser: impl nom::Parser<&'a str, Output = T, Error = Stuck<'a>>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(nom::Err::Error(_)) => Err(stuck(what, input)),
        parsed => parsed,
    }
}
