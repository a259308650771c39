//! Reads a TOML file tolerantly, and keeps each value's line for the messages about it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{
    Lines, Name, closing_quotes, excerpt, is_blank, is_control, listed, nearest, printable,
    without_direction_marks, words,
};

/// What is wrong with a file, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {cause}")]
pub(crate) struct Fault {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

/// The text of a TOML file, decoded and rid of what word processors do to it.
pub(crate) struct Document {
    text: String,
    /// How many brackets, commas, dots and equals signs it has outside strings and comments.
    punctuation: usize,
}

/// The largest save has about 50,000 such signs. The parser takes up to a kilobyte for each, so without this
/// limit a file of empty tables would take gigabytes.
const MOST_PUNCTUATION: usize = 60_000;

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
        Ok(straightened(&without_direction_marks(&text)))
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Parses the document and hands its top table to `read`.
    pub(crate) fn read<T>(&self, read: impl FnOnce(Table<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
        let place = Place { text: &self.text, offset: 0 };
        if self.punctuation > MOST_PUNCTUATION {
            return Err(place.fault("this file has far more keys and values than any board or save".into()));
        }
        let top = DeTable::parse(&self.text).map_err(|error| {
            let place = Place { offset: error.span().map_or(0, |span| span.start), ..place };
            let (before, after) = self.text.split_at_checked(place.offset).unwrap_or_default();
            if before.trim_end_matches(' ').ends_with('=') && after.starts_with(char::is_alphabetic) {
                return place.fault("text needs quotes around it, as in `name = \"The Bridge\"`".into());
            }
            if before.rsplit('\n').next().is_some_and(|line| line.ends_with('"') || line.ends_with("\" "))
                && after.starts_with(char::is_alphanumeric)
            {
                return place.fault(
                    "a text with quotes in it goes between three apostrophes: `'''Say \"quack\"'''`".into(),
                );
            }
            place.fault(format!("this is not valid TOML: {}", printable(error.message())))
        })?;
        read(Table { entries: top.get_ref(), place })
    }
}

/// Outside strings and comments: curly quotes become straight, odd spaces and dashes plain, and letters lower
/// case.
fn straightened(text: &str) -> Document {
    let mut punctuation = 0;
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let verbatim = if c == '#' {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(fence) = ["\"\"\"", "'''"].into_iter().find(|fence| rest.starts_with(fence)) {
            long_string_end(rest, fence)
        } else {
            0
        };
        if verbatim > 0 {
            plain += &rest[..verbatim];
            rest = &rest[verbatim..];
            continue;
        }
        rest = &rest[c.len_utf8()..];
        punctuation += usize::from(matches!(c, '[' | '{' | ',' | '.' | '='));
        match closing_quotes(c) {
            Some(closers) => rest = copy_string(rest, closers, &mut plain),
            None if c != '\n' && is_blank(c) => plain.push(' '),
            None if matches!(c, '−' | '–') => plain.push('-'),
            None => plain.push(c.to_ascii_lowercase()),
        }
    }
    Document { text: plain, punctuation }
}

/// The length of the string that `text` begins with, between triple quotes.
fn long_string_end(text: &str, fence: &str) -> usize {
    let mut escaped = false;
    for (at, c) in text.char_indices().skip(fence.len()) {
        if !escaped && text[at..].starts_with(fence) {
            // The string itself may end in quotes.
            return text.len() - text[at..].trim_start_matches(c).len();
        }
        escaped = !escaped && c == '\\' && fence.starts_with('"');
    }
    text.len()
}

/// Copies a one-line string whose opening quote has been read, and returns what follows it.
fn copy_string<'a>(text: &'a str, closers: &[char], plain: &mut String) -> &'a str {
    let quote = if closers.contains(&'"') { '"' } else { '\'' };
    plain.push(quote);
    let mut escaped = false;
    for (at, c) in text.char_indices() {
        if c == '\n' {
            return &text[at..];
        }
        if !escaped && closers.contains(&c) {
            plain.push(quote);
            return &text[at + c.len_utf8()..];
        }
        escaped = !escaped && c == '\\' && quote == '"';
        plain.push(c);
    }
    ""
}

#[derive(Clone, Copy)]
struct Place<'a> {
    text: &'a str,
    offset: usize,
}

