//! Why a chat command is not carried out, and the sentence for each cause.

use std::time::Duration;

use super::lineup::OFFER_LASTS;
use super::people::NotFound;
use super::store::StoreError;
use super::voice::{Action, Voice, boards, name_of};
use crate::command::GameKind;
use crate::gameplay::Account;
use crate::gameplay::{self, Reason};
use crate::grid::{Field, Level};
use crate::text::{counted, listed};

const NO_QUESTIONS: &str = "The boards in chat have no questions, so there is nothing to answer";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum ChatRefusal {
    GameRunning,
    NoGame,
    /// A move of one game while this other one runs.
    OtherGame(GameKind),
    NoName(GameKind),
    TooManyPlayers(usize),
    NotFound(NotFound),
    Yourself,
    NotAPlayer,
    NotYourTurn(Account),
    NoField,
    NoSuchField,
    FieldTaken(Field),
    /// A word that stands among names, and is a command's.
    NotAName(&'static str),
    /// A word, as the service shows it, that is no command. `as_name` is why it did not serve as a name either.
    NotACommand {
        shown: String,
        hint: Option<Hint>,
        as_name: Box<Self>,
    },
    NoSuchBoard,
    NoSuchLevel {
        meant: Option<&'static str>,
    },
    LevelOfPerson,
    /// An invitation to tic-tac-toe with a second name or level.
    OneOpponent,
    NoQuestions,

    /// The channel's game is this offer, which has not begun.
    OfferOpen(GameKind),
    NoOffer,
    AlreadySeated,
    /// The game on offer has begun.
    NoSeatLeft,
    NotTheOpener(Account),
    NobodyJoined,
    OwnTurn,
    NotIdleYet {
        on_turn: Account,
        wait: Duration,
    },
    NoLastGame,
    NotInLastGame,

    OldButton,
    #[cfg(feature = "slack")]
    Replay,
    DamagedGame,
    Store(StoreError),
    /// Any other objection of the rules, in their words.
    Rules(gameplay::Refusal),
}

impl ChatRefusal {
    /// Takes a failure of the store out of the refusals, since it has to undo the command's transaction.
    pub(super) fn unless_store_failed(self) -> Result<Self, StoreError> {
        match self {
            Self::Store(error) => Err(error),
            other => Ok(other),
        }
    }

    pub(super) fn is_channel_busy(&self) -> bool {
        matches!(self, Self::GameRunning | Self::OfferOpen(_))
    }

    pub(super) fn sentence(&self, voice: &dyn Voice) -> String {
        let start = |game| voice.usage(Action::Invite(game));
        let command = |game, word| voice.usage(Action::Word(game, word));
        match self {
            Self::GameRunning => {
                "A game is already running in this channel; a new one can begin when it has ended".into()
            }
            Self::NoGame => format!(
                "There is no game in this channel. Start one with {} or {}",
                start(GameKind::TicTacToe),
                start(GameKind::Goose)
            ),
            Self::OtherGame(running) => format!(
                "The game in this channel is {}, played with {}",
                name_of(*running),
                voice.usage(Action::Move(*running))
            ),
            Self::NoName(game) => format!("Name who you want to play with: {}", start(*game)),
            Self::TooManyPlayers(most) => format!("A game has at most {most} players, including you"),
            Self::NotFound(NotFound(sentence)) => sentence.clone(),
            Self::Yourself => "You cannot play against yourself".into(),
            Self::NotAPlayer => "You are not a player in this game".into(),
            Self::NotYourTurn(on_turn) => format!("It is not your turn: {} is next", voice.mention(on_turn)),
            Self::NoField => format!("Which field? Type {}", voice.usage(Action::Move(GameKind::TicTacToe))),
            Self::NoSuchField => "There is no such field: they run from 1 to 9".into(),
            Self::FieldTaken(field) => format!("Field {field} is already taken"),
            Self::NotAName(word) => {
                format!("The word {word} belongs to a command. For a person of that name, type @{word}")
            }
            Self::NotACommand { shown, hint, as_name } => format!(
                "I did not understand {shown} as a command. {}{}",
                hinted(voice, *hint),
                as_name.sentence(voice)
            ),
            Self::NoSuchBoard => format!("There is no such board: choose {}", boards()),
            Self::NoSuchLevel { meant } => format!(
                "There is no such level, so no game has begun. {}The computer plays at {}",
                hinted(voice, meant.map(|level| Hint::Meant(Action::Word(GameKind::TicTacToe, level)))),
                listed(Level::ALL.map(Level::word), "or")
            ),
            Self::LevelOfPerson => format!(
                "Only the computer has a level, so no game has begun. Type {} or {}",
                start(GameKind::TicTacToe),
                command(GameKind::TicTacToe, Level::Easy.word())
            ),
            Self::OneOpponent => format!(
                "Tic-tac-toe takes one opponent and at most one level, so no game has begun. Type {} or {}",
                start(GameKind::TicTacToe),
                command(GameKind::TicTacToe, Level::Easy.word())
            ),
            Self::NoQuestions => NO_QUESTIONS.into(),
            Self::OfferOpen(game) => format!(
                "A game of {} is on offer in this channel, and has not begun. Take a seat with {}",
                name_of(*game),
                command(*game, "join")
            ),
            Self::NoOffer => format!(
                "No game is on offer in this channel; an offer lapses after {} minutes. Make one with {} or {}",
                OFFER_LASTS.as_secs() / 60,
                command(GameKind::TicTacToe, "open"),
                command(GameKind::Goose, "open")
            ),
            Self::AlreadySeated => "You have a seat already".into(),
            Self::NoSeatLeft => {
                "There is no seat left: the game on offer has begun. A new one can begin when it has ended"
                    .into()
            }
            Self::NotTheOpener(opener) => format!("Only {} can start this game", voice.mention(opener)),
            Self::NobodyJoined => "Nobody has joined yet".into(),
            Self::OwnTurn => {
                format!("It is your own turn: type {}", voice.usage(Action::Move(GameKind::Goose)))
            }
            Self::NotIdleYet { on_turn, wait } => format!(
                "It is too soon to skip {}: wait {}",
                voice.mention(on_turn),
                counted(wait.as_secs_f64().ceil() as usize, "more second")
            ),
            Self::NoLastGame => "No game has been played in this channel yet".into(),
            Self::NotInLastGame => "Only a player of this channel's last game can ask for a rematch".into(),
            Self::OldButton => format!(
                "That button is from an earlier move or game, so nothing has changed. {} shows how things stand",
                command(GameKind::TicTacToe, "status")
            ),
            #[cfg(feature = "slack")]
            Self::Replay => "That request has already been carried out".into(),
            Self::DamagedGame => format!(
                "This channel's stored game cannot be read; {} clears it",
                command(GameKind::TicTacToe, "endgame")
            ),
            Self::Store(_) => {
                "That did not happen: the bot's database failed, so nothing was saved. Please try again"
                    .into()
            }
            Self::Rules(refusal) => voice.escape(&refusal.to_string()).into_owned(),
        }
    }
}

/// What can be said of a word that is no command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hint {
    Meant(Action),
    /// It is a command of the terminal's quiz.
    NoQuestions,
}

/// A sentence with a space after it, or nothing.
pub(super) fn hinted(voice: &dyn Voice, hint: Option<Hint>) -> String {
    match hint {
        Some(Hint::Meant(action)) => format!("Did you mean {}? ", voice.usage(action)),
        Some(Hint::NoQuestions) => format!("{NO_QUESTIONS}. "),
        None => String::new(),
    }
}

impl From<gameplay::Refusal> for ChatRefusal {
    fn from(refusal: gameplay::Refusal) -> Self {
        match refusal.0 {
            Reason::NotYourTurn { ref on_turn, .. } if let Some(account) = on_turn.account() => {
                Self::NotYourTurn(account.clone())
            }
            Reason::NoField(_) => Self::NoField,
            Reason::BadField(_) => Self::NoSuchField,
            Reason::FieldTaken { field, .. } => Self::FieldTaken(field),
            _ => Self::Rules(refusal),
        }
    }
}

impl From<NotFound> for ChatRefusal {
    fn from(not_found: NotFound) -> Self {
        Self::NotFound(not_found)
    }
}

impl From<StoreError> for ChatRefusal {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
