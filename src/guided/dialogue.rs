//! What passes between a front end and the guide.

use super::advice::Advice;
use super::menu::Menu;
use super::playback::Playback;
use super::results::Results;
use crate::command::{Command, GameKind, Numbers};
use crate::gameplay::{Event, PlayerId, Refusal, Reply, State, View};
use crate::goose::Question;
use crate::grid::{Level, Mark};
use crate::text::Language;
use crate::text::LineError;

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
    /// With a choice of the games. A board that is picked there sets the language, unless the user has.
    Menu {
        language_is_chosen: bool,
    },
    Goose,
    TicTacToe {
        against_computer: bool,
        level: Option<Level>,
    },
    /// With these players, and no dialogue unless one of them is refused.
    #[cfg_attr(
        not(any(test, feature = "web")),
        expect(dead_code, reason = "only the page seats everyone at once")
    )]
    Seated {
        game: GameKind,
        entrants: Vec<Entrant>,
    },
    /// The game at the table goes on.
    Resumed,
}

#[derive(Clone, Debug)]
#[cfg_attr(
    not(any(test, feature = "web")),
    expect(dead_code, reason = "only the page seats everyone at once")
)]
pub(crate) enum Entrant {
    /// Someone who gives no name is called by their number.
    Person(String),
    Computer(Level),
}

/// What the guide asks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Prompt {
    Menu(Menu),
    Name {
        number: usize,
        mark: Option<Mark>,
    },
    Move {
        player: PlayerId,
        mark: Option<Mark>,
    },
    /// The player is to answer. The question's answer must not be shown yet.
    Question {
        player: PlayerId,
        question: Question,
    },
    /// The table is to say whether the player was right, and the answer is shown if the question has one.
    Verdict {
        player: PlayerId,
        question: Question,
        /// An answer that did not match. It is wrong unless the table counts it.
        typed: Option<String>,
    },
    Rematch,
}

/// What the players do about a [`Prompt`]. A line can say anything; the rest is for keys and taps.
#[derive(Clone, Debug)]
#[cfg_attr(not(any(test, feature = "web")), expect(dead_code, reason = "only the page has taps"))]
pub(crate) enum Answer<'a> {
    Line(String),
    Unreadable(LineError),
    /// An entry of a menu or a choice of a question, counted from 0.
    Choose(usize),
    /// The answer to a question, even if it reads like a command. An empty one reveals the right one.
    Typed(String),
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
    /// A person's question is settled. The reply to that comes next.
    Settled(Settled),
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

/// What a player answered, and whether it counts.
#[derive(Clone, Debug)]
pub(crate) struct Settled {
    pub(crate) player: PlayerId,
    pub(crate) question: Question,
    /// Counted from 0.
    pub(crate) chosen: Option<usize>,
    pub(crate) typed: Option<String>,
    pub(crate) right: bool,
}

/// A command's reply, and how its moves are acted out.
#[derive(Clone, Debug)]
pub(crate) struct Told {
    state: State,
    facts: Vec<Event>,
    view: Option<View>,
    language: Language,
    pub(crate) playback: Playback,
}

impl Told {
    pub(super) fn new(reply: Reply<'_>) -> Self {
        Self {
            state: reply.state().clone(),
            facts: reply.events().to_vec(),
            view: reply.view().cloned(),
            language: reply.language(),
            playback: Playback::of(&reply),
        }
    }

    pub(crate) fn reply(&self) -> Reply<'_> {
        Reply { view: self.view.as_ref(), ..Reply::new(&self.state, &self.facts, self.language) }
    }
}
