//! Which aim each change to a board was for: the one that would be missed without it.

use std::collections::BTreeMap;

use super::edit::{Edit, edited, edits_between};
use super::within_budget;
use crate::design::aims::{Aims, Figures, Miss};
use crate::design::forecast::Forecaster;
use crate::design::judge::Judgement;
use crate::goose::{Board, Square};
use crate::odds::OddsError;
use crate::odds::work::{Meter, Watch, Work};

const BUDGET: Work = 2_000_000_000;

/// What each change keeps the board from missing. A list is empty if the budget did not reach to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::design) struct Purposes {
    pub(in crate::design) head_starts: Vec<Miss>,
    pub(in crate::design) squares: BTreeMap<Square, Vec<Miss>>,
}

/// The `judgement` is that of the `mended` board.
pub(in crate::design) fn purposes(
    original: &Board,
    was_unfair: bool,
    mended: &Board,
    judgement: &Judgement,
    aims: Aims,
    watch: Watch,
) -> Result<Purposes, OddsError> {
    let meter = Meter::start(watch, BUDGET)?;
    let mut forecaster = Forecaster::new(aims, &meter);
    if let Some(figures) = &judgement.figures {
        within_budget(forecaster.learn(mended, figures))?;
    }
    let missed_by = |board: Option<Board>| {
        let Some(board) = board else { return Ok(Vec::new()) };
        let misses = forecaster.figures(&board).map(|without| match (&judgement.figures, without) {
            (Some(with), Some(without)) => worsened(aims, with, &without),
            _ => vec![Miss::NoWinner],
        });
        within_budget(misses)
    };
    let edits = edits_between(original, mended);
    let starts = &mended.description().head_start;
    let own_starts = &original.description().head_start;
    let mut purposes = Purposes::default();
    if starts != own_starts {
        // A new cell may lie where one of the author's head starts was.
        let board = edited(original, &edits, own_starts).or_else(|| edited(original, &edits, &[]));
        purposes.head_starts = missed_by(board)?;
        // Where players meet, the forecast can fail to see what the original's judgement showed.
        if was_unfair || purposes.head_starts.is_empty() {
            purposes.head_starts.push(Miss::Unfair);
        }
    }
    for (&square, &edit) in &edits {
        let mut others = edits.clone();
        others.remove(&square);
        let misses = match edit {
            Edit::Release => vec![Miss::NoWinner],
            _ => missed_by(edited(original, &others, starts))?,
        };
        purposes.squares.insert(square, misses);
    }
    Ok(purposes)
}

/// The aims that are missed by more `without` a change than `with` it, or else the nearest to that.
fn worsened(aims: Aims, with: &Figures, without: &Figures) -> Vec<Miss> {
    let both = aims.excesses(without).into_iter().zip(aims.excesses(with));
    let worse: Vec<(Miss, f64)> =
        both.filter(|(without, with)| without.1 > with.1).map(|(without, _)| without).collect();
    let furthest = worse.iter().map(|&(_, excess)| excess).fold(f64::NEG_INFINITY, f64::max);
    worse
        .into_iter()
        .filter(|&(_, excess)| excess > 0.0 || excess == furthest)
        .map(|(miss, _)| miss)
        .collect()
}
