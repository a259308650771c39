//! The race game: boards, dice and the rules of a move.
//!
//! [`Board::travel`] says where a throw leads on an empty board. [`Position`] adds the other players and the
//! turns. A throw is an input to both, so the same code serves play, the odds and the simulator.

mod board;
mod board_file;
mod builtin;
mod cell;
mod description;
mod dice;
mod flaws;
mod look;
mod position;
mod question;
mod race_event;
mod square;
#[cfg(test)]
mod tests;
mod travel;

pub use board::{Board, BoardCell};
pub use board_file::BoardError;
pub(crate) use board_file::{MAX_BOARD_BYTES, MAX_REST, MAX_SIZE, MAX_TEXT_CHARS};
pub(crate) use builtin::{BUILT_IN, BuiltIn};
pub use cell::Effect;
pub(crate) use description::{
    Arrangement, CellDescription, Collision, Description, Overshoot, Release, Stalemate, Turns,
};
pub use dice::Faces;
pub(crate) use dice::{Dice, DistinctThrows, Throw};
pub use look::Meaning;
pub(crate) use look::{Legend, Look, Picture, Symbol};
pub(crate) use position::{MAX_PLAYERS, Position, RaceEnd, Token};
pub use question::Question;
pub(crate) use question::{
    CHOICES, LETTERS, MAX_QUESTION_CHARS, MAX_QUESTIONS, TRUTH_WORDS, USUAL_RIGHT_PERCENT, truth_of,
    truth_words, verdict_before_reason,
};
pub(crate) use race_event::RaceEvent;
pub use race_event::{Forfeit, Movement};
pub use square::Square;
pub(crate) use travel::Arrival;
