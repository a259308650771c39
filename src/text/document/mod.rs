//! Reads a TOML file tolerantly, and keeps each value's line for the messages about it.

mod fault;
mod quotation;
mod section;
mod straighten;
mod syntax;

use toml::de::DeTable;

pub(crate) use fault::Fault;
pub(crate) use section::{Section, Value};

use super::{Lines, without_direction_marks};
use straighten::{Straightened, straightened};

/// The largest save has about 61,000 signs of punctuation. The parser takes up to a kilobyte for each, so without
/// this limit a file of empty tables would take gigabytes.
const MOST_PUNCTUATION: usize = 100_000;

/// The text of a TOML file, decoded and rid of what word processors do to it.
pub(crate) struct Document(Straightened);

impl Document {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        // UTF-16 grows by at most half when it becomes UTF-8, so no line meets this limit.
        let mut lines = Lines::new(bytes, 2 * bytes.len());
        let mut text = String::with_capacity(bytes.len());
        let mut line = 1;
        while let Ok(Some(content)) = lines.next(|| ()) {
            text += content.map_err(|error| Fault { line, cause: error.to_string() })?;
            text.push('\n');
            line += 1;
        }
        Ok(Self(straightened(&without_direction_marks(&text))))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0.text
    }

    /// Parses the document and hands its top table to `read`.
    pub(crate) fn read<T>(&self, read: impl FnOnce(Section<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
        if self.0.punctuation > MOST_PUNCTUATION {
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
