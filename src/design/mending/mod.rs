//! The search for the fewest changes that bring an author's board to the aims.
//!
//! Head starts come first, and then changes to the cells. What the forecast is content with is judged in full,
//! and if the forecast was wrong it learns from that and the search goes on.

mod edit;
mod edit_search;
mod purposes;

use self::edit::{Edit, Edits};
use self::edit_search::EditSearch;
pub(super) use self::purposes::{Purposes, purposes};
use super::aims::{Aims, HOPELESS};
use super::forecast::{Forecaster, starts_of};
use super::judge::{Basis, Judgement, judge};
use crate::chance::Generator;
use crate::goose::Board;
use crate::odds::OddsError;
use crate::odds::work::{Meter, Watch, Work};

const BUDGET: Work = 12_000_000_000;
/// On top of that, where no single edit helps.
const WANDERING_BUDGET: Work = 2_000_000_000;
const MOST_WANDERINGS: usize = 40;
const MOST_WANDERINGS_JUDGED: usize = 4;
/// How many boards are judged in full, and how many of them may differ only in their head starts.
const MOST_JUDGED: usize = 16;
const MOST_HEAD_STARTS_JUDGED: usize = 7;
/// The shortfall of head starts that are worth judging in full.
const NEAR_MISS: f64 = 0.03;

/// The first board that reaches the aims, or else the nearest to them.
pub(super) fn search(
    original: &Board,
    judgement: Judgement,
    aims: Aims,
    watch: Watch,
) -> Result<(Board, Judgement), OddsError> {
    // A simulation can miss the rare game in which all are trapped.
    let is_safe =
        original.releases_stalemate() || judgement.basis != Basis::Simulated && judgement.always_has_winner();
    let edits = if is_safe { Edits::new() } else { traps_to_release(original, aims.players) };
    let meter = Meter::start(watch, BUDGET)?;
    let mut judged = JudgedBoards {
        all: Vec::new(),
        nearest: (original.clone(), judgement.clone()),
        shortfall: f64::INFINITY,
        watch,
    };
    let mut forecaster = Forecaster::new(aims, &meter);
    let mut search = EditSearch::new(original, edits.clone(), aims.players);
    if search.edits.is_empty() {
        judged.record(original.clone(), judgement, &mut forecaster)?;
        forecaster.rule_out(search.starts.clone());
    }
    // Meetings can tip a near miss, so several head starts are judged before any cell is changed.
    while judged.shortfall > 0.0 && judged.all.len() < MOST_HEAD_STARTS_JUDGED {
        let rating = within_budget(search.rate_thoroughly(&forecaster))?;
        let Some(rating) = rating.filter(|rating| rating.shortfall < NEAR_MISS) else { break };
        search.starts.clone_from(&rating.starts);
        forecaster.rule_out(rating.starts);
        judged.judge(search.board(), &mut forecaster)?;
    }
    forecaster.allow_all();
    if judged.shortfall > 0.0 && judged.shortfall.is_finite() {
        // The forecast is truest near the board last judged, so the cells are changed from the nearest board so far.
        search.starts = starts_of(&judged.nearest.0, aims.players);
        judged.judge(search.board(), &mut forecaster)?;
    }
    while judged.shortfall > 0.0 && judged.all.len() < MOST_JUDGED {
        within_budget(search.improve(&forecaster))?;
        if !judged.judge(search.board(), &mut forecaster)? {
            break;
        }
        forecaster.grow_cautious();
    }
    if judged.shortfall > 0.0 && judged.shortfall < HOPELESS {
        wander(original, &edits, &mut judged, aims)?;
    }
    Ok(judged.nearest)
}

/// Begins again from the `original` and its `released` traps, several times, with edits at random.
fn wander(
    original: &Board,
    released: &Edits,
    judged: &mut JudgedBoards,
    aims: Aims,
) -> Result<(), OddsError> {
    let meter = Meter::start(judged.watch, WANDERING_BUDGET)?;
    let mut forecaster = Forecaster::new(aims, &meter);
    if let (board, Judgement { figures: Some(figures), .. }) = &judged.nearest {
        within_budget(forecaster.learn(board, figures))?;
    }
    let most_judged = judged.all.len() + MOST_WANDERINGS_JUDGED;
    let mut random = Generator::new(0);
    for _ in 0..MOST_WANDERINGS {
        if judged.shortfall == 0.0 || judged.all.len() == most_judged || meter.left() == 0 {
            break;
        }
        let mut search = EditSearch::new(original, released.clone(), aims.players);
        if within_budget(search.wander(&forecaster, &mut random))? {
            judged.judge(search.board(), &mut forecaster)?;
            forecaster.grow_cautious();
        }
    }
    Ok(())
}

/// The end of the budget is no failure: it leaves the best so far.
fn within_budget<T: Default>(result: Result<T, OddsError>) -> Result<T, OddsError> {
    result.or_else(|error| if error == OddsError::TooSlow { Ok(T::default()) } else { Err(error) })
}

/// The boards that have been judged in full.
struct JudgedBoards<'a> {
    all: Vec<(Board, Judgement)>,
    nearest: (Board, Judgement),
    /// That of the nearest.
    shortfall: f64,
    watch: Watch<'a>,
}

impl JudgedBoards<'_> {
    /// Says whether there was anything to learn. The forecast heeds only the last judgement, so it may have to be
    /// told an earlier one again.
    fn judge(&mut self, board: Option<Board>, forecaster: &mut Forecaster) -> Result<bool, OddsError> {
        let is_new = |board: &Board| self.all.last().is_none_or(|last| last.0 != *board);
        let Some(board) = board.filter(is_new) else { return Ok(false) };
        let spent = forecaster.meter.spent() as f64 / BUDGET as f64;
        let done = (self.all.len() as f64 / MOST_JUDGED as f64).max(spent).min(1.0);
        forecaster.meter.advance(done);
        let judgement = match self.all.iter().find(|earlier| earlier.0 == board) {
            Some((_, judgement)) => judgement.clone(),
            None => judge(&board, forecaster.aims, &|_| (self.watch)(done))?,
        };
        self.record(board, judgement, forecaster).map(|()| true)
    }

    fn record(
        &mut self,
        board: Board,
        judgement: Judgement,
        forecaster: &mut Forecaster,
    ) -> Result<(), OddsError> {
        if let Some(figures) = &judgement.figures {
            within_budget(forecaster.learn(&board, figures))?;
            let shortfall = forecaster.aims.shortfall(figures, 0.0);
            if shortfall < self.shortfall {
                self.shortfall = shortfall;
                self.nearest = (board.clone(), judgement.clone());
            }
        }
        self.all.push((board, judgement));
        Ok(())
    }
}

/// With a trap for each player, all can be caught at once. The first few along the track stay.
fn traps_to_release(board: &Board, players: usize) -> Edits {
    board.traps().skip(players - 1).map(|trap| (trap, Edit::Release)).collect()
}