impl Place<'_> {
    fn fault(self, cause: String) -> Fault {
        Fault { line: self.line(), cause }
    }

    fn line(self) -> usize {
        // The text always ends in a newline, which belongs to the last line.
        let before = &self.text.as_bytes()[..self.offset.min(self.text.len().saturating_sub(1))];
        memchr::memchr_iter(b'\n', before).count() + 1
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    entries: &'a DeTable<'a>,
    place: Place<'a>,
}

impl<'a> Table<'a> {
    pub(crate) fn fault(self, cause: impl Into<String>) -> Fault {
        self.place.fault(cause.into())
    }

    pub(crate) fn line(self) -> usize {
        self.place.line()
    }

    /// Refuses the first key that is not among `known`.
    pub(crate) fn allow_only(self, known: &[&str]) -> Result<(), Fault> {
        let unknown = self.entries.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let advice = match nearest(key.get_ref(), known.iter().copied()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("the keys here are {}", listed(known, "and")),
        };
        let place = Place { offset: key.span().start, ..self.place };
        Err(place.fault(format!("unknown key `{}`; {advice}", excerpt(key.get_ref()))))
    }

    pub(crate) fn get(self, key: &'static str) -> Option<Value<'a>> {
        self.entries.get(key).map(|value| Value::new(key, value, self.place.text))
    }

    pub(crate) fn require(self, key: &'static str) -> Result<Value<'a>, Fault> {
        self.get(key).ok_or_else(|| self.fault(format!("`{key}` is missing")))
    }

    /// The value of `key` as `read` takes it, if the key is there.
    pub(crate) fn optional<T>(
        self,
        key: &'static str,
        read: impl FnOnce(Value<'a>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.get(key).map(read).transpose()
    }

    /// The items of the list under `key`, as `read` takes them; none if the key is not there.
    pub(crate) fn each<T>(
        self,
        key: &'static str,
        read: impl Fn(Value<'a>) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        self.optional(key, Value::list)?.into_iter().flatten().map(read).collect()
    }

    /// The tables written as `[[key]]`.
    pub(crate) fn tables(self, key: &'static str) -> Result<Vec<Table<'a>>, Fault> {
        if let Some(value) = self.get(key).filter(|value| !value.value.is_array()) {
            return Err(
                value.fault(format!("write each {key} under its own `[[{key}]]`, with double brackets"))
            );
        }
        self.each(key, Value::table)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    key: &'static str,
    value: &'a DeValue<'a>,
    place: Place<'a>,
}

impl<'a> Value<'a> {
    fn new(key: &'static str, value: &'a Spanned<DeValue<'a>>, text: &'a str) -> Self {
        Self { key, value: value.get_ref(), place: Place { text, offset: value.span().start } }
    }

    pub(crate) fn fault(self, cause: impl Into<String>) -> Fault {
        self.place.fault(cause.into())
    }

    pub(crate) fn line(self) -> usize {
        self.place.line()
    }

    fn expected(self, wanted: impl Display) -> Fault {
        let found = match self.value {
            DeValue::String(text) => format!("\"{}\"", excerpt(text)),
            DeValue::Integer(number) => excerpt(&number.to_string()),
            DeValue::Float(number) => excerpt(number.as_str()),
            DeValue::Boolean(truth) => truth.to_string(),
            DeValue::Datetime(_) => "a date".into(),
            DeValue::Array(_) => "a list".into(),
            DeValue::Table(_) => "a table".into(),
        };
        self.fault(format!("`{}` must be {wanted}, not {found}", self.key))
    }

    pub(crate) fn number<T>(self, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.number_as("a whole number", range)
    }

    /// As [`Self::number`], with `what` naming the thing that it counts in the message.
    pub(crate) fn number_as<T>(self, what: &str, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        (self.value.as_integer())
            .and_then(|number| i128::from_str_radix(number.as_str(), number.radix()).ok())
            .and_then(|number| T::try_from(number).ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.expected(format_args!("{what} from {} to {}", range.start(), range.end())))
    }

    pub(crate) fn flag(self) -> Result<bool, Fault> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub(crate) fn text(self) -> Result<&'a str, Fault> {
        self.value.as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub(crate) fn name(self) -> Result<Name, Fault> {
        Name::stored(self.text()?).map_err(|error| self.fault(error.to_string()))
    }

    /// Text of at most `most_chars`, on one line.
    pub(crate) fn sentences(self, most_chars: usize) -> Result<String, Fault> {
        Ok(words(&self.paragraphs(most_chars)?).collect::<Vec<_>>().join(" "))
    }

    /// As [`Self::sentences`], where a number, `true` and `false` may go without quotes.
    pub(crate) fn sentences_or_number(self, most_chars: usize) -> Result<String, Fault> {
        match self.value {
            DeValue::Integer(number) => self.checked(&number.to_string(), most_chars),
            DeValue::Float(number) => self.checked(number.as_str(), most_chars),
            DeValue::Boolean(truth) => Ok(truth.to_string()),
            _ => self.sentences(most_chars),
        }
    }

    /// Text of at most `most_chars`, which keeps its line breaks.
    pub(crate) fn paragraphs(self, most_chars: usize) -> Result<String, Fault> {
        self.checked(self.text()?, most_chars)
    }

    fn checked(self, written: &str, most_chars: usize) -> Result<String, Fault> {
        let lines = written.trim_matches(is_blank).lines();
        let text = lines.map(|line| words(line).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join("\n");
        let key = self.key;
        match (text.chars().count(), text.chars().find(|&c| c != '\n' && is_control(c))) {
            (0, _) => Err(self.fault(format!("`{key}` is empty; write something, or leave the key out"))),
            (length, _) if length > most_chars => {
                Err(self
                    .fault(format!("`{key}` has at most {most_chars} characters, and this one has {length}")))
            }
            (_, Some(c)) => {
                Err(self.fault(format!("`{key}` cannot hold the control character U+{:04X}", u32::from(c))))
            }
            _ => Ok(text),
        }
    }

    /// The variant of an enum that this names, in any letter case.
    pub(crate) fn choice<T: DeserializeOwned>(self) -> Result<T, Fault> {
        let variant = |word| T::deserialize(StrDeserializer::<Variants>::new(word));
        let written = self.value.as_str().unwrap_or_default().trim_matches(is_blank);
        variant(written).or_else(|Variants(all)| {
            let meant = all.iter().find(|word| word.eq_ignore_ascii_case(written));
            (meant.and_then(|word| variant(word).ok()))
                .ok_or_else(|| self.expected(listed(all.iter().map(|word| format!("\"{word}\"")), "or")))
        })
    }

    pub(crate) fn list(self) -> Result<Vec<Value<'a>>, Fault> {
        let items = self.value.as_array().ok_or_else(|| self.expected("a list in square brackets"))?;
        Ok(items.iter().map(|item| Value::new(self.key, item, self.place.text)).collect())
    }

    /// The items of a list, or else this value alone.
    pub(crate) fn one_or_many(self) -> Vec<Value<'a>> {
        if self.value.is_array() { self.list().unwrap_or_default() } else { vec![self] }
    }

    pub(crate) fn table(self) -> Result<Table<'a>, Fault> {
        let entries = self.value.as_table().ok_or_else(|| self.expected("a table"))?;
        Ok(Table { entries, place: self.place })
    }
}

/// The words that an enum would have taken, which serde reports on meeting another.
#[derive(Debug, thiserror::Error)]
#[error("not one of {0:?}")]
struct Variants(&'static [&'static str]);

impl serde::de::Error for Variants {
    fn custom<T: Display>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_text_outside_strings_and_comments_is_straightened() {
        let straightened = |text| straightened(text).text;
        assert_eq!(straightened("Trap\u{A0}= TRUE # It’s A\n"), "trap = true # It’s A\n");
        assert_eq!(straightened("name = “Ann’s # Inn”\n"), "name = \"Ann’s # Inn\"\n");
        assert_eq!(straightened("name = \"The “Old\\\" Inn”\"\n"), "name = \"The “Old\\\" Inn”\"\n");
        assert_eq!(straightened("name = '''A\n'B'''\nX"), "name = '''A\n'B'''\nx");
    }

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
            let read = |top: Table<'_>| top.require("key").and(top.require("name"))?.name();
            assert_eq!(Document::decode(text.as_bytes()).unwrap().read(read).unwrap().as_str(), name);
        }
    }
}
