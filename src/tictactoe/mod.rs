//! Tic-tac-toe: the grid, its rules and the computer's choice of a field.

mod computer;
mod grid;
#[cfg(test)]
mod tests;

pub(crate) use computer::prospects;
pub use computer::{Level, Outlook, Prospect};
pub(crate) use grid::Outcome;
pub use grid::{Field, Grid, Mark};
