//! What passes between a front end and the guide.

use super::advice::Advice;
use super::menu::Menu;
use super::playback::Playback;
use super::results::Results;
use crate::command::{Command, GameKind, Numbers};
use crate::gameplay::{OwnedReply, PlayerId, Refusal, Reply, State};
use crate::text::LineError;
use crate::tictactoe::{Level, Mark};

/// Who answers. Scripts rely on the lines of a piped game, so only people get menus, warnings and a ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Person,
    /// The answers are piped in, and a person reads the game.
    WatchedScript,
    Script,
}

/// How a guided game begins. The board is the table's.
#[derive(Clone, Debug)]
pub(crate) enum Opening {
    /// With a choice of the games.
    Menu,
    Goose,
    TicTacToe {
        against_computer: bool,
        level: Option<Level>,
    },
    /// With these players, and no dialogue unless one of them is refused.
    Seated {
        game: GameKind,
        entrants: Vec<Entrant>,
    },
    /// The game at the table goes on.
    Resumed,
}

#[derive(Clone, Debug)]
pub(crate) enum Entrant {
    /// Someone who gives no name is called by their number.
    Person(String),
    Computer(Level),
}

/// What the guide asks.
#[derive(Clone, Debug)]
pub(crate) enum Prompt {
    Menu(Menu),
    Name { number: usize, mark: Option<Mark> },
    Move { player: PlayerId, mark: Option<Mark> },
    Rematch,
}

/// What the players do about a [`Prompt`]. A line can say anything; the rest is for keys and taps.
#[derive(Clone, Debug)]
pub(crate) enum Answer<'a> {
    Line(String),
    Unreadable(LineError),
    /// An entry of a menu, counted from 0.
    Choose(usize),
    /// What real dice show, or a field. With no number the game throws.
    Numbers(Numbers),
    Command(Command<'a>),
    Yes,
    No,
    Leave,
}

/// Something for a front end to show.
#[derive(Clone, Debug)]
pub(crate) enum Shown {
    /// The rules, before the first name.
    Introduction,
    /// The table after the last name, before the computer's first move.
    Seated(State),
    /// The position is new to the players.
    Position,
    Reply(Told),
    Advice(Advice),
    Refusal {
        refusal: Refusal,
        /// The line that was probably meant.
        meant: Option<String>,
    },
    /// The list of commands.
    Commands,
    /// This game may have no winner. [`State::risk_of_no_winner`] takes a while, so the front end runs it.
    Risk(State),
    /// The front end may add the [turning point](crate::Gameplay::turning_point), which also takes a while.
    End(Results),
}

/// A command's reply, and how its moves are acted out.
#[derive(Clone, Debug)]
pub(crate) struct Told {
    reply: OwnedReply,
    pub(crate) playback: Playback,
}

impl Told {
    pub(super) fn new(reply: OwnedReply) -> Self {
        Self { playback: Playback::of(&reply.reply()), reply }
    }

    pub(crate) fn reply(&self) -> Reply<'_> {
        self.reply.reply()
    }
}
