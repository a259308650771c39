//! What passes between a front end and the guide.

use super::menu::Menu;
use crate::command::{Command, GameKind, Numbers};
use crate::gameplay::{Event, PlayerId, State, View};
use crate::grid::{Lesson, Level, Mark};
use crate::render::Spans;
use crate::scene::Card;
use crate::text::LineError;

/// How a guided game begins. A race is on the board that is in use.
#[derive(Clone, Debug)]
pub(crate) enum Opening {
    /// With a choice of the games. A board that is picked there sets the language, unless the user has.
    Menu { language_is_chosen: bool, unfinished: Vec<State> },
    /// With the rules, and then the names.
    Game(GameKind, Opponent),
    /// With these players, and no dialogue unless one of them is refused.
    Seated(GameKind, Vec<Entrant>),
    /// The game in play goes on.
    Resumed,
}

/// Who takes the second seat of a game on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    /// Whoever is named.
    Anyone,
    /// The computer, whose level is still to be chosen.
    SomeComputer,
    Computer(Level),
}

#[derive(Clone, Debug, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "LineupEntry"))]
pub(crate) struct Entrant {
    /// Someone who gives none is called by their number.
    pub(crate) name: String,
    /// The computer's; none for a person.
    #[cfg_attr(feature = "web", ts(type = r#"LevelName["level"] | null"#))]
    pub(crate) level: Option<Level>,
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
        by_column: bool,
    },
    /// The player's answer or the table's verdict, as the card's stage says.
    Question(Card),
    /// To put this question, counted from 1, to everyone.
    Round(u32),
    /// Whether to end the race, now that its last round is over.
    Finish,
    Rematch,
    /// The position in which the game was lost is being looked at.
    Lesson {
        lesson: Lesson,
        may_play_on: bool,
    },
}

/// What the players do about a [`Prompt`]. A line can say anything; the rest is for keys and taps.
#[derive(Clone, Debug)]
pub(crate) enum Answer<'a> {
    Line(String),
    Unreadable(LineError),
    /// An entry of a menu or a choice of a question, counted from 0.
    Choose(usize),
    /// What real dice show, or a field. With no number the game throws.
    Numbers(Numbers),
    Command(Command<'a>),
    Yes,
    No,
    /// The front end's clock has run out. It says so between two moves or rounds.
    TimeIsUp,
    /// The front end has shown the end, and can now wait for its lesson.
    FindLesson,
    /// From so many moves before the end of a game on a grid.
    PlayOn(usize),
    Leave,
}

/// Something for a front end to show.
#[derive(Clone, Debug)]
pub(crate) enum Shown {
    /// The rules, before the first name.
    Introduction,
    /// The table after the last name, before the computer's first move.
    Seated(State),
    /// A person's question is settled. What that leads to is told next.
    Settled(Card),
    Told(Told),
    View(View),
    /// How to go on, or what is amiss.
    Advice(Spans),
    /// This game may have no winner. [`State::risk_of_no_winner`] takes a while, so the front end runs it.
    Risk(State),
    /// The front end may add the [turning point](crate::Gameplay::turning_point), which also takes a while.
    End,
    /// The front end is to open this one of the menu's unfinished games.
    Resume(usize),
    /// The front end is to stop its clock, or to let it run on.
    Pause,
}

/// What has happened on the way to the game as it stands.
#[derive(Clone, Debug)]
pub(crate) struct Told {
    pub(crate) before: State,
    pub(crate) facts: Vec<Event>,
}
