//! The command language: the [`Command`] enum, its grammar, and the catalogue that describes it.

mod catalogue;
mod constructors;
mod error;
mod games;
mod grammar;
mod numbers;
mod subject;
mod suggestion;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use catalogue::{Argument, Entry, Play, entries_for};
pub use error::ParseError;
pub(crate) use error::{Expected, Unreadable};
pub(crate) use games::Family;
pub use games::GameKind;
pub(crate) use grammar::{parse, parse_numbers};
pub use numbers::Numbers;
pub(crate) use subject::Seating;
pub(crate) use suggestion::meant_line;
pub(crate) use words::{as_typed, listed_names, split_comment, whole_name};

use crate::grid::Level;

/// One line, understood. [`Gameplay::parse`](crate::Gameplay::parse) makes it, and it borrows from the line.
/// A program builds one with a constructor such as [`Command::move_by`], or names a variant without fields.
///
/// ```
/// use goose_game::{Command, Gameplay};
///
/// let command = Gameplay::new().parse("Add Player @Pippo  # the first")?;
/// assert!(matches!(command, Some(Command::AddPlayer { name: "Pippo", .. })));
/// # Ok::<(), goose_game::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command<'a> {
    /// `add player <name>`
    #[non_exhaustive]
    AddPlayer {
        /// The name, without its quotes or `@`.
        name: &'a str,
        /// Only a name in quotes may hold a comma.
        quoted: bool,
    },
    /// `add computer [level]`
    #[non_exhaustive]
    AddComputer {
        /// How well it plays on a grid.
        level: Level,
    },
    /// `remove player <name>` and `leave [name]`
    #[non_exhaustive]
    RemovePlayer {
        /// `None` for the player on turn.
        name: Option<&'a str>,
    },
    /// `rename <name> to <name>`
    #[non_exhaustive]
    Rename {
        /// What the player is called now.
        name: &'a str,
        /// The new name.
        to: &'a str,
    },
    /// `move <name> [numbers]` and `roll <name>`
    #[non_exhaustive]
    Move {
        /// Who moves.
        name: &'a str,
        /// Dice, a total or a field; none if the game is to throw.
        numbers: Numbers,
    },
    /// `roll`
    Roll,
    /// `place <name> <square>`
    #[non_exhaustive]
    Place {
        /// Who is placed.
        name: &'a str,
        /// The square as typed; 0 is Start.
        square: i32,
    },
    /// `finish`
    Finish,
    /// `ask`
    Ask,
    /// `answer <text>`
    #[non_exhaustive]
    Answer {
        /// The answer, or the letter of a choice.
        text: &'a str,
    },
    /// `reveal`
    Reveal,
    /// `right`
    Right,
    /// `right all`
    RightAll,
    /// `right <name>, <name>`
    #[non_exhaustive]
    RightPlayers {
        /// The list as typed: names, or numbers in the joining order.
        names: &'a str,
    },
    /// The same as [`Command::right_seats`] builds it, with no name to misread.
    #[non_exhaustive]
    RightSeats {
        /// A bit for each seat, from the lowest.
        seats: u128,
    },
    /// `wrong`
    Wrong,
    /// `report [file]`
    #[non_exhaustive]
    Report {
        /// Where to write it as CSV; `None` to show it.
        file: Option<&'a str>,
    },
    /// `tic <field>`, or the field alone
    #[non_exhaustive]
    Tic {
        /// The field as typed, if one was.
        field: Option<i32>,
    },
    /// `hint`
    Hint,
    /// `board`
    Board,
    /// `status` and `players`
    Status,
    /// `log [n]`
    #[non_exhaustive]
    Log {
        /// How many of the last moves to show, as typed; `None` for 20.
        count: Option<i32>,
    },
    /// `score`
    Score,
    /// `level <level>`
    #[non_exhaustive]
    Level {
        /// How well the computer plays on a grid from now on.
        level: Level,
    },
    /// `rules`
    Rules,
    /// `odds`
    Odds,
    /// `new`
    New,
    /// `new goose [board]`
    #[non_exhaustive]
    NewGoose {
        /// A built-in board or a file; `None` for the board last used.
        board: Option<&'a str>,
    },
    /// `new tictactoe [name [name]]`, or the same for one of its relatives
    #[non_exhaustive]
    NewTicTacToe {
        /// Which game on a grid.
        game: GameKind,
        /// Who plays X, if named.
        x: Option<&'a str>,
        /// Who plays O, if named.
        o: Option<&'a str>,
    },
    /// `endgame`
    EndGame,
    /// `reset`
    Reset,
    /// `undo`
    Undo,
    /// `redo`
    Redo,
    /// `save <file>`
    #[non_exhaustive]
    Save {
        /// The file's path.
        file: &'a str,
    },
    /// `load <file>`
    #[non_exhaustive]
    Load {
        /// The file's path.
        file: &'a str,
    },
    /// `help [command]` and `?`
    #[non_exhaustive]
    Help {
        /// The command asked about.
        topic: Option<&'a str>,
    },
    /// `exit`, `quit` and `q`
    Exit,
}
