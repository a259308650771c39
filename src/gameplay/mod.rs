//! [`Gameplay`]: the players, the game in play, and the one door through which both change.

mod dispatch;
mod duel;
mod history;
mod host;
mod player;
mod race;
mod refusal;
mod reply;
mod roster;
mod save;
mod shelf;
mod state;

use std::sync::Arc;

pub(crate) use duel::Duel;
pub(crate) use host::{Calculation, Host, NoHost};
pub(crate) use player::Member;
pub use player::Player;
pub(crate) use refusal::Reason;
pub use refusal::Refusal;
pub use reply::Reply;
pub(crate) use reply::{Event, View};
pub(crate) use roster::COMPUTER;
pub(crate) use save::{MAX_SAVE_BYTES, is_save};
pub(crate) use shelf::BoardChoice;
pub(crate) use state::{Ending, Game, State};

use crate::chance::{Generator, fresh_seed};
use crate::command::{self, Command, ParseError};
use crate::goose::{Board, Faces};
use history::History;
use shelf::Shelf;

/// A table at which Goose or tic-tac-toe is played, one command at a time.
///
/// It touches no files, so `save`, `load` and `new goose FILE` are refused; give it a board of your own with
/// [`Gameplay::with_board`].
///
/// ```
/// use goose_game::Gameplay;
///
/// let mut gameplay = Gameplay::new();
/// let mut replies = Vec::new();
/// for line in ["add player Pippo", "move Pippo 2, 2"] {
///     if let Some(command) = gameplay.parse(line)? {
///         replies.push(gameplay.execute(&command)?.to_string());
///     }
/// }
/// assert_eq!(replies, ["players: Pippo", "Pippo rolls 2, 2. Pippo moves from Start to 4"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Gameplay {
    state: State,
    history: History,
    shelf: Shelf,
    /// What `reset` goes back to.
    first_board: BoardChoice,
    first_seed: Option<u64>,
    /// What the last command did. The storage is reused, so that a move allocates nothing.
    events: Vec<Event>,
    /// The dice that the last command's numbers were taken for, if they were not typed that way.
    corrected_dice: Option<Faces>,
}

impl Gameplay {
    /// A Goose game on the `kata` board, with nobody.
    pub fn new() -> Self {
        Self::with_board(Board::default())
    }

    /// A Goose game on `board`, with nobody.
    pub fn with_board(board: Board) -> Self {
        Self::on(BoardChoice { board: Arc::new(board), file: None })
    }

    /// Makes the throws and the computer's choices repeatable, on every platform.
    ///
    /// ```
    /// use goose_game::Gameplay;
    ///
    /// let first_throw = || {
    ///     let mut gameplay = Gameplay::new().seeded(7);
    ///     ["add player Pippo", "roll"].map(|line| {
    ///         let command = gameplay.parse(line).unwrap().unwrap();
    ///         gameplay.execute(&command).unwrap().to_string()
    ///     })
    /// };
    /// assert_eq!(first_throw(), first_throw());
    /// ```
    #[must_use]
    pub fn seeded(mut self, seed: u64) -> Self {
        self.first_seed = Some(seed);
        self.state.generator = Generator::new(seed);
        self
    }

    pub(crate) fn on(board: BoardChoice) -> Self {
        Self::at(State::new(board, Generator::new(fresh_seed())))
    }

    /// A table that begins at `state`. Its board is the one that `reset` goes back to.
    pub(crate) fn at(state: State) -> Self {
        Self {
            first_board: state.setup.board.clone(),
            state,
            history: History::default(),
            shelf: Shelf::default(),
            first_seed: None,
            events: Vec::new(),
            corrected_dice: None,
        }
    }

    /// Goes on from `state`, with nothing to undo.
    pub(crate) fn resume(&mut self, state: State) {
        self.state = state;
        self.forget_history();
    }

    pub(crate) fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Reads one line. A blank line or a comment gives `None`.
    ///
    /// Where a name ends depends on who is seated, so parse each line just before executing it.
    #[inline]
    pub fn parse<'a>(&self, line: &'a str) -> Result<Option<Command<'a>>, ParseError> {
        command::parse(line, &self.state)
    }

    /// Carries out a command. A refused command changes nothing, and uses up no throw.
    pub fn execute(&mut self, command: &Command<'_>) -> Result<Reply<'_>, Refusal> {
        self.execute_on(&mut NoHost, command)
    }

    /// As [`Self::execute`], with a front end that supplies files and shows progress.
    #[inline]
    pub(crate) fn execute_on(
        &mut self,
        host: &mut dyn Host,
        command: &Command<'_>,
    ) -> Result<Reply<'_>, Refusal> {
        self.events.clear();
        self.corrected_dice = None;
        self.dispatch(host, command).map_err(Refusal)?;
        Ok(Reply { state: &self.state, events: &self.events, corrected_dice: self.corrected_dice })
    }

    /// The players, in the order they joined.
    pub fn players(&self) -> impl Iterator<Item = Player<'_>> {
        self.state.players()
    }

    /// Whether the game has ended, with a winner or without.
    pub fn is_over(&self) -> bool {
        self.state.ending.is_some()
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }
}

impl Default for Gameplay {
    fn default() -> Self {
        Self::new()
    }
}
