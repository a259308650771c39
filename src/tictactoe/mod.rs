//! Tic-tac-toe: the grid, its rules and the computer's choice of a field.

mod computer;
mod grid;
#[cfg(test)]
mod tests;

pub use computer::Level;
pub(crate) use computer::{Prospect, Verdict, prospects};
pub(crate) use grid::Outcome;
pub use grid::{Field, Grid, Mark};
