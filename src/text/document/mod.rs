//! Reads a TOML file tolerantly, and keeps each value's line for the messages about it.

mod quotation;
mod section;
mod straighten;
mod syntax;

use toml::de::DeTable;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

pub(crate) use section::{Section, Value};

use super::{decoded, without_direction_marks};
use straighten::straightened;

/// The largest save has about 61,000 signs of punctuation. The parser takes up to a kilobyte for each, so without
/// this limit a file of empty tables would take gigabytes.
const MOST_PUNCTUATION: usize = 100_000;

/// What is wrong with a file, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {cause}")]
pub(crate) struct Fault {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

/// A byte of a file. Its line is counted only for a message.
#[derive(Clone, Copy)]
struct Place<'a> {
    text: &'a str,
    offset: usize,
}

impl Place<'_> {
    fn fault(self, cause: impl Into<String>) -> Fault {
        Fault { line: self.line(), cause: cause.into() }
    }

    fn line(self) -> usize {
        // The text always ends in a newline, which belongs to the last line.
        let before = &self.text.as_bytes()[..self.offset.min(self.text.len().saturating_sub(1))];
        memchr::memchr_iter(b'\n', before).count() + 1
    }
}

/// The text of a TOML file, decoded and rid of what word processors do to it.
pub(crate) struct Document(String);

impl Document {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        let text = decoded(bytes).map_err(|(line, error)| Fault { line, cause: error.to_string() })?;
        Ok(Self(straightened(&without_direction_marks(&text))))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    fn punctuation(&self) -> usize {
        use TokenKind::{Comma, Dot, Equals, LeftCurlyBracket, LeftSquareBracket};
        let kinds = Source::new(&self.0).lex().map(|token| token.kind());
        kinds
            .filter(|kind| matches!(kind, LeftSquareBracket | LeftCurlyBracket | Comma | Dot | Equals))
            .count()
    }

    /// Parses the document and hands its top table to `read`.
    pub(crate) fn read<T>(&self, read: impl FnOnce(Section<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
        if self.punctuation() > MOST_PUNCTUATION {
            let cause = "this file has far more keys and values than any board or save".into();
            return Err(Fault { line: 1, cause });
        }
        let error = match DeTable::parse(self.text()) {
            Ok(top) => return read(Section::top(top.get_ref(), self.text())),
            Err(error) => error,
        };
        // Only `read` knows whether `again = yes` lacks quotes or needs another word, so it is given the file with
        // such values quoted. If it takes that, the quotes were all that was missing.
        let quoted = syntax::with_bare_values_quoted(self.text());
        let top = DeTable::parse(&quoted).map_err(|error| syntax::explained(&quoted, &error))?;
        read(Section::top(top.get_ref(), &quoted))?;
        Err(syntax::place_of(self.text(), &error).fault(syntax::NEEDS_QUOTES))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_tables_is_refused_before_it_is_parsed() {
        let read = |text: String| Document::decode(text.as_bytes()).unwrap().read(|_| Ok(()));
        assert!(
            read(format!("x = [{}]", "{a=1},".repeat(40_000))).unwrap_err().cause.contains("far more keys")
        );
        assert_eq!(read(format!("# {0}\nx = '{0}'", "{a=1},".repeat(40_000))), Ok(()));
    }

    #[test]
    fn a_quoted_name_reads_back() {
        for name in ["A \"B\" \\ “C” 'D' #E", "'\"\"\"\"\"\"A", "\"A'''B", "A\\'", "A\"'\""] {
            let text = format!("name = {}\nKEY = 1", toml::Value::from(name));
            let read = |top: Section<'_>| top.require("key").and(top.require("name"))?.name();
            assert_eq!(Document::decode(text.as_bytes()).unwrap().read(read).unwrap().as_str(), name);
        }
    }
}
