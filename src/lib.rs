//! The Game of the Goose and tic-tac-toe, played by typed commands.

mod analysis;
mod chance;
mod goose;
mod text;

pub use analysis::{Odds, OddsError};
pub use goose::{Board, BoardError};
pub use text::NameError;
