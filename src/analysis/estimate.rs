//! The best odds that can be had in about a second.

use super::exact::solve_within;
use super::simulation::simulate_within;
use super::track::Track;
use super::work::{Meter, Watch, Work};
use super::{Odds, OddsError, Plan, Simulation};
use crate::goose::{Board, Position};

const EXACT_BUDGET: Work = 500_000_000;
const SIMULATION_BUDGET: Work = 450_000_000;
const PLAN: Plan = Plan { games: 1_000_000, seed: 0, threads: None };

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Estimate {
    Exact(Odds),
    Simulated(Simulation),
}

/// Exact odds where they fit the budget, otherwise a simulation that does. A position always gets the same
/// answer. It fails only on the number of players, or when cancelled.
pub(crate) fn estimate(board: &Board, from: &Position, watch: Watch) -> Result<Estimate, OddsError> {
    let track = Track::new(board, from)?;
    match solve_within(&track, &Meter::start(&|done| watch(done / 2.0), EXACT_BUDGET)?) {
        Err(OddsError::TooLarge { .. } | OddsError::TooSlow) => {
            simulate_within(&track, &PLAN, SIMULATION_BUDGET, &|done| watch(0.5 + done / 2.0))
                .map(Estimate::Simulated)
        }
        exact => exact.map(Estimate::Exact),
    }
}
