//! Changes an author's board until the forecast is content. The one edit that helps most is made, again and
//! again, and then any that turns out not to be needed is taken back.
//!
//! That comes to a stop where every single edit harms: one that evens the chances changes the length, and one that
//! restores the length tips the chances. [`EditSearch::wander`] is for those boards.

use super::edit::{Edit, Edits, edited, new_cells, new_question_squares, other_targets};
use crate::chance::Generator;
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
const WANDERING_STEPS: usize = 1500;
/// How much worse than the last a wandering board may be and still take its place, at first.
const FIRST_TEMPERATURE: f64 = 0.05;
/// What each edit adds to the cost of a wandering board, which keeps them few.
const EDIT_COST: f64 = 0.004;

pub(super) struct EditSearch<'a> {
    original: &'a Board,
    pub(super) edits: Edits,
    pub(super) starts: Starts,
    /// Counts the edits that were looked for, so that each look tries other squares.
    round: usize,
}

/// Edits, and how the board does with them.
type Trial = (Edits, Rating);

/// Kinds of edit, from the one that costs the author least.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tier {
    ChangedAgain,
    Question,
    OwnCell,
    NewCell,
    /// Its text may say where it leads, so it is the last resort.
    CellWithText,
}

impl Tier {
    /// What the gain of such an edit counts for.
    fn worth(self) -> f64 {
        match self {
            Self::ChangedAgain => 4.0,
            Self::Question => 3.0,
            Self::OwnCell => 1.5,
            Self::NewCell | Self::CellWithText => 1.0,
        }
    }
}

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
        let restarts = if changes_a_cell(&self.edits) { RESTARTS } else { 0 };
        let Some(mut rating) = self.rate(&self.edits, restarts, forecaster)? else { return Ok(()) };
        self.starts.clone_from(&rating.starts);
        while !rating.reaches_aims() || !changes_a_cell(&self.edits) {
            let meter = forecaster.meter;
            meter.advance(meter.spent() as f64 / (meter.spent() + meter.left()) as f64);
            let mut looks = (0..MOST_LOOKS).map(|_| self.best_edit(&rating, forecaster));
            let Some(trial) = looks.find_map(Result::transpose).transpose()? else { return Ok(()) };
            (self.edits, rating) = trial;
            self.starts.clone_from(&rating.starts);
        }
        self.take_back_needless_edits(forecaster)
    }

    fn take_back_needless_edits(&mut self, forecaster: &Forecaster) -> Result<(), OddsError> {
        for (at, edit) in self.edits.clone() {
            let mut fewer = self.edits.clone();
            fewer.remove(&at);
            if edit == Edit::Release || !changes_a_cell(&fewer) {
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

    /// The edits that could be made next.
    fn next_edits(&mut self, edits: &Edits) -> Vec<(Tier, Vec<(Square, Edit)>)> {
        let Some(board) = edited(self.original, edits, &[]) else { return Vec::new() };
        self.round += 1;
        let leading = board.squares().filter(|&square| board.effect(square).target().is_some());
        let (changed, own): (Vec<_>, Vec<_>) = leading.partition(|square| edits.contains_key(square));
        let (own, with_text): (Vec<_>, Vec<_>) = own.into_iter().partition(|&at| board.text(at).is_none());
        let as_edits =
            |moves: Vec<(Square, Square)>| moves.into_iter().map(|(at, to)| (at, Edit::LeadTo(to))).collect();
        let sample = |squares: Vec<Square>| {
            let every = squares.len().div_ceil(CELLS_AT_A_TIME).max(1);
            let moves = |at| other_targets(self.original, &board, at).into_iter().map(move |to| (at, to));
            let mut moves: Vec<_> =
                squares.into_iter().skip(self.round % every).step_by(every).flat_map(moves).collect();
            moves.sort_by_key(|&(at, to)| board.effect(at).target().map(|now| now.0.abs_diff(to.0)));
            as_edits(moves)
        };
        let mut tiers = vec![(Tier::ChangedAgain, sample(changed))];
        // Past two fifths of the squares, it would no longer be the author's board.
        if 5 * edits.len() < 2 * usize::from(board.size()) {
            let asking = new_question_squares(&board, self.round).into_iter().map(|at| (at, Edit::Ask));
            tiers.push((Tier::Question, asking.collect()));
            tiers.push((Tier::OwnCell, sample(own)));
            tiers.push((Tier::NewCell, as_edits(new_cells(&board, &self.starts, self.round))));
            tiers.push((Tier::CellWithText, sample(with_text)));
        }
        tiers
    }

    fn best_edit(&mut self, now: &Rating, forecaster: &Forecaster) -> Result<Option<Trial>, OddsError> {
        let mut best = None;
        let mut best_gain = WORTHWHILE;
        for (tier, candidates) in self.next_edits(&self.edits.clone()) {
            if tier == Tier::CellWithText && best.is_some() {
                break;
            }
            for (at, edit) in candidates {
                let mut edits = self.edits.clone();
                edits.insert(at, edit);
                let Some(rating) = self.rate(&edits, 0, forecaster)? else { continue };
                let gain = tier.worth() * (now.cost - rating.cost);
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

    /// Anneals: makes and takes back edits at random, and at first keeps some that harm. Says whether that has made
    /// the forecast content.
    pub(super) fn wander(
        &mut self,
        forecaster: &Forecaster,
        random: &mut Generator,
    ) -> Result<bool, OddsError> {
        let mut cost = f64::INFINITY;
        for step in 0..WANDERING_STEPS {
            let edits = self.varied(random);
            let Some(rating) = self.rate(&edits, 0, forecaster)? else { continue };
            let temperature = FIRST_TEMPERATURE * (WANDERING_STEPS - step) as f64 / WANDERING_STEPS as f64;
            let leeway = temperature * f64::from(random.below(1000)) / 1000.0;
            let new_cost = rating.cost + EDIT_COST * edits.len() as f64;
            let is_content = rating.reaches_aims();
            if is_content || new_cost < cost + leeway {
                cost = new_cost;
                self.edits = edits;
                self.starts = rating.starts;
            }
            if is_content {
                self.take_back_needless_edits(forecaster)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// With one edit more, one less, or one in the place of another.
    fn varied(&mut self, random: &mut Generator) -> Edits {
        let mut edits = self.edits.clone();
        let way = random.below(4);
        if way < 2 {
            let optional: Vec<Square> =
                edits.iter().filter(|(_, edit)| **edit != Edit::Release).map(|(&at, _)| at).collect();
            if let Some(at) = random.pick(&optional) {
                edits.remove(&at);
            }
        }
        if way > 0 {
            let mut tiers = self.next_edits(&edits);
            tiers.retain(|(_, candidates)| !candidates.is_empty());
            let tier = tiers.get(random.below(tiers.len().max(1) as u32) as usize);
            edits.extend(tier.and_then(|(_, candidates)| random.pick(candidates)));
        }
        edits
    }
}

/// Whether there is more than the release of traps.
fn changes_a_cell(edits: &Edits) -> bool {
    edits.values().any(|&edit| edit != Edit::Release)
}
