//! [`Gameplay`]: the players, the game in play, and the one door through which both change.

mod accounts;
mod boards;
mod dispatch;
mod event;
mod grid;
mod history;
mod host;
mod joining;
mod player;
mod quiz;
mod race;
mod refusal;
mod reply;
pub(crate) mod review;
mod save;
mod state;
mod table;

pub(crate) use boards::{BoardChoice, read_board_file};
pub(crate) use event::moves_in;
pub use event::{Ending, Event};
pub(crate) use history::MOST_LOGGED_MOVES;
pub(crate) use host::{Calculation, FileKind, Host, NoHost};
pub(crate) use joining::COMPUTER;
pub(crate) use player::Account;
pub use player::{Player, PlayerId};
pub use quiz::{OpenQuestion, Report, ReportRow, Tally};
pub(crate) use refusal::Reason;
pub use refusal::{Refusal, RunError};
pub use reply::Reply;
pub(crate) use reply::View;
pub use save::SaveError;
pub(crate) use save::{Irreplaceable, MAX_SAVE_BYTES, check_replaceable};

pub use state::State;
pub(crate) use state::{Awaited, InPlay};
pub(crate) use table::TableRules;

use crate::chance::{Generator, fresh_seed};
use crate::command::{self, Command, ParseError};
use crate::goose::{Board, Faces};
use crate::grid::Thought;
use crate::text::Language;
use boards::BoardCache;
use history::History;

/// A table at which a race or a game on a grid is played, one command at a time.
///
/// It touches no files, so `save`, `load` and `new goose FILE` are refused. Give it a board of your own with
/// [`Gameplay::with_board`], and keep a game with [`State::to_save`] and [`Gameplay::from_save`].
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
    boards: BoardCache,
    /// What `reset` goes back to.
    first_board: BoardChoice,
    first_seed: Option<u64>,
    /// How many games have been begun or loaded here, which numbers them.
    games: u64,
    language: Language,
    /// The facts of the command in hand.
    events: Vec<Event>,
    /// The dice that its numbers were taken for, if they were not typed that way.
    corrected_dice: Option<Faces>,
    /// What the last command that only asks has asked for. It is kept for its [`Reply`] to borrow.
    view: Option<View>,
    /// The computer's move on a grid, where a front end has had it thought elsewhere.
    foreseen: Option<(Thought, u8)>,
}

impl Gameplay {
    /// A Goose game on the `kata` board, with nobody.
    pub fn new() -> Self {
        Self::with_board(Board::default())
    }

    /// A Goose game on `board`, with nobody.
    pub fn with_board(board: Board) -> Self {
        Self::on(board.into())
    }

    /// Goes on with the game in a save, as the command `save` and [`State::to_save`] write it.
    ///
    /// ```
    /// use goose_game::Gameplay;
    ///
    /// let mut gameplay = Gameplay::new();
    /// for line in ["add player Pippo", "move Pippo 2, 2"] {
    ///     gameplay.execute(&gameplay.parse(line)?.unwrap())?;
    /// }
    /// let loaded = Gameplay::from_save(gameplay.state().to_save())?;
    /// assert_eq!(loaded.players().next().unwrap().square(), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_save(save: impl AsRef<[u8]>) -> Result<Self, SaveError> {
        State::from_save(save.as_ref()).map(Self::at).map_err(SaveError)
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

    /// The language of the replies and refusals, which is English until another is set.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Words the replies and refusals in `language` from now on. Commands stay English.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    pub(crate) fn on(board: BoardChoice) -> Self {
        Self::at(State::new(board, Generator::new(fresh_seed())))
    }

    /// A table that begins at `state`. Its board is the one that `reset` goes back to.
    pub(crate) fn at(state: State) -> Self {
        Self {
            first_board: state.setup.board.clone(),
            games: state.game_number(),
            state,
            history: History::default(),
            boards: BoardCache::default(),
            first_seed: None,
            language: Language::default(),
            events: Vec::new(),
            corrected_dice: None,
            view: None,
            foreseen: None,
        }
    }

    /// Reads one line and carries it out. A blank line or a comment gives `None`.
    ///
    /// ```
    /// use goose_game::{Gameplay, Language};
    ///
    /// let mut gameplay = Gameplay::new();
    /// assert_eq!(gameplay.run("add player Ana")?.unwrap().to_string(), "players: Ana");
    /// gameplay.set_language(Language::Spanish);
    /// assert_eq!(gameplay.run("redo").unwrap_err().to_string(), "no hay nada que rehacer");
    /// # Ok::<(), goose_game::RunError>(())
    /// ```
    pub fn run(&mut self, line: &str) -> Result<Option<Reply<'_>>, RunError> {
        let Some(command) = self.parse(line)? else { return Ok(None) };
        Ok(Some(self.execute(&command)?))
    }

    /// Reads one line. A blank line or a comment gives `None`.
    ///
    /// Where a name ends depends on who is seated, so parse each line just before executing it.
    pub fn parse<'a>(&self, line: &'a str) -> Result<Option<Command<'a>>, ParseError> {
        command::parse(line, &self.state).map_err(|error| error.in_language(self.language))
    }

    /// Carries out a command. A refused command changes nothing, and uses up no throw.
    pub fn execute(&mut self, command: &Command<'_>) -> Result<Reply<'_>, Refusal> {
        self.execute_on(&mut NoHost, command)
    }

    /// As [`Self::execute`], with a front end that supplies files and shows progress.
    pub(crate) fn execute_on(
        &mut self,
        host: &mut dyn Host,
        command: &Command<'_>,
    ) -> Result<Reply<'_>, Refusal> {
        let language = self.language;
        self.dispatch(host, command).map_err(|reason| Refusal(reason, language))
    }

    /// Whether `undo` would be accepted.
    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// The players, in the order they joined.
    pub fn players(&self) -> impl Iterator<Item = Player<'_>> {
        self.state.players()
    }

    /// Whether the game has ended, with a winner or without.
    pub fn is_over(&self) -> bool {
        self.state.ending.is_some()
    }

    /// Where things stand: the board or the grid, whose turn it is, who has won.
    pub fn state(&self) -> &State {
        &self.state
    }
}

impl Default for Gameplay {
    fn default() -> Self {
        Self::new()
    }
}
