//! Who will win, and how long it will take: exactly, or by simulation.
//!
//! Both start from a [`track::Track`], the rules' answers kept in tables. Nothing here reads a clock: budgets
//! are counted in work, so the same question always gets the same answer.

pub(crate) mod design;
mod estimate;
mod exact;
mod fate;
mod odds;
mod simulation;
pub(crate) mod solo;
mod space;
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod track;
mod work;

pub(crate) use estimate::{Estimate, estimate};
pub(crate) use exact::solve;
pub use odds::{Odds, OddsError};
pub(crate) use simulation::{MAX_THROWS, Plan, Simulation, simulate};
pub(crate) use work::{UNWATCHED, Watch};
