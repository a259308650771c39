//! Who will win, and how long it will take: exactly, or by simulation.
//!
//! Both start from a [`moves::MoveTable`], the rules' answers kept in tables. Nothing here reads a clock: budgets
//! are counted in work, so the same question always gets the same answer.

mod dead_ends;
pub(crate) mod design;
mod estimate;
mod exact;
mod moves;
mod odds;
mod simulation;
pub(crate) mod solo;
mod space;
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use estimate::{Estimate, estimate};
pub(crate) use exact::{SolverLimits, solve, solve_with};
pub(crate) use odds::readable_size;
pub use odds::{Odds, OddsError, SimulatedOdds};
pub(crate) use simulation::{MAX_THROWS, Plan, Simulation, simulate};
pub(crate) use work::{UNWATCHED, Watch};
