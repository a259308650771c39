//! Cuts a line that holds a question together with its choices or its answer.

use super::choices::lettered_row;
use crate::questions::heading::announces_answer;
use crate::questions::label::{after_letter, numbered};
use crate::questions::line::{Line, LineKind};
use crate::questions::vocabulary::asks;

/// A line, or a piece of one.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub(super) line: &'a Line,
    pub(super) text: &'a str,
    pub(super) after_gap: bool,
    /// What stood before it, in a list whose numbers have no full stop.
    pub(super) bare_number: Option<usize>,
}

pub(super) fn of(lines: &[Line]) -> Vec<Part<'_>> {
    let mut parts: Vec<Part<'_>> = lines.iter().flat_map(of_line).collect();
    let mut counted = Vec::new();
    for part in &mut parts {
        let (number, rest) = part.text.split_once(' ').unwrap_or_default();
        if number.parse() == Ok(counted.len() + 1)
            && rest.starts_with(char::is_uppercase)
            && rest.contains(' ')
        {
            counted.push((part, rest));
        }
    }
    if counted.len() > 1 {
        for ((part, rest), number) in counted.into_iter().zip(1..) {
            (part.text, part.bare_number) = (rest, Some(number));
        }
    }
    parts
}

fn of_line(line: &Line) -> Vec<Part<'_>> {
    let mut texts = vec![line.text.as_str()];
    if line.kind != LineKind::Code {
        let is_choice = (0..6).any(|place| after_letter(&line.text, place).is_some());
        let (stem, rest) =
            if is_choice { None } else { split_choices(&line.text) }.unwrap_or(("", &line.text));
        let (rest, answer) = split_answer(rest, is_choice || !stem.is_empty()).unwrap_or((rest, ""));
        texts = vec![stem, rest, answer];
        texts.retain(|text| !text.is_empty());
    }
    let part =
        |(index, text)| Part { line, text, after_gap: line.after_gap && index == 0, bare_number: None };
    texts.into_iter().enumerate().map(part).collect()
}

/// `Which is red? a) Mars b) Venus`.
fn split_choices(text: &str) -> Option<(&str, &str)> {
    let spaces = text.match_indices([' ', '\n']).map(|(at, _)| (&text[..at], &text[at + 1..]));
    spaces.filter(|(_, rest)| after_letter(rest, 0).is_some()).take(3).find(|&(stem, row)| {
        let is_ended = stem.ends_with(['?', ':', '.', '_', ')', '!']);
        let is_only_label = !stem.contains(char::is_alphanumeric)
            || numbered(stem).is_some_and(|label| label.rest.is_empty());
        !is_only_label
            && (is_ended || !asks(row))
            && lettered_row(row, 0).len() >= if is_ended { 2 } else { 3 }
    })
}

/// `Which is red? Answer: Mars`. "Choose the right answer: …" has none.
fn split_answer(text: &str, has_choices: bool) -> Option<(&str, &str)> {
    text.match_indices(':').take(8).find_map(|(colon, _)| {
        let spaces = text[..colon].trim_end().rmatch_indices([' ', '\n']).take(3).map(|(at, _)| at);
        let cut = |at: usize| {
            let (before, label) =
                (text[..at].trim_end_matches([' ', '-', '–', '—', '|']), &text[at + 1..colon]);
            let is_enclosed = label.starts_with(['(', '[']);
            let is_set_off = is_enclosed || before.len() < at || before.ends_with(['?', '.', '!', ')', '_']);
            let is_label = announces_answer(label) || label == "A" && !has_choices && asks(before);
            let follows_text = before.contains(' ') || asks(before);
            let is_answer = is_label && follows_text && colon + 1 < text.len() && !text.ends_with('?');
            let answer =
                if is_enclosed { text[at + 2..].trim_end_matches([')', ']']) } else { &text[at + 1..] };
            (is_answer && (is_set_off || has_choices && label.starts_with(char::is_uppercase)))
                .then_some((before, answer))
        };
        spaces.filter_map(cut).last()
    })
}
