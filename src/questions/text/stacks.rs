//! Questions with unlabelled lines under them, which may be an answer or choices. Each stack becomes a row.

use crate::questions::fault::{Doubt, ListError};
use crate::questions::label::{after_letter, bulleted, numbered, unlisted};
use crate::questions::layouts::{Candidate, share};
use crate::questions::line::{Line, LineKind};
use crate::questions::list::ListLayout;
use crate::questions::table::Table;
use crate::questions::vocabulary::{asks, most};

const TALLEST: usize = 10;

pub(crate) fn candidate(lines: &[Line]) -> Result<Option<Candidate>, ListError> {
    let beginnings: [fn(&Line) -> bool; 4] = [
        |line| line.kind == LineKind::Heading,
        |line| line.after_gap,
        |line| asks(&line.text),
        |line| numbered(&line.text).is_some(),
    ];
    let stacked = |begins: &fn(&Line) -> bool| lines.chunk_by(|_, next| !begins(next)).collect::<Vec<_>>();
    let best =
        beginnings.iter().map(stacked).rev().max_by_key(|stacks| explained(stacks)).unwrap_or_default();
    if explained(&best) == 0 {
        return Ok(None);
    }
    let mut table = Table::new(ListLayout::Test);
    for stack in &best {
        let cell = |line: &Line| (unlisted(&line.text).to_owned(), line.emphasis_of(&line.text).join(" "));
        table.push_with_looks(stack[0].number, stack.iter().map(cell))?;
    }
    Ok(Some(Candidate::doubtful(table, Doubt::LinesBelow, share(explained(&best), lines.len()))))
}

/// The number of lines in those stacks that have the shape of a question with its answers, if most have.
fn explained(stacks: &[&[Line]]) -> usize {
    let is_shaped = |stack: &[Line]| {
        let is_like_top = |line: &Line| {
            bulleted(&line.text).is_some()
                && bulleted(&stack[0].text).is_some()
                && line.indent <= stack[0].indent
        };
        let is_answer = |line: &Line| {
            !asks(&line.text)
                && line.kind == LineKind::Plain
                && after_letter(&line.text, 0).is_none()
                && !is_like_top(line)
                && (numbered(&line.text).is_none() || asks(&stack[0].text))
        };
        (2..=TALLEST).contains(&stack.len()) && stack[1..].iter().all(is_answer)
    };
    let shaped: Vec<&[Line]> = stacks.iter().copied().filter(|stack| is_shaped(stack)).collect();
    let is_regular = || most(shaped.windows(2), |pair| pair[0].len() == pair[1].len());
    let is_common = shaped.len() > 1 && shaped.len() * 2 > stacks.len();
    if is_common && (is_regular() || most(&shaped, |stack| asks(&stack[0].text))) {
        shaped.iter().map(|stack| stack.len()).sum()
    } else {
        0
    }
}
