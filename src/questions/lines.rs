//! A question on each line, which lettered choices and a line such as `ANSWER: B` may follow, as in Aiken's format.

use super::MAX_ROWS;
use super::fault::{ListError, RowFault};
use super::heading::{Heading, heading};
use super::key::chosen;
use super::list::{ListLayout, QuestionList, checked, tidy};
use super::table::{most, shortened};
use crate::goose::Question;

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

/// The lines that hold something.
pub(super) fn of(text: &str) -> Result<Vec<Line>, ListError> {
    let numbered = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
    let tidied = numbered.map(|(text, number)| Line { number, text: tidy(shortened(text)) });
    let lines: Vec<Line> = tidied.filter(|line| !line.text.is_empty()).take(MAX_ROWS + 1).collect();
    if lines.len() > MAX_ROWS { Err(ListError::TooMany) } else { Ok(lines) }
}

pub(super) fn have_lettered_choices(lines: &[Line]) -> bool {
    (1..lines.len()).any(|start| !choices(&lines[start..]).is_empty())
}

pub(super) fn read(lines: &[Line], layout: ListLayout) -> QuestionList {
    let mut list = QuestionList::new(layout);
    let mut rest = lines;
    if let [first, others @ ..] = lines
        && !first.text.contains(' ')
        && heading(&first.text) == Heading::Question
    {
        list.header_row = Some(first.number);
        rest = others;
    }
    let mut blocks = Vec::new();
    while let [first, others @ ..] = rest {
        let choices = choices(others);
        rest = &others[choices.len()..];
        let answer = rest.first().and_then(|line| labelled_answer(&line.text));
        if answer.is_some() {
            rest = &rest[1..];
        }
        blocks.push((first, choices, answer));
    }
    let is_numbered = most(&blocks, |(line, _, _)| unnumbered(&line.text).is_some());
    for (line, choices, answer) in blocks {
        let ask = match unnumbered(&line.text) {
            Some(ask) if is_numbered => ask,
            _ => &line.text,
        };
        list.add(line.number, &line.text, question(ask, &choices, answer));
    }
    list
}

fn question(ask: &str, choices: &[String], answer: Option<&str>) -> Result<Question, RowFault> {
    if labelled_answer(ask).is_some() {
        return Err(RowFault::NoQuestion);
    }
    let answers = match answer {
        // Some repeat the choice after its letter.
        Some(answer) => {
            match (0..choices.len()).find(|&place| lettered(answer, place) == Some(&choices[place])) {
                Some(place) => vec![choices[place].clone()],
                None => chosen(answer, choices).unwrap_or_else(|| vec![answer.into()]),
            }
        }
        None => Vec::new(),
    };
    checked(ask, &answers, choices)
}

/// The choices with which `lines` begin. One line alone may be a name, such as `A. Lincoln`.
fn choices(lines: &[Line]) -> Vec<String> {
    let texts = lines.iter().take(26).enumerate().map_while(|(place, line)| lettered(&line.text, place));
    let choices: Vec<String> = texts.map(str::to_owned).collect();
    if choices.len() > 1 { choices } else { Vec::new() }
}

/// What follows `B.`, `b)` or `(B)`, if the letter is that of the choice at `place`.
fn lettered(line: &str, place: usize) -> Option<&str> {
    let letter = char::from(b'a' + place as u8);
    let rest = line.trim_start_matches('(').strip_prefix([letter, letter.to_ascii_uppercase()])?;
    rest.strip_prefix(['.', ')']).map(str::trim_start)
}

/// What follows `ANSWER:`, `A:` or their like in another language.
fn labelled_answer(line: &str) -> Option<&str> {
    let (label, answer) = line.split_once(':')?;
    let label = label.trim();
    let is_answer =
        matches!(heading(label), Heading::Answer | Heading::Correct) && label.matches(' ').count() < 2;
    (is_answer || label == "A" || label == "R").then_some(answer.trim())
}

/// What follows `12.`, `12)`, a bullet, `Q:` or `Question 12:`.
fn unnumbered(line: &str) -> Option<&str> {
    if let Some((label, rest)) = line.split_once(':') {
        let word = label.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        if word == "Q" || !word.contains(' ') && heading(word) == Heading::Question {
            return Some(rest);
        }
    }
    let (mark, rest) = line.split_once(' ')?;
    is_list_mark(mark).then_some(rest)
}

pub(super) fn is_list_mark(mark: &str) -> bool {
    let is_number = |number: &str| number.parse::<u16>().is_ok();
    matches!(mark, "•" | "·" | "◦" | "▪" | "–" | "-" | "*" | "\u{F0B7}")
        || mark.trim_end_matches('-').strip_suffix(['.', ')']).is_some_and(is_number)
}
