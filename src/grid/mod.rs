//! Tic-tac-toe and its relatives: their rules, the grid, best play, and the computer's levels.

mod field;
mod four;
mod hints;
mod lesson;
mod levels;
mod lookahead;
mod position;
mod prospect;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod whole;

pub use field::{Field, Mark};
pub(crate) use hints::{Hint, Hints};
pub(crate) use lesson::Lesson;
pub use levels::Level;
pub(crate) use levels::Thought;
pub use position::Grid;
pub(crate) use position::{Emphasis, Outcome};
pub use prospect::{Outlook, Prospect};
pub(crate) use rules::{FOUR, GridRules, REVERSE, TIC_TAC_TOE, VANISHING};
pub(crate) use solver::{Stopped, Watch};
