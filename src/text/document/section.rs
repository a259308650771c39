//! The tables and values of a parsed file. Each is read as what its key takes, or else says what that is.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Fault, Place};
use crate::text::{Name, excerpt, is_blank, is_control, listed, nearest, words};

#[derive(Clone, Copy)]
pub(crate) struct Section<'a> {
    entries: &'a DeTable<'a>,
    place: Place<'a>,
}

impl<'a> Section<'a> {
    /// The top table of the file `text`.
    pub(super) fn top(entries: &'a DeTable<'a>, text: &'a str) -> Self {
        Self { entries, place: Place { text, offset: 0 } }
    }

    pub(crate) fn fault(self, cause: impl Into<String>) -> Fault {
        self.place.fault(cause)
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
    pub(crate) fn tables(self, key: &'static str) -> Result<Vec<Section<'a>>, Fault> {
        if let Some(value) = self.get(key)
            && !value.value.is_array()
        {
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
        self.place.fault(cause)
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
        let length = text.chars().count();
        if length == 0 {
            return Err(self.fault(format!("`{key}` is empty; write something, or leave the key out")));
        }
        if length > most_chars {
            return Err(
                self.fault(format!("`{key}` has at most {most_chars} characters, and this one has {length}"))
            );
        }
        if let Some(control) = text.chars().find(|&c| c != '\n' && is_control(c)) {
            let code = u32::from(control);
            return Err(self.fault(format!("`{key}` cannot hold the control character U+{code:04X}")));
        }
        Ok(text)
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

    pub(crate) fn table(self) -> Result<Section<'a>, Fault> {
        let entries = self.value.as_table().ok_or_else(|| self.expected("a table"))?;
        Ok(Section { entries, place: self.place })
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
