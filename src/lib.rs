//! The Game of the Goose and tic-tac-toe, played by typed commands.
//!
//! [`Gameplay`] reads a line into a [`Command`] and executes it, giving a [`Reply`] or a [`Refusal`]. A
//! [`Board`] comes from a TOML file, and knows its own odds.
//!
//! ```
//! use goose_game::{Board, Gameplay};
//!
//! let mut gameplay = Gameplay::with_board(Board::built_in("snakes").unwrap()).seeded(1);
//! for line in ["add player Pippo", "add computer", "roll"] {
//!     match gameplay.parse(line) {
//!         Ok(Some(command)) => match gameplay.execute(&command) {
//!             Ok(reply) => println!("{reply}"),
//!             Err(refusal) => println!("{refusal}"),
//!         },
//!         Ok(None) => {} // a blank line or a comment
//!         Err(unreadable) => eprintln!("{unreadable}"),
//!     }
//! }
//! assert!(gameplay.players().all(|player| player.square() > Some(0)));
//! ```

mod analysis;
mod chance;
mod chat;
mod cli;
mod command;
mod gameplay;
mod goose;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod harness;
#[cfg(test)]
#[path = "../tests/common/random_board.rs"]
mod random_board;
mod render;
mod terminal;
mod text;
mod tictactoe;

pub use analysis::{Odds, OddsError};
#[doc(hidden)]
pub use cli::main as run_program;
pub use command::{Command, Numbers, ParseError};
pub use gameplay::{Gameplay, Player, Refusal, Reply};
pub use goose::{Board, BoardError};
pub use tictactoe::Level;
