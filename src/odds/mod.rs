//! Who will win, and how long it will take: exactly, or by simulation.
//!
//! [`exact`] and [`simulation`] start from a [`moves::MoveTable`], the rules' answers kept in tables. [`solo`] is the
//! game of one player, which the study and the design of a board use too. Nothing here reads a clock: budgets are
//! counted in work, so the same position always gets the same answer.

mod chances;
mod dead_ends;
mod estimate;
mod exact;
pub(crate) mod lengths;
mod moves;
mod pace;
mod simulation;
pub(crate) mod solo;
mod space;
#[cfg(test)]
mod tests;
pub(crate) mod work;

pub(crate) use chances::readable_size;
pub use chances::{Odds, OddsError, SimulatedOdds};
pub(crate) use estimate::{Estimate, estimate};
pub(crate) use exact::{SolverLimits, solve, solve_with};
pub(crate) use moves::with_one_question;
pub(crate) use pace::{Pace, SECONDS};
pub(crate) use simulation::{MAX_THROWS, Plan, Simulation, simulate};
pub(crate) use work::{UNWATCHED, Watch};
