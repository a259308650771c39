//! The people at the table.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{InPlay, State, Tally};
use crate::goose::Token;
use crate::grid::{Level, Mark};
use crate::text::Name;

/// Who a player is. It holds when others leave, and after the player has left. It serialises as the name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerId(Arc<Identity>);

#[derive(Debug, PartialEq, Eq)]
struct Identity {
    name: Name,
    colour: u8,
    account: Option<Account>,
}

/// A user of a chat service. A player with an account is told apart by that, and not by name.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub(crate) struct Account {
    /// All that tells people apart, since names change and need not be unique.
    pub(crate) id: String,
    /// What the service needs in a mention.
    pub(crate) handle: String,
}

impl PartialEq for Account {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl PlayerId {
    pub(super) fn new(name: Name, colour: u8, account: Option<Account>) -> Self {
        Self(Arc::new(Identity { name, colour, account }))
    }

    /// Someone who is not at the table, such as a winner who has left, and so has no colour of their own.
    pub(super) fn unseated(name: Name) -> Self {
        Self::new(name, u8::MAX, None)
    }

    /// The name, spelled as the player joined.
    pub fn name(&self) -> &str {
        self.0.name.as_str()
    }

    /// An index into a palette. No two players at a table have the same.
    pub fn colour(&self) -> u8 {
        self.0.colour
    }

    pub(crate) fn checked_name(&self) -> &Name {
        &self.0.name
    }

    pub(crate) fn account(&self) -> Option<&Account> {
        self.0.account.as_ref()
    }
}

impl Serialize for PlayerId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A place in the joining order, and what its player keeps from one game to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seat {
    pub(super) player: PlayerId,
    pub(super) computer: Option<Level>,
    pub(super) wins: u32,
    /// Of the game in play alone.
    pub(super) tally: Tally,
}

/// A player in the game in play: who they are, where they stand and where they came from.
///
/// ```
/// let mut gameplay = goose_game::Gameplay::new();
/// for line in ["add player Pippo", "move Pippo 2, 2", "move Pippo 1, 2"] {
///     gameplay.execute(&gameplay.parse(line)?.unwrap())?;
/// }
/// let pippo = gameplay.players().next().unwrap();
/// assert_eq!((pippo.name(), pippo.square(), pippo.previous()), ("Pippo", Some(7), Some(4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub(super) state: &'a State,
    pub(super) seat: usize,
}

impl<'a> Player<'a> {
    /// Who this is in an [`Event`](super::Event).
    pub fn id(&self) -> &'a PlayerId {
        &self.state.setup.seats[self.seat].player
    }

    /// The name, spelled as the player joined.
    pub fn name(&self) -> &'a str {
        self.id().name()
    }

    /// The place in the joining order, counted from 0.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The square that the player is on, 0 being Start; `None` on a grid.
    pub fn square(&self) -> Option<u16> {
        self.token().map(|token| token.square.0)
    }

    /// The square that the player was on before; `None` on a grid.
    pub fn previous(&self) -> Option<u16> {
        self.token().map(|token| token.previous.0)
    }

    /// The turns that the player has still to miss.
    pub fn rest(&self) -> u8 {
        self.token().map_or(0, |token| token.rest)
    }

    /// Whether the player is on a trap, with nobody there to free them.
    pub fn is_trapped(&self) -> bool {
        self.state.position().is_some_and(|position| position.is_trapped(self.state.board(), self.seat))
    }

    /// The player's mark on a grid; `None` for one who waits, and in a race.
    pub fn mark(&self) -> Option<Mark> {
        match &self.state.in_play {
            InPlay::Race(_) => None,
            InPlay::Grid(game) => game.mark_of(self.seat),
        }
    }

    /// How many games the player has won at this table.
    pub fn wins(&self) -> u32 {
        self.state.setup.seats[self.seat].wins
    }

    /// The computer's level; `None` for a person.
    pub fn level(&self) -> Option<Level> {
        self.state.setup.seats[self.seat].computer
    }

    /// The player's right and wrong answers in the game in play.
    pub fn tally(&self) -> Tally {
        self.state.setup.seats[self.seat].tally
    }

    /// Where the player is seen, which is on the question's square while they are to answer.
    pub(crate) fn token(&self) -> Option<Token> {
        let token = self.state.position()?.tokens[self.seat];
        match self.state.setup.quiz.waiting_throw() {
            Some(waiting) if waiting.player == *self.id() => {
                Some(Token { square: waiting.on, previous: token.square, rest: 0 })
            }
            _ => Some(token),
        }
    }
}

impl std::fmt::Debug for Player<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Player").field("name", &self.name()).field("seat", &self.seat).finish_non_exhaustive()
    }
}
