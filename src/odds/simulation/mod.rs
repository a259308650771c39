//! The odds by playing many games.
//!
//! Each game has dice of its own, and only whole numbers are summed. So it makes no difference which thread
//! plays which game.

pub(super) mod dice;
mod endless;
mod game;
mod rounds;
mod summary;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use self::dice::GameDice;
use self::endless::EndlessCheck;
use self::game::GameRunner;
pub(crate) use self::summary::Simulation;
use super::OddsError;
use super::moves::MoveTable;
use super::work::{Meter, Watch, Work, WorkBatch, Workers};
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
    Simulator::new(&MoveTable::new(board, from)?, plan, Work::MAX, watch)?.play(0..plan.games)
}

/// Plays as many of the planned games as take about `budget`, and at least one.
pub(super) fn simulate_within(
    table: &MoveTable,
    plan: &Plan,
    budget: Work,
    watch: Watch,
) -> Result<Simulation, OddsError> {
    let simulator = Simulator::new(table, plan, budget, watch)?;
    let mut counts = Simulation::empty(table);
    let mut more = 1;
    while more > 0 {
        counts.absorb(&simulator.play(counts.games..counts.games + more)?);
        let spent = simulator.meter.spent();
        let affordable = budget.saturating_sub(spent) / spent.div_ceil(counts.games);
        // At most doubling, because a few games say little about what the rest will cost.
        more = affordable.min(counts.games).min(plan.games.saturating_sub(counts.games));
    }
    Ok(counts)
}

struct Simulator<'a> {
    table: &'a MoveTable<'a>,
    plan: &'a Plan,
    meter: Meter<'a>,
    /// The work after which no more games will be asked for.
    budget: Work,
    endless: EndlessCheck<'a>,
    workers: Workers,
}

impl<'a> Simulator<'a> {
    fn new(
        table: &'a MoveTable<'a>,
        plan: &'a Plan,
        budget: Work,
        watch: Watch<'a>,
    ) -> Result<Self, OddsError> {
        let meter = Meter::start(watch, Work::MAX)?;
        let workers = Workers::new(plan.threads);
        Ok(Self { table, plan, meter, budget, endless: EndlessCheck::new(table), workers })
    }

    fn play(&self, games: Range<u64>) -> Result<Simulation, OddsError> {
        let threads = self.workers.count();
        let batch = ((games.end - games.start) / (64 * threads as u64)).clamp(1, 256);
        let next_game = AtomicU64::new(games.start);
        let played = AtomicU64::new(games.start);
        let parts = self.workers.map(0..threads, |_| {
            let mut runner = GameRunner::new(self.table, &self.endless);
            let mut work = WorkBatch::new(&self.meter);
            let mut unreported = 0;
            let mut spent = 0;
            loop {
                let first = next_game.fetch_add(batch, Relaxed);
                if first >= games.end {
                    return work.flush().map(|()| runner.counts);
                }
                for game in first..games.end.min(first.saturating_add(batch)) {
                    runner.play_game(GameDice::new(self.plan.seed, game), &mut work)?;
                    unreported += 1;
                    // As often as work is booked, because one game can take as long as a thousand others.
                    if spent != self.meter.spent() {
                        spent = self.meter.spent();
                        let played = unreported + played.fetch_add(std::mem::take(&mut unreported), Relaxed);
                        self.meter.advance(played as f64 / self.plan.games as f64);
                        self.meter.advance(spent as f64 / self.budget as f64);
                    }
                }
            }
        })?;
        let mut counts = Simulation::empty(self.table);
        parts.iter().for_each(|part| counts.absorb(part));
        Ok(counts)
    }
}
