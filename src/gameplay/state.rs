//! Everything that undo restores and a save holds.

use std::sync::Arc;

use super::grid::GridGame;
use super::player::Seat;
use super::quiz::Quiz;
use super::{BoardChoice, COMPUTER, Ending, OpenQuestion, Player, PlayerId, Reason, TableRules};
use crate::chance::Generator;
use crate::command::{GameKind, Play, Seating};
use crate::goose::{Board, Position, Question, Turns};
use crate::grid::{Grid, Mark};
use crate::text::{Name, excerpt, nearest};

/// Where things stand at a table.
///
/// ```
/// use goose_game::{Field, Gameplay, Mark};
///
/// let mut gameplay = Gameplay::new();
/// for line in ["new ttt Ann Bob", "5"] {
///     gameplay.execute(&gameplay.parse(line)?.unwrap())?;
/// }
/// let state = gameplay.state();
/// assert_eq!(state.grid().unwrap().mark_on(Field::new(5).unwrap()), Some(Mark::X));
/// assert_eq!(state.turn().unwrap().name(), "Bob");
/// assert_eq!(state.winner(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) setup: Arc<Setup>,
    pub(super) in_play: InPlay,
    pub(super) ending: Option<Ending>,
    pub(super) generator: Generator,
    pub(super) rules: TableRules,
}

/// The part that a move leaves alone, which the copies for `undo` therefore share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) seats: Vec<Seat>,
    /// The Goose board in play or last used.
    pub(super) board: BoardChoice,
    pub(super) draws: u32,
    pub(super) quiz: Quiz,
    pub(super) game_number: u64,
}

/// The game in play, by its [family](crate::command::Family). Match it in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum InPlay {
    /// It has one token for each seat.
    Race(Position),
    Grid(GridGame),
}

