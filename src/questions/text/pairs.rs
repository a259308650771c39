//! Lines that seem to hold their own answers: `dog - perro`, `Capital of Peru? Lima`.

use std::collections::HashSet;

use crate::questions::fault::{Doubt, ListError};
use crate::questions::heading::{Heading, heading};
use crate::questions::label::unlisted;
use crate::questions::layouts::{Candidate, share};
use crate::questions::line::Line;
use crate::questions::list::ListLayout;
use crate::questions::table::Table;
use crate::questions::vocabulary::{ends_a_sentence, is_number, word_count, words};

/// These part any number of cells.
const SEPARATORS: [&str; 11] = ["::", "=>", "->", "→", "`", "~", "^", "@", "#", "*", "//"];
/// The first of these parts a question from its answer.
const JOINTS: [&str; 8] = [" = ", " – ", " — ", " - ", ": ", " / ", "=", ":"];

/// The lines in their pieces, by the way of parting them that suits the most.
pub(crate) fn candidate(lines: &[Line]) -> Result<Option<Candidate>, ListError> {
    let texts: Vec<&str> = lines.iter().map(|line| unlisted(&line.text)).collect();
    let by =
        |split: &dyn Fn(&str) -> Option<Vec<&str>>| texts.iter().map(|text| split(text)).collect::<Vec<_>>();
    let mut ways = Vec::from(SEPARATORS.map(|sign| by(&|text| separated(text, sign))));
    ways.push(by(&after_question));
    ways.extend(JOINTS.map(|sign| by(&|text| joined(text, sign))));
    ways.push(by(&in_brackets));
    // The same words before each line, such as "Translate:", are no questions.
    let count = |way: &Vec<Option<Vec<&str>>>| {
        way.iter().flatten().map(|cells| cells[0]).collect::<HashSet<_>>().len()
    };
    let Some(best) = ways.iter().rev().max_by_key(|way| count(way)).filter(|way| count(way) > 1) else {
        return Ok(None);
    };
    let mut table = Table::new(ListLayout::Pairs);
    for (index, line) in lines.iter().enumerate() {
        table.push(line.number, best[index].clone().unwrap_or_else(|| vec![texts[index]]))?;
    }
    Ok(Some(Candidate::doubtful(table, Doubt::TableOrLines, share(count(best), lines.len()))))
}

fn separated<'a>(text: &'a str, sign: &str) -> Option<Vec<&'a str>> {
    let cells: Vec<&str> = text.split(sign).map(str::trim).collect();
    // `3 * 4` and `2^3` are sums.
    let is_sum = matches!(sign, "*" | "^") && (text.contains(" * ") || cells[0].ends_with(char::is_numeric));
    (cells.len() > 1 && !cells[0].is_empty() && !cells[1].is_empty() && !is_sum && !text.ends_with('?'))
        .then_some(cells)
}

fn after_question(text: &str) -> Option<Vec<&str>> {
    let (ask, answer) = text.split_at(text.rfind('?')? + 1);
    let answer = answer
        .trim_start_matches([' ', ':', '=', '–', '—', '→'])
        .trim_start_matches("- ")
        .trim_start_matches("-> ");
    let answer = enclosed(answer).unwrap_or(answer);
    is_answer(answer).then(|| vec![ask, answer])
}

fn joined<'a>(text: &'a str, sign: &str) -> Option<Vec<&'a str>> {
    let (front, back) = text.split_once(sign)?;
    // `12 - 5` and `3:15` are no pairs, and `7 × 8 = 56` is one.
    let is_sum =
        front.ends_with(char::is_numeric) && back.starts_with(char::is_numeric) && !sign.contains('=');
    let is_equation =
        sign.contains('=') && !is_number(back.trim()) && !front.split(' ').any(|word| word.len() > 2);
    (!front.is_empty() && is_answer(back) && !is_sum && !is_equation && !text.ends_with('?'))
        .then(|| vec![front, back])
}

fn in_brackets(text: &str) -> Option<Vec<&str>> {
    let (ask, answer) = text.trim_end_matches('.').split_at_checked(text.rfind(['(', '[', '{'])?)?;
    enclosed(answer).filter(|answer| ask.ends_with(' ') && is_answer(answer)).map(|answer| vec![ask, answer])
}

fn enclosed(text: &str) -> Option<&str> {
    text.strip_prefix(['(', '[', '{'])?.strip_suffix([')', ']', '}'])
}

/// A line to write on is none, nor is "2 points".
fn is_answer(text: &str) -> bool {
    let are_points =
        text.starts_with(char::is_numeric) && word_count(text) == 2 && heading(text) == Heading::About;
    !words(text).is_empty() && !are_points && !text.contains("___")
}

/// Quizlet's export with semicolons between the cards: `dog⇥perro;cat⇥gato`.
pub(super) fn cards(text: &str) -> Result<Option<Candidate>, ListError> {
    let is_one_line = !text.trim().contains('\n');
    let cards = || text.split(';').map(str::trim).filter(|card| !card.is_empty());
    let parts_each = |sign: &&str| is_one_line && cards().all(|card| card.matches(sign).count() == 1);
    let Some(sign) = ["\t", ",", " - "].into_iter().find(parts_each).filter(|_| cards().nth(1).is_some())
    else {
        return Ok(None);
    };
    let mut table = Table::new(ListLayout::Pairs);
    for (card, number) in cards().zip(1..) {
        table.push(number, card.split(sign))?;
    }
    let is_sure = sign == "\t";
    Ok(Some(if is_sure {
        Candidate::whole(table)
    } else {
        Candidate::doubtful(table, Doubt::TableOrLines, 1.0)
    }))
}

/// Columns that are lined up with spaces.
pub(super) fn aligned(text: &str) -> Option<Candidate> {
    if !text.contains("   ") {
        return None;
    }
    let mut table = Table::new(ListLayout::Pairs);
    let mut count = 0;
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| line.contains(char::is_alphanumeric)) {
        let cells: Vec<&str> =
            unlisted(line.trim()).split("   ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
        count += usize::from(
            cells.len() > 1
                && is_answer(cells[1])
                && (!ends_a_sentence(line) || !cells[1].starts_with(char::is_lowercase)),
        );
        table.push(number, cells).ok()?;
    }
    let explained = share(count, table.rows.len());
    (count > 1).then(|| Candidate::doubtful(table, Doubt::TableOrLines, explained))
}
