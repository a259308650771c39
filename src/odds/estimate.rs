//! The best odds that can be had in about a second.

use super::exact::{SolverLimits, solve_with};
use super::moves::MoveTable;
use super::simulation::simulate_within;
use super::work::{Watch, Work};
use super::{Odds, OddsError, Plan, Simulation};
use crate::goose::{Board, Position};

const EXACT_LIMITS: SolverLimits = SolverLimits { work: 500_000_000, ..SolverLimits::USUAL };
const SIMULATION_BUDGET: Work = 450_000_000;
const PLAN: Plan = Plan { games: 1_000_000, seed: 0, threads: None };

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Estimate {
    Exact(Odds),
    Simulated(Simulation),
}

impl Estimate {
    pub(crate) fn odds(&self) -> Odds {
        match self {
            Self::Exact(odds) => odds.clone(),
            Self::Simulated(simulation) => simulation.odds(),
        }
    }

    /// The chance of no winner, without the games that a simulation cut off.
    pub(crate) fn without_winner(&self) -> f64 {
        match self {
            Self::Exact(odds) => odds.no_winner,
            Self::Simulated(simulation) => simulation.share(simulation.no_winner),
        }
    }

    pub(crate) fn simulation(&self) -> Option<&Simulation> {
        match self {
            Self::Exact(_) => None,
            Self::Simulated(simulation) => Some(simulation),
        }
    }
}

/// Exact odds where they fit the budget, otherwise a simulation that does. A position always gets the same
/// answer. It fails only on the number of players, or when cancelled.
pub(crate) fn estimate(board: &Board, from: &Position, watch: Watch) -> Result<Estimate, OddsError> {
    match solve_with(board, from, EXACT_LIMITS, &|done| watch(done / 2.0)) {
        Err(OddsError::TooLarge { .. } | OddsError::TooSlow) => {
            let simulating = |done: f64| watch(0.5 + done / 2.0);
            simulate_within(&MoveTable::new(board, from)?, &PLAN, SIMULATION_BUDGET, &simulating)
                .map(Estimate::Simulated)
        }
        exact => exact.map(Estimate::Exact),
    }
}
