//! Tic-tac-toe and its relatives: their rules, the grid, and the computer's choice of a field.

mod computer;
mod field;
mod position;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use computer::prospects;
pub use computer::{Level, Outlook, Prospect};
pub use field::{Field, Mark};
pub use position::Grid;
pub(crate) use position::Outcome;
pub(crate) use rules::{GridRules, TIC_TAC_TOE};
