//! What an accepted command gives back. `render` turns it into words.

use super::State;
use crate::analysis::Estimate;
use crate::command::Entry;
use crate::goose::{self, Faces};
use crate::text::Name;
use crate::tictactoe::{Field, Prospect};

/// The answer to a command. It displays as plain text, without a last newline.
///
/// It borrows the game, so show it before the next command.
///
/// ```
/// let mut gameplay = goose_game::Gameplay::new();
/// gameplay.execute(&gameplay.parse("add player Pippo")?.unwrap())?;
/// let reply = gameplay.execute(&gameplay.parse("move Pippo -1, 9")?.unwrap())?;
/// assert_eq!(reply.to_string(), "Pippo rolls 1, 6. Pippo moves from Start to 7");
/// assert!(reply.note().unwrap().contains("capped at 6"));
/// assert!(!reply.is_exit());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Reply<'a> {
    /// The state afterwards. Seats in the events are seats in it.
    pub(crate) state: &'a State,
    pub(crate) events: &'a [Event],
    pub(crate) corrected_dice: Option<Faces>,
}

impl<'a> Reply<'a> {
    /// A reply that no command caused, for a front end that wants to show something of its own accord.
    pub(crate) fn showing(state: &'a State, events: &'a [Event]) -> Self {
        Self { state, events, corrected_dice: None }
    }

    /// Whether the command was `exit`, which has no text and leaves it to the caller to stop.
    #[inline]
    pub fn is_exit(&self) -> bool {
        matches!(self.events, [Event::Exit])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// Someone joined, and these are the players now.
    Joined,
    Left {
        name: Name,
        colour: u8,
    },
    Race(goose::Event),
    Placed {
        seat: usize,
    },
    Claimed {
        seat: usize,
        field: Field,
    },
    /// Who has which mark at tic-tac-toe.
    Seats,
    Began,
    WasReset,
    Undone,
    Redone,
    Saved {
        file: String,
    },
    Loaded {
        file: String,
    },
    /// Whose turn it is or how the game ended; nothing while turns are free.
    Standing,
    Show(View),
    Exit,
}

/// Something to look at, made from the state.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum View {
    /// The track with its legend, or the grid.
    Board,
    /// As `Board` without the legend of the cells, which leaves room on a small screen for a move's reply.
    BoardAgain,
    /// The position in few words.
    Summary,
    Status,
    /// `turns_kept` is for a front end that keeps the turns whatever the board says.
    Rules {
        turns_kept: bool,
    },
    Hint(Vec<(Field, Prospect)>),
    Odds(Box<Estimate>),
    Commands,
    Help(Vec<&'static Entry>),
}
