//! The race game: boards, dice and the rules of a move.
//!
//! [`Board::travel`] says where a throw leads on an empty board. [`Position`] adds the other players and the
//! turns. A throw is an input to both, so the same code serves play, the odds and the simulator.

mod board;
mod board_file;
mod builtin;
mod cell;
mod dice;
mod position;
mod square;
#[cfg(test)]
mod tests;
mod travel;

pub use board::Board;
pub(crate) use board::{Collision, Opening, Overshoot, Turns};
pub use board_file::BoardError;
pub(crate) use board_file::MAX_BOARD_BYTES;
pub(crate) use builtin::{BUILT_IN, BuiltIn};
pub(crate) use cell::{Effect, Look, Meaning, Symbol};
pub(crate) use dice::{Dice, Faces, Throw};
pub(crate) use position::{Event, Finish, MAX_PLAYERS, Position, Token};
pub(crate) use square::Square;
pub(crate) use travel::Step;