/// What must happen for the game to go on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Awaited<'a> {
    /// Somebody must join.
    Players,
    /// With free turns anyone may move instead.
    Move(Player<'a>),
    Verdict(OpenQuestion<'a>),
    /// Everyone answers, and the next question is to be asked.
    Round,
    /// Who of them all got this right?
    RoundVerdict(&'a Question),
    /// It has ended.
    NewGame(&'a Ending),
}

impl State {
    pub(super) fn new(board: BoardChoice, generator: Generator) -> Self {
        let quiz = Quiz::new(&board.board, &generator);
        let setup = Arc::new(Setup { seats: Vec::new(), board, draws: 0, quiz, game_number: 0 });
        Self {
            setup,
            in_play: InPlay::Race(Position::default()),
            ending: None,
            generator,
            rules: TableRules::default(),
        }
    }

    /// Which game is in play.
    pub fn kind(&self) -> GameKind {
        match self.in_play {
            InPlay::Race(_) => GameKind::Goose,
            InPlay::Grid(game) => game.kind,
        }
    }

    pub(crate) fn in_play(&self) -> &InPlay {
        &self.in_play
    }

    #[inline]
    pub(crate) fn awaited(&self) -> Awaited<'_> {
        if let Some(ending) = &self.ending {
            return Awaited::NewGame(ending);
        }
        if let Some(open) = self.open_question() {
            return Awaited::Verdict(open);
        }
        match self.next_player() {
            Some(next) => Awaited::Move(next),
            None if self.is_in_rounds() && self.players().len() > 0 => {
                self.round_question().map_or(Awaited::Round, Awaited::RoundVerdict)
            }
            None => Awaited::Players,
        }
    }

    /// Which commands are of use.
    pub(crate) fn play(&self) -> Play {
        match self.in_play {
            InPlay::Race(_) if self.board().is_together() => Play::Rounds,
            InPlay::Race(_) if self.board().has_questions() => Play::Quiz,
            InPlay::Race(_) => Play::Race,
            InPlay::Grid(_) => Play::Grid,
        }
    }

    /// Whether the game in play is one in which everyone answers.
    pub(crate) fn is_in_rounds(&self) -> bool {
        self.play() == Play::Rounds
    }

    /// Everyone at the table, in the order they joined.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player<'_>> + Clone {
        (0..self.setup.seats.len()).map(|seat| self.player(seat))
    }

    /// The Goose board in play or last used.
    pub fn board(&self) -> &Board {
        &self.setup.board.board
    }

    /// The grid; `None` in a race.
    pub fn grid(&self) -> Option<Grid> {
        self.grid_game().map(|game| game.grid)
    }

    /// Who must move; `None` where turns are free, everyone answers, a mark has no player or the game is over.
    pub fn turn(&self) -> Option<Player<'_>> {
        match self.in_play {
            InPlay::Race(_) if self.turns() == Turns::Free => None,
            InPlay::Race(_) | InPlay::Grid(_) => self.next_player(),
        }
    }

    /// Who moves next, if the game can go on. With free turns that is only who `roll` would throw for.
    pub fn next_player(&self) -> Option<Player<'_>> {
        let seat = match &self.in_play {
            _ if self.ending.is_some() => None,
            InPlay::Race(_) if self.board().is_together() => None,
            InPlay::Race(position) => (!position.tokens.is_empty()).then(|| position.next_seat()),
            InPlay::Grid(game) => game.seat_on_turn(),
        };
        seat.map(|seat| self.player(seat))
    }

    /// How the game has ended, if it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Who has won, if anyone has.
    pub fn winner(&self) -> Option<&PlayerId> {
        if let Some(Ending::Won(winner)) = &self.ending { Some(winner) } else { None }
    }

    /// How many games at this table were drawn.
    pub fn draws(&self) -> u32 {
        self.setup.draws
    }

    pub(crate) fn player(&self, seat: usize) -> Player<'_> {
        Player { state: self, seat }
    }

    pub(crate) fn player_with(&self, mark: Mark) -> Option<Player<'_>> {
        self.grid_game()?.seat_of(mark).map(|seat| self.player(seat))
    }

    /// The first mark that has no player.
    pub(crate) fn free_mark(&self) -> Option<Mark> {
        self.grid_game()?.free_mark()
    }

    pub(crate) fn position(&self) -> Option<&Position> {
        if let InPlay::Race(position) = &self.in_play { Some(position) } else { None }
    }

    pub(super) fn grid_game(&self) -> Option<&GridGame> {
        if let InPlay::Grid(game) = &self.in_play { Some(game) } else { None }
    }

    /// Goose's turns at this table, which may be stricter than the board's.
    pub(crate) fn turns(&self) -> Turns {
        match self.board().description().turns {
            Turns::Free if self.rules.keeps_turns => Turns::Strict,
            turns => turns,
        }
    }

    pub(crate) fn is_told_naturally(&self) -> bool {
        self.rules.tells_naturally
    }

    /// What events and English sentences call the board.
    pub(crate) fn board_name(&self) -> String {
        self.setup.board.name()
    }

    pub(crate) fn board_file_name(&self) -> Option<String> {
        self.setup.board.file_name()
    }

    /// Tells the games of one table apart: each that is begun or loaded gets another.
    pub(crate) fn game_number(&self) -> u64 {
        self.setup.game_number
    }

    /// Whether somebody has moved, and the game has not ended.
    pub(crate) fn is_under_way(&self) -> bool {
        self.ending.is_none()
            && match &self.in_play {
                InPlay::Race(position) => !position.is_start(self.board()) || self.setup.quiz.has_begun(),
                InPlay::Grid(game) => !game.grid.is_empty(),
            }
    }

    /// Whether the two differ at most in the table's rules, which no save holds.
    pub(crate) fn is_same_game_as(&self, other: &Self) -> bool {
        *self == Self { rules: self.rules, ..other.clone() }
    }

    /// The player whose name `typed` spells.
    pub(crate) fn find(&self, typed: &str) -> Option<Player<'_>> {
        Name::find(typed, self.names()).map(|seat| self.player(seat))
    }

    pub(crate) fn computer(&self) -> Option<Player<'_>> {
        self.players().find(|player| player.level().is_some())
    }

    pub(crate) fn find_id(&self, id: &PlayerId) -> Option<Player<'_>> {
        self.players().find(|player| player.id() == id)
    }

    fn names(&self) -> impl Iterator<Item = &Name> + Clone {
        self.setup.seats.iter().map(|seat| seat.player.checked_name())
    }

    pub(super) fn seat_of(&self, typed: &str) -> Result<usize, Reason> {
        // In a command it is `computer`, whatever a language calls it.
        let computer = || if typed.eq_ignore_ascii_case(COMPUTER) { self.computer() } else { None };
        self.find(typed).or_else(computer).map(|player| player.seat).ok_or_else(|| Reason::UnknownPlayer {
            typed: excerpt(typed),
            nearest: nearest(typed, self.names().map(Name::as_str))
                .and_then(|name| Some(self.find(name)?.id().clone())),
        })
    }

    /// Who is meant by a command that names nobody.
    pub(super) fn next_seat(&self) -> Result<usize, Reason> {
        self.ensure_not_over()?;
        self.next_player().map(|player| player.seat).ok_or_else(|| self.lack_of_players())
    }

    /// Who is to move, unless the game waits for something else.
    pub(super) fn mover(&self) -> Result<usize, Reason> {
        match self.awaited() {
            Awaited::Move(player) => Ok(player.seat),
            Awaited::Players => Err(self.lack_of_players()),
            Awaited::Verdict(open) => Err(Reason::QuestionOpen(open.player.clone())),
            Awaited::Round => Err(Reason::NoTurns),
            Awaited::RoundVerdict(_) => Err(Reason::RoundOpen),
            Awaited::NewGame(ending) => Err(Reason::GameOver(ending.clone())),
        }
    }

    /// Refuses a game that waits for something other than its next move or round.
    pub(super) fn ensure_between_moves(&self) -> Result<(), Reason> {
        if let Awaited::Round = self.awaited() { Ok(()) } else { self.mover().map(drop) }
    }

    fn lack_of_players(&self) -> Reason {
        match self.free_mark() {
            Some(mark) => Reason::MarkIsFree(mark),
            None if self.players().len() > 0 => Reason::NoTurns,
            None => Reason::NoPlayers,
        }
    }

    pub(super) fn id(&self, seat: usize) -> PlayerId {
        self.player(seat).id().clone()
    }

    pub(super) fn setup_mut(&mut self) -> &mut Setup {
        Arc::make_mut(&mut self.setup)
    }

    pub(super) fn ensure_not_over(&self) -> Result<(), Reason> {
        self.ending.as_ref().map_or(Ok(()), |ending| Err(Reason::GameOver(ending.clone())))
    }
}

impl Seating for State {
    fn is_seated(&self, typed: &str) -> bool {
        self.find(typed).is_some()
    }

    fn most_words(&self) -> usize {
        self.names().map(Name::words).max().unwrap_or(0)
    }

    fn numbers_in_a_move(&self) -> usize {
        match self.in_play {
            InPlay::Race(_) => self.board().dice().count(),
            InPlay::Grid(_) => 1,
        }
    }
}
