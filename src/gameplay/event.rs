//! The facts of a reply. `docs/scripts.md` describes them as `--json` prints them.

use serde::Serialize;

use super::PlayerId;
use super::state::Setup;
use crate::command::GameKind;
use crate::goose::{Faces, Forfeit, Movement, RaceEvent, Square};
use crate::grid::{Field, Level, Mark};

/// Something that a command made happen. It says nothing of what to draw.
///
/// ```
/// use goose_game::{Event, Gameplay};
///
/// let mut gameplay = Gameplay::new();
/// gameplay.execute(&gameplay.parse("add player Pippo")?.unwrap())?;
/// let reply = gameplay.execute(&gameplay.parse("move Pippo 4, 2")?.unwrap())?;
/// let stops = reply.events().iter().filter_map(|event| match event {
///     Event::Moved { to, .. } => Some(to.number()),
///     _ => None,
/// });
/// assert_eq!(stops.collect::<Vec<_>>(), [6, 12]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
// A tag of its own is quicker to match on than one that hides in a string.
#[repr(u8)]
pub enum Event {
    /// The player came to the table, and took the `mark` if a game on a grid was waiting for them.
    #[non_exhaustive]
    Joined { player: PlayerId, mark: Option<Mark> },
    /// The player left the table.
    #[non_exhaustive]
    Left { player: PlayerId },
    /// The player, who `was` called otherwise, has this name from now on.
    #[non_exhaustive]
    Renamed { player: PlayerId, was: String },
    /// The computer plays at this level from now on.
    #[non_exhaustive]
    LevelChanged { player: PlayerId, level: Level },
    /// A Goose game began on the board of that name.
    #[non_exhaustive]
    GooseBegan { board: String, players: Vec<PlayerId> },
    /// A `game` on a grid began: tic-tac-toe or one of its relatives. A mark that nobody has yet is `None`.
    #[serde(rename = "tictactoe_began")]
    #[non_exhaustive]
    TicTacToeBegan { game: GameKind, x: Option<PlayerId>, o: Option<PlayerId> },
    /// The game ended, in whatever way.
    Ended(Ending),

    /// A Goose move begins. There are no `dice` where only their total was typed.
    #[non_exhaustive]
    Threw { player: PlayerId, dice: Option<Faces>, total: u8 },
    /// One leg of a move. A move that is `Blocked` afterwards is taken back.
    #[non_exhaustive]
    Moved { player: PlayerId, from: Square, to: Square, by: Movement },
    /// The total is not moved, and the player stays `on` the square.
    #[non_exhaustive]
    Stayed { player: PlayerId, on: Square, cause: Forfeit },
    /// The player is shown the text of a square.
    #[non_exhaustive]
    Read { player: PlayerId, on: Square, text: String },
    /// The move would have ended `on` the square of another, so the player `stays_on` the one where it began.
    #[non_exhaustive]
    Blocked { player: PlayerId, on: Square, by: PlayerId, stays_on: Square },
    /// Another landed on the player, who goes to where that move began.
    #[non_exhaustive]
    Swapped { player: PlayerId, from: Square, to: Square, by: PlayerId },
    /// The move ended on a rest.
    #[non_exhaustive]
    Rests { player: PlayerId, on: Square, turns: u8 },
    /// The move ended on a trap.
    #[non_exhaustive]
    Trapped { player: PlayerId, on: Square },
    /// Another landed on the player's trap, so the player may throw again.
    #[non_exhaustive]
    Freed { player: PlayerId, from: Square, by: PlayerId },
    /// The player has earned another throw.
    #[non_exhaustive]
    ThrowsAgain { player: PlayerId },
    /// The player's turn passed, on a trap or else on a rest.
    #[non_exhaustive]
    MissedTurn { player: PlayerId, trapped: bool },
    /// Everyone is trapped, and the player, whose turn it is, is to throw all the same.
    #[non_exhaustive]
    Stalemate { player: PlayerId },
    /// The move ended `on` a question square, and waits until this question is settled.
    #[non_exhaustive]
    Asked { player: PlayerId, on: Square, ask: String, choices: Vec<String> },
    /// A round began, with this question for everyone. It is asked of no one `player`, and `on` no square.
    #[serde(rename = "asked")]
    #[non_exhaustive]
    AskedAll { player: (), on: (), ask: String, choices: Vec<String> },
    /// One of those who are equally far on threw for the win. It moves nobody.
    #[non_exhaustive]
    ThrewOff { player: PlayerId, dice: Faces, total: u8 },
    /// The question `on` that square is settled. After a wrong answer the player goes `back_to` where the move
    /// began. There is no `answer` where the question has none, or for the computer, which draws no question.
    /// In a round there is one for each player, and both squares are the one that the player is on.
    #[non_exhaustive]
    Answered { player: PlayerId, right: bool, answer: Option<String>, on: Square, back_to: Option<Square> },
    /// `place` put the player on a square.
    #[non_exhaustive]
    Placed { player: PlayerId, from: Square, to: Square },

