//! The Game of the Goose, and tic-tac-toe with its relatives, played by typed commands.
//!
//! [`Gameplay`] reads a line into a [`Command`] and executes it, giving a [`Reply`] or a [`Refusal`]. A
//! reply has its facts as [`Event`]s, the [`State`] that they led to, and its words as text or as [`Span`]s. A
//! [`Board`] comes from a TOML file or from a [`Design`], knows its own odds, and can be studied and printed.
//!
//! The default feature `cli` is the program, which a crate that embeds the game can leave out.
//!
//! ```
//! use goose_game::{Board, Gameplay};
//!
//! let mut gameplay = Gameplay::with_board(Board::built_in("snakes").unwrap()).seeded(1);
//! for line in ["add player Pippo", "add computer", "roll"] {
//!     match gameplay.run(line) {
//!         Ok(Some(reply)) => println!("{reply}"),
//!         Ok(None) => {} // a blank line or a comment
//!         Err(unreadable_or_refused) => eprintln!("{unreadable_or_refused}"),
//!     }
//! }
//! assert!(gameplay.players().all(|player| player.square() > Some(0)));
//! ```

// Each front end uses a part of what lies below it, so only a build with both can tell what is dead.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod chance;
#[cfg(feature = "cli")]
mod chat;
#[cfg(feature = "cli")]
mod cli;
mod command;
mod design;
mod gameplay;
mod goose;
#[cfg(feature = "cli")]
mod grade;
mod grid;
#[cfg(any(feature = "cli", feature = "web"))]
mod guided;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod harness;
mod odds;
#[cfg(feature = "cli")]
mod odds_report;
mod print;
#[cfg(any(feature = "cli", feature = "web"))]
mod questions;
#[cfg(test)]
#[path = "../tests/common/random_board.rs"]
mod random_board;
mod render;
#[cfg(any(feature = "cli", feature = "web"))]
mod scene;
mod study;
#[cfg(feature = "cli")]
mod terminal;
mod text;
#[cfg(feature = "web")]
mod web;
mod words;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_program;
pub use command::{Command, GameKind, Numbers, ParseError};
pub use design::{Design, DesignError, DesignOptions};
pub use gameplay::{
    Ending, Event, Gameplay, OpenQuestion, Player, PlayerId, Refusal, Reply, Report, ReportRow, RunError,
    SaveError, State, Tally,
};
pub use goose::{Board, BoardCell, BoardError, Effect, Faces, Forfeit, Meaning, Movement, Question, Square};
pub use grid::{Field, Grid, Level, Mark, Outlook, Prospect};
pub use odds::{Odds, OddsError, SimulatedOdds};
pub use print::{Paper, PrintError, PrintOptions};
pub use render::{Role, Span};
pub use study::{SquareStudy, Study};
pub use text::{Language, UnknownLanguage};
