//! The odds by playing many games.
//!
//! Each game has dice of its own, and only whole numbers are summed. So it makes no difference which thread
//! plays which game.

pub(super) mod dice;
mod game;
mod hope;
mod summary;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use self::dice::GameDice;
use self::game::Table;
use self::hope::Hope;
pub(crate) use self::summary::Simulation;
use super::OddsError;
use super::track::Track;
use super::work::{Meter, Tab, Watch, Work, Workers};
use crate::goose::{Board, Position};

/// A game that has not ended after this many throws is cut off.
pub(crate) const MAX_THROWS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) games: u64,
    pub(crate) seed: u64,
    /// One for each core, if not given. It has no effect on the result.
    pub(crate) threads: Option<NonZeroUsize>,
}

/// Plays the planned games from a position.
pub(crate) fn simulate(
    board: &Board,
    from: &Position,
    plan: &Plan,
    watch: Watch,
) -> Result<Simulation, OddsError> {
    let meter = Meter::start(watch, Work::MAX)?;
    let track = Track::new(board, from)?;
    Simulator::new(&track, plan, &meter).play(0..plan.games)
}

/// Plays as many of the planned games as take about `budget`, and at least one.
pub(super) fn simulate_within(
    track: &Track,
    plan: &Plan,
    budget: Work,
    watch: Watch,
) -> Result<Simulation, OddsError> {
    let meter = Meter::start(watch, Work::MAX)?;
    let simulator = Simulator::new(track, plan, &meter);
    let mut counts = Simulation::empty(track);
    let mut more = 1;
    while more > 0 {
        counts.absorb(&simulator.play(counts.games..counts.games + more)?);
        meter.advance(meter.spent() as f64 / budget as f64);
        let affordable = budget.saturating_sub(meter.spent()) / meter.spent().div_ceil(counts.games);
        // At most doubling, because a few games say little about what the rest will cost.
        more = affordable.min(counts.games).min(plan.games.saturating_sub(counts.games));
    }
    Ok(counts)
}

struct Simulator<'a> {
    track: &'a Track<'a>,
    plan: &'a Plan,
    meter: &'a Meter<'a>,
    hope: Hope<'a>,
    workers: Workers,
}

impl<'a> Simulator<'a> {
    fn new(track: &'a Track<'a>, plan: &'a Plan, meter: &'a Meter<'a>) -> Self {
        Self { track, plan, meter, hope: Hope::new(track), workers: Workers::new(plan.threads) }
    }

    fn play(&self, games: Range<u64>) -> Result<Simulation, OddsError> {
        let threads = self.workers.count();
        let batch = ((games.end - games.start) / (64 * threads as u64)).clamp(1, 256);
        let next_game = AtomicU64::new(games.start);
        let parts = self.workers.map(0..threads, |_| {
            let (mut table, mut tab) = (Table::new(self.track, &self.hope), Tab::new(self.meter));
            loop {
                let first = next_game.fetch_add(batch, Relaxed);
                if first >= games.end {
                    return tab.settle().map(|()| table.counts);
                }
                self.meter.advance(first as f64 / self.plan.games as f64);
                for game in first..games.end.min(first.saturating_add(batch)) {
                    table.play_game(GameDice::new(self.plan.seed, game), &mut tab)?;
                }
            }
        })?;
        let mut counts = Simulation::empty(self.track);
        parts.iter().for_each(|part| counts.absorb(part));
        Ok(counts)
    }
}
