//! Some lines that may be one question.

use super::choices::{Listing, Run};
use super::parts::Part;
use crate::questions::label::{bulleted, numbered};
use crate::questions::line::LineKind;
use crate::questions::list::PICTURE;
use crate::questions::marks::Choice;
use crate::questions::vocabulary::{asks, ends_a_sentence};

pub(super) struct Block<'a> {
    pub(super) first: Part<'a>,
    /// Whether a number or a word such as `Q:` stands before it.
    pub(super) is_labelled: bool,
    pub(super) number: Option<usize>,
    /// The lines of the question itself.
    pub(super) stem: Vec<String>,
    pub(super) choices: Vec<Choice>,
    pub(super) listing: Listing,
    /// The lines of choices that may yet turn out to be a list within the question.
    pub(super) items: Vec<&'a str>,
    /// What the lines under it and the answer key say is right.
    pub(super) keys: Vec<String>,
    pub(super) alternatives: Vec<&'a str>,
    pub(super) wrong: Vec<&'a str>,
    pub(super) is_in_answer_key: bool,
    /// Whether the lines above that belong to it have been joined to it.
    pub(super) is_complete: bool,
    /// How many parts it accounts for.
    pub(super) parts: usize,
}

impl<'a> Block<'a> {
    pub(super) fn new(first: Part<'a>, is_counted: bool) -> Self {
        let is_code = first.line.kind == LineKind::Code;
        let text = bulleted(first.text).filter(|_| !is_code).map_or(first.text, |(_, rest)| rest);
        let label = numbered(text).filter(|label| !is_code && (label.has_word || is_counted));
        let text = label.map_or(text, |label| label.rest);
        Self {
            first,
            is_labelled: label.is_some() || first.bare_number.is_some(),
            number: label.and_then(|label| label.number).or(first.bare_number),
            stem: Vec::from_iter((!text.is_empty()).then(|| text.into())),
            choices: Vec::new(),
            listing: Listing::Bullets,
            items: Vec::new(),
            keys: Vec::new(),
            alternatives: Vec::new(),
            wrong: Vec::new(),
            is_in_answer_key: false,
            is_complete: false,
            parts: 1,
        }
    }

    pub(super) fn last_line(&self) -> &str {
        self.stem.last().map_or("", String::as_str)
    }

    pub(super) fn asks(&self) -> bool {
        self.stem.iter().any(|line| asks(line))
    }

    pub(super) fn begins_question(&self) -> bool {
        self.is_labelled || self.first.line.kind == LineKind::Heading && self.asks()
    }

    pub(super) fn has_sure_choices(&self) -> bool {
        !self.choices.is_empty() && self.items.is_empty()
    }

    /// Whether nothing shows yet that it is a question.
    pub(super) fn is_bare(&self) -> bool {
        !self.is_complete && self.keys.is_empty() && !self.has_sure_choices()
    }

    /// Whether the `next` line is more of this question, even if neither choices nor an answer follow.
    pub(super) fn goes_on_in(&self, next: &Self) -> bool {
        let last = self.last_line();
        if self.stem.is_empty() {
            return next.number.is_none();
        }
        if next.is_labelled || next.first.line.kind == LineKind::Heading || !self.choices.is_empty() {
            return false;
        }
        let is_material =
            next.first.line.kind == LineKind::Code || next.first.text.chars().all(|c| c == PICTURE);
        let is_near = !next.first.after_gap && bulleted(next.first.text).is_none();
        let is_wrapped =
            !ends_a_sentence(last) && last.len() >= 40 && next.first.text.starts_with(char::is_lowercase);
        let leads_on = self.is_labelled && !self.asks() && (next.asks() || last.ends_with(':'));
        is_material && (self.is_labelled || self.asks()) || is_near && (is_wrapped || leads_on)
    }

    /// Takes in the `next` block. What it has beyond its lines, this one has not.
    pub(super) fn append(&mut self, mut next: Self) {
        self.unlist();
        let mut lines = next.stem.drain(..);
        if let Some(last) = self.stem.last_mut()
            && !ends_a_sentence(last)
            && last.len() >= 40
            && next.first.line.kind == LineKind::Plain
            && next.first.text.starts_with(char::is_lowercase)
        {
            last.extend(lines.next().map(|line| format!(" {line}")));
        }
        self.stem.extend(lines);
        let Self { first, is_labelled, number, .. } = *self;
        let (stem, parts) = (std::mem::take(&mut self.stem), self.parts + next.parts);
        *self = Self { first, is_labelled, number, stem, parts, ..next };
    }

    pub(super) fn take(&mut self, run: Run, parts: &[Part<'a>]) {
        self.unlist();
        if matches!(run.listing, Listing::Bullets | Listing::Numbers) {
            self.items = parts.iter().map(|part| part.text).collect();
        }
        (self.choices, self.listing) = (run.choices, run.listing);
        self.parts += parts.len();
    }

    pub(super) fn take_listed(&mut self, texts: impl Iterator<Item = &'a str>) {
        self.choices = texts.take(26).map(|text| Choice::new(text, Vec::new())).collect();
    }

    /// Makes what seemed to be choices a part of the question.
    pub(super) fn unlist(&mut self) {
        self.stem.extend(self.items.drain(..).map(String::from));
        self.choices.clear();
    }

    /// A line to write on is no answer.
    pub(super) fn answer_with(&mut self, answer: &str) {
        if !answer.chars().all(|c| matches!(c, '_' | '.' | '…' | ' ')) {
            self.keys.push(answer.trim().into());
        }
    }
}
