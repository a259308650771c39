//! Changes an author's board until the forecast is content. The one edit that helps most is made, again and
//! again, and then any that turns out not to be needed is taken back.

use super::edit::{Edit, Edits, edited, new_cells, other_targets};
use crate::design::forecast::{Forecaster, Rating, Starts, starts_of};
use crate::design::with_starts;
use crate::goose::{Board, Square};
use crate::odds::OddsError;

/// How many of a board's own cells are tried at a time.
const CELLS_AT_A_TIME: usize = 24;
/// How hard head starts are tried before a cell is changed, or a change is kept.
const RESTARTS: usize = 60;
/// How many samples of the squares must have no edit that helps before the search gives up.
const MOST_LOOKS: usize = 3;
/// The least by which an edit must lower the cost.
const WORTHWHILE: f64 = 0.002;

pub(super) struct EditSearch<'a> {
    original: &'a Board,
    pub(super) edits: Edits,
    pub(super) starts: Starts,
    /// Counts the edits that were looked for, so that each look tries other squares.
    round: usize,
}

/// Edits, and how the board does with them.
type Trial = (Edits, Rating);

impl<'a> EditSearch<'a> {
    pub(super) fn new(original: &'a Board, edits: Edits, players: usize) -> Self {
        Self { original, edits, starts: starts_of(original, players), round: 0 }
    }

    /// The board as it stands, with its best head starts so far.
    pub(super) fn rate_thoroughly(&self, forecaster: &Forecaster) -> Result<Option<Rating>, OddsError> {
        self.rate(&self.edits, RESTARTS, forecaster)
    }

    pub(super) fn board(&self) -> Option<Board> {
        // The author may have written head starts for more seats than are asked about.
        if self.starts == starts_of(self.original, self.starts.len())
            && let Some(board) = edited(self.original, &self.edits, &self.original.description().head_start)
        {
            return Some(board);
        }
        Some(with_starts(&edited(self.original, &self.edits, &[])?, &self.starts))
    }

    /// Changes the board until the forecast is content, or nothing helps. Head starts alone have been tried, so
    /// at least one cell is changed.
    pub(super) fn improve(&mut self, forecaster: &Forecaster) -> Result<(), OddsError> {
        let leads_elsewhere = |edits: &Edits| edits.values().any(|&edit| edit != Edit::Release);
        let restarts = if leads_elsewhere(&self.edits) { RESTARTS } else { 0 };
        let Some(mut rating) = self.rate(&self.edits, restarts, forecaster)? else { return Ok(()) };
        self.starts.clone_from(&rating.starts);
        while !rating.reaches_aims() || !leads_elsewhere(&self.edits) {
            let meter = forecaster.meter;
            meter.advance(meter.spent() as f64 / (meter.spent() + meter.left()) as f64);
            let mut looks = (0..MOST_LOOKS).map(|_| self.best_edit(&rating, forecaster));
            let Some(trial) = looks.find_map(Result::transpose).transpose()? else { return Ok(()) };
            (self.edits, rating) = trial;
            self.starts.clone_from(&rating.starts);
        }
        for (at, edit) in self.edits.clone() {
            let mut fewer = self.edits.clone();
            fewer.remove(&at);
            if edit == Edit::Release || !leads_elsewhere(&fewer) {
                continue;
            }
            let rating = self.rate(&fewer, RESTARTS, forecaster)?;
            if let Some(rating) = rating.filter(|rating| rating.reaches_aims()) {
                self.edits = fewer;
                self.starts = rating.starts;
            }
        }
        Ok(())
    }

    /// With the author's own head starts if those will do, and otherwise with the best.
    fn rate(
        &self,
        edits: &Edits,
        restarts: usize,
        forecaster: &Forecaster,
    ) -> Result<Option<Rating>, OddsError> {
        let Some(board) = edited(self.original, edits, &self.starts) else { return Ok(None) };
        let best = forecaster.rate_with_best_starts(&board, &self.starts, restarts)?;
        let own = starts_of(self.original, self.starts.len());
        if best.reaches_aims() && edited(self.original, edits, &own).is_some() {
            let with_own = forecaster.rate(&board, &own)?;
            if with_own.reaches_aims() {
                return Ok(Some(with_own));
            }
        }
        Ok(Some(best))
    }

    /// Changing a cell again costs the author nothing, and changing one of theirs less than adding one.
    fn best_edit(&mut self, now: &Rating, forecaster: &Forecaster) -> Result<Option<Trial>, OddsError> {
        let Some(board) = edited(self.original, &self.edits, &[]) else { return Ok(None) };
        self.round += 1;
        let leading = board.squares().filter(|&square| board.effect(square).target().is_some());
        let (changed, own): (Vec<_>, Vec<_>) = leading.partition(|square| self.edits.contains_key(square));
        let sample = |squares: Vec<Square>| -> Vec<(Square, Square)> {
            let every = squares.len().div_ceil(CELLS_AT_A_TIME).max(1);
            let moves = |at| other_targets(self.original, &board, at).into_iter().map(move |to| (at, to));
            let mut moves: Vec<_> =
                squares.into_iter().skip(self.round % every).step_by(every).flat_map(moves).collect();
            moves.sort_by_key(|&(at, to)| board.effect(at).target().map(|now| now.0.abs_diff(to.0)));
            moves
        };
        // Past two fifths of the squares, it would no longer be the author's board.
        let may_grow = 5 * self.edits.len() < 2 * usize::from(board.size());
        let new = new_cells(&board, &self.starts, self.round);
        let mut best = None;
        let mut best_gain = WORTHWHILE;

        let tiers = [(sample(changed), 4.0), (sample(own), 1.5), (new, 1.0)];
        for (moves, worth) in tiers.into_iter().take(if may_grow { 3 } else { 1 }) {
            for (at, to) in moves {
                let mut edits = self.edits.clone();
                edits.insert(at, Edit::LeadTo(to));
                let Some(rating) = self.rate(&edits, 0, forecaster)? else { continue };
                let gain = worth * (now.cost - rating.cost);
                if rating.reaches_aims() {
                    return Ok(Some((edits, rating)));
                } else if gain > best_gain {
                    best = Some((edits, rating));
                    best_gain = gain;
                }
            }
        }
        Ok(best)
    }
}
