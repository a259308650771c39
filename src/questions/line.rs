//! A line of a document, which knows which of its words are bold, underlined or highlighted.

use std::collections::BTreeMap;
use std::ops::Range;

use super::list::{one_line, shortened};
use crate::text::is_blank;

/// A stretch of text in one style.
#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    pub(super) text: String,
    /// A name for each way in which it stands out.
    pub(super) emphasis: Vec<String>,
}

pub(super) const BOLD: &str = "b";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LineKind {
    #[default]
    Plain,
    Heading,
    Code,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
    pub(super) kind: LineKind,
    pub(super) indent: usize,
    /// Whether an empty line or a rule stands before it.
    pub(super) after_gap: bool,
    spans: Vec<(Range<usize>, String)>,
}

impl Line {
    pub(super) fn new(number: usize, text: String) -> Self {
        Self { number, text, ..Self::default() }
    }

    /// One line, and another after each line break.
    pub(super) fn of_runs(number: usize, runs: &[Run]) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut line = Self::new(number, String::new());
        for run in runs {
            for (index, text) in shortened(&run.text).split('\n').enumerate() {
                if index > 0 {
                    lines.push(std::mem::replace(&mut line, Self::new(number, String::new())));
                }
                line.push(text, &run.emphasis);
            }
        }
        lines.push(line);
        for line in &mut lines {
            line.text.truncate(shortened(&line.text).trim_end().len());
        }
        lines
    }

    fn push(&mut self, text: &str, emphasis: &[String]) {
        if text.starts_with(is_blank) {
            self.push_space();
        }
        let start = self.text.len();
        self.text += &one_line(text);
        if self.text.len() > start && self.spans.len() < 1000 {
            self.spans.extend(emphasis.iter().map(|name| (start..self.text.len(), name.clone())));
        }
        if text.ends_with(is_blank) {
            self.push_space();
        }
    }

    fn push_space(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with(' ') {
            self.text.push(' ');
        }
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.push_space();
        let shift = self.text.len();
        self.text += &other.text;
        let shifted =
            |(span, name): &(Range<usize>, String)| (span.start + shift..span.end + shift, name.clone());
        self.spans.extend(other.spans.iter().map(shifted));
    }

    /// What covers most of `part`, which is a slice of its text.
    pub(super) fn emphasis_of(&self, part: &str) -> Vec<&str> {
        let start = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        let mut covered: BTreeMap<&str, usize> = BTreeMap::new();
        for (span, name) in &self.spans {
            *covered.entry(name).or_default() +=
                span.end.min(start + part.len()).saturating_sub(span.start.max(start));
        }
        covered.into_iter().filter(|&(_, bytes)| bytes * 2 > part.len()).map(|(name, _)| name).collect()
    }
}

/// Where text stands on its line. Written plainly, five squared would be 52.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Height {
    #[default]
    Plain,
    Raised,
    Lowered,
}

impl Height {
    /// By the word that Office, OpenDocument or HTML has for it.
    pub(super) fn named(name: &str) -> Self {
        match name.get(..3) {
            Some("sup") => Self::Raised,
            Some("sub") => Self::Lowered,
            _ => Self::Plain,
        }
    }

    pub(super) fn write(self, text: &str) -> String {
        const PLAIN: &str = "0123456789+-−=()n ";
        let mapped = |forms: &str| -> Option<String> {
            text.chars().map(|c| forms.chars().nth(PLAIN.chars().position(|plain| plain == c)?)).collect()
        };
        match self {
            Self::Plain => text.into(),
            Self::Lowered => mapped("₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ ").unwrap_or_else(|| text.into()),
            Self::Raised => mapped("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ ").unwrap_or_else(|| match text.trim() {
                "o" => text.replace('o', "º"),
                "st" | "nd" | "rd" | "th" | "e" | "er" | "re" | "ère" | "ème" | "de" | "ste" => text.into(),
                raised if !raised.contains(|c: char| c.is_ascii_alphanumeric()) => text.into(),
                raised if raised.len() == 1 => format!("^{text}"),
                raised => format!("^({raised})"),
            }),
        }
    }
}
