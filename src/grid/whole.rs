//! Solves a small game whole. It works back from the endings, so a game may go round in circles.

use std::sync::{Mutex, PoisonError};

use smallvec::SmallVec;

use super::{Field, Grid, GridRules, Outlook, Prospect};

pub(super) const MOST_FIELDS: u8 = 9;

/// By a position's [key], how the move that led to it turns out. `None` where best play never ends.
type Solution = Vec<Option<Prospect>>;

/// A position that is not settled yet, and those that follow it.
struct Open {
    key: u32,
    answers: SmallVec<[u32; MOST_FIELDS as usize]>,
}

pub(super) fn prospects(grid: Grid) -> Vec<(Field, Option<Prospect>)> {
    static SOLVED: Mutex<Vec<(&GridRules, Solution)>> = Mutex::new(Vec::new());
    let mut solved = SOLVED.lock().unwrap_or_else(PoisonError::into_inner);
    let place = solved.iter().position(|&(rules, _)| rules == grid.rules()).unwrap_or_else(|| {
        solved.push((grid.rules(), solve(grid.rules())));
        solved.len() - 1
    });
    let (_, solution) = &solved[place];
    let endless = Prospect::new(Outlook::Draw, None);
    grid.moves().map(|(field, after)| (field, solution[key(after) as usize].or(Some(endless)))).collect()
}

/// Where marks vanish, their order tells positions apart, and it does not matter which of the two is on turn.
fn key(grid: Grid) -> u32 {
    if grid.rules().marks_kept.is_some() {
        grid.order().iter().fold(0, |key, field| 10 * key + u32::from(field.number()))
    } else {
        grid.fields().fold(0, |key, field| 3 * key + grid.mark_on(field).map_or(0, |mark| mark as u32 + 1))
    }
}

fn key_count(rules: &GridRules) -> usize {
    match rules.marks_kept {
        Some(kept) => 10_usize.pow(2 * u32::from(kept)),
        None => 3_usize.pow(rules.field_count().into()),
    }
}

/// Each round settles what ends one move later than in the round before, so the first win found is the quickest.
fn solve(rules: &'static GridRules) -> Solution {
    let (mut solution, mut open) = all_positions(rules);
    loop {
        let mut settled = Vec::new();
        open.retain(|position| {
            let best = best_answer(position, &solution);
            settled.extend(best.map(|best| (position.key, best.for_opponent())));
            best.is_none()
        });
        if settled.is_empty() {
            return solution;
        }
        for (key, prospect) in settled {
            solution[key as usize] = Some(prospect);
        }
    }
}

/// It is known once one answer wins, or all are settled.
fn best_answer(position: &Open, solution: &Solution) -> Option<Prospect> {
    let answers = || position.answers.iter().map(|&key| solution[key as usize]);
    let best = answers().flatten().max_by_key(|answer| answer.worth())?;
    (best.outlook == Outlook::Win || answers().all(|answer| answer.is_some())).then_some(best)
}

/// The finished positions, settled, and all the others.
fn all_positions(rules: &'static GridRules) -> (Solution, Vec<Open>) {
    let mut solution = vec![None; key_count(rules)];
    let mut is_seen = vec![false; key_count(rules)];
    let mut open = Vec::new();
    let mut waiting = vec![Grid::empty(rules)];
    while let Some(grid) = waiting.pop() {
        let mut answers = SmallVec::new();
        for (_, after) in grid.moves() {
            let key = key(after);
            answers.push(key);
            if std::mem::replace(&mut is_seen[key as usize], true) {
                continue;
            }
            match Prospect::of_last_move(after) {
                Some(ending) => solution[key as usize] = Some(ending),
                None => waiting.push(after),
            }
        }
        open.push(Open { key: key(grid), answers });
    }
    (solution, open)
}