    /// A move on a grid. Where marks fall, it named the `column`. It may have taken the player's oldest mark from
    /// the field `vanished`.
    #[non_exhaustive]
    Claimed {
        player: PlayerId,
        field: Field,
        mark: Mark,
        #[serde(skip_serializing_if = "Option::is_none")]
        column: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        vanished: Option<Field>,
    },

    /// The table is as at start-up, on the board of that name.
    #[non_exhaustive]
    Reset { board: String },
    /// The last change was taken back.
    Undone,
    /// The change last taken back was made again.
    Redone,
    /// The game was written to a file.
    #[non_exhaustive]
    Saved { file: String },
    /// The quiz's report was written to a file.
    #[non_exhaustive]
    Reported { file: String },
    /// The game in a file took the place of the one in play.
    #[non_exhaustive]
    Loaded { file: String },
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "how", content = "winner", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// On the board, or because the others left.
    Won(PlayerId),
    /// The grid is full.
    Draw,
    /// Everyone is trapped.
    Deadlock,
    /// By `endgame`.
    Stopped,
}

/// The facts of each move among `events`. A verdict counts as one, with what follows from it.
pub(crate) fn moves_in(events: &[Event]) -> impl DoubleEndedIterator<Item = &[Event]> {
    events
        .chunk_by(|_, next| !next.begins_move())
        .filter(|facts| facts[0].begins_move() || matches!(facts[0], Event::Answered { .. }))
}

impl Event {
    /// Whether the facts of one move begin here.
    pub(crate) fn begins_move(&self) -> bool {
        matches!(self, Self::Threw { .. } | Self::Claimed { .. } | Self::Placed { .. })
    }

    /// What the rules said of seats, said of their players.
    pub(super) fn of_race(event: RaceEvent, thrower: usize, setup: &Setup) -> Self {
        let id = |seat: usize| setup.seats[seat].player.clone();
        let player = id(thrower);
        match event {
            RaceEvent::Threw { throw } => Self::Threw { player, dice: throw.faces(), total: throw.total() },
            RaceEvent::Moved { from, to, by } => Self::Moved { player, from, to, by },
            RaceEvent::Stayed { on, cause } => Self::Stayed { player, on, cause },
            RaceEvent::Read { on } => {
                Self::Read { player, on, text: setup.board.board.text(on).unwrap_or_default().into() }
            }
            RaceEvent::Blocked { on, by, stays_on } => Self::Blocked { player, on, by: id(by), stays_on },
            RaceEvent::Rests { on, turns } => Self::Rests { player, on, turns },
            RaceEvent::Trapped { on } => Self::Trapped { player, on },
            RaceEvent::ThrowsAgain => Self::ThrowsAgain { player },
            RaceEvent::Swapped { seat, from, to } => Self::Swapped { player: id(seat), from, to, by: player },
            RaceEvent::Freed { seat, from } => Self::Freed { player: id(seat), from, by: player },
            RaceEvent::MissedTurn { seat, trapped } => Self::MissedTurn { player: id(seat), trapped },
            RaceEvent::Stalemate { seat } => Self::Stalemate { player: id(seat) },
        }
    }
}
