//! A question on each line, which lettered choices and a line such as `ANSWER: B` may follow, as in Aiken's format.

use super::MAX_ROWS;
use super::fault::{ListError, RowFault};
use super::heading::{Heading, heading};
use super::key::chosen;
use super::list::{ListLayout, QuestionList, checked, tidy};
use super::table::{ends_a_sentence, most, shortened};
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
    let blocks = blocks(rest);
    let is_numbered = most(&blocks, |block| unnumbered(&block.line.text).is_some());
    let is_answered = most(&blocks, |block| !block.is_bare());
    for block in blocks {
        let text = &block.line.text;
        let ask = match unnumbered(text) {
            Some(ask) if is_numbered => ask,
            _ => text,
        };
        let question = if labelled_answer(ask).is_some() {
            Err(RowFault::NoQuestion)
        } else if is_answered && block.is_bare() && !ends_a_sentence(text) && ask == text {
            Err(RowFault::Title)
        } else {
            block.question(ask)
        };
        list.add(block.line.number, text, question);
    }
    list
}

/// A question's line, and what follows it.
struct Block<'a> {
    line: &'a Line,
    choices: Vec<Choice<'a>>,
    answer: Option<&'a str>,
}

struct Choice<'a> {
    text: &'a str,
    /// By a star or a tick, as the right one.
    is_marked: bool,
}

fn blocks(mut rest: &[Line]) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    while let [line, others @ ..] = rest {
        let choices = choices(others);
        rest = &others[choices.len()..];
        let answer = rest.first().and_then(|line| labelled_answer(&line.text));
        if answer.is_some() {
            rest = &rest[1..];
        }
        blocks.push(Block { line, choices, answer });
    }
    blocks
}

impl Block<'_> {
    fn is_bare(&self) -> bool {
        self.choices.is_empty() && self.answer.is_none()
    }

    fn question(&self, ask: &str) -> Result<Question, RowFault> {
        let choices: Vec<String> = self.choices.iter().map(|choice| choice.text.into()).collect();
        let Some(answer) = self.answer else {
            let marked = self.choices.iter().filter(|choice| choice.is_marked);
            return checked(ask, &marked.map(|choice| choice.text.into()).collect::<Vec<_>>(), &choices);
        };
        // Some repeat the choice after its letter.
        let repeated = (0..choices.len()).find(|&place| lettered(answer, place) == Some(&choices[place]));
        let answers = match repeated {
            Some(place) => vec![choices[place].clone()],
            None => chosen(answer, &choices).unwrap_or_else(|| vec![answer.into()]),
        };
        checked(ask, &answers, &choices)
    }
}

/// The choices with which `lines` begin. One line alone may be a name, such as `A. Lincoln`.
fn choices(lines: &[Line]) -> Vec<Choice<'_>> {
    let placed = lines.iter().take(26).enumerate();
    let choices: Vec<_> = placed.map_while(|(place, line)| choice(&line.text, place)).collect();
    if choices.len() > 1 { choices } else { Vec::new() }
}

fn choice(line: &str, place: usize) -> Option<Choice<'_>> {
    let starred = line.strip_prefix('*');
    let text = lettered(starred.unwrap_or(line), place)?;
    let ticked = [" *", " ✓", " ✔", " ✔\u{FE0F}", " ✅"].into_iter().find_map(|mark| text.strip_suffix(mark));
    Some(Choice { text: ticked.unwrap_or(text), is_marked: starred.is_some() || ticked.is_some() })
}

/// What follows `B.`, `b)` or `(B)`, if the letter is that of the choice at `place`.
fn lettered(line: &str, place: usize) -> Option<&str> {
    let letter = char::from(b'a' + place as u8);
    let rest = line.trim_start_matches('(').strip_prefix([letter, letter.to_ascii_uppercase()])?;
    rest.strip_prefix(['.', ')']).map(str::trim_start)
}

/// What follows `ANSWER:`, `A:` or their like in another language.
pub(super) fn labelled_answer(line: &str) -> Option<&str> {
    let (label, answer) = line.split_once(':')?;
    let label = label.trim();
    let is_answer =
        matches!(heading(label), Heading::Answer | Heading::Correct) && label.matches(' ').count() < 2;
    (is_answer || label == "A" || label == "R").then_some(answer.trim())
}

/// What follows `12.`, `12)`, a bullet, `Q:` or `Question 12:`.
pub(super) fn unnumbered(line: &str) -> Option<&str> {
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
