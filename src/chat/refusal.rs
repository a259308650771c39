//! Why a chat command is not carried out, and the sentence for each cause.

use super::people::NotFound;
use super::store::StoreError;
use super::voice::{Action, Voice};
use crate::command::GameKind;
use crate::gameplay::Account;
use crate::gameplay::{self, Reason};
use crate::tictactoe::Field;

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

    pub(super) fn sentence(&self, voice: &dyn Voice) -> String {
        let start = |game| voice.usage(Action::Start(game));
        match self {
            Self::GameRunning => {
                "A game is already running in this channel; a new one can begin when it has ended".into()
            }
            Self::NoGame => format!(
                "There is no game in this channel. Start one with {} or {}",
                start(GameKind::TicTacToe),
                start(GameKind::Goose)
            ),
            Self::OtherGame(running) => {
                let name = match running {
                    GameKind::Goose => "Goose",
                    GameKind::TicTacToe => "tic-tac-toe",
                };
                format!(
                    "The game in this channel is {name}, played with {}",
                    voice.usage(Action::Move(*running))
                )
            }
            Self::NoName(game) => format!("Name who you want to play with: {}", start(*game)),
            Self::TooManyPlayers(most) => format!("A game has at most {most} players, including you"),
            Self::NotFound(NotFound(sentence)) => sentence.clone(),
            Self::Yourself => "You cannot play against yourself".into(),
            Self::NotAPlayer => "You are not a player in this game".into(),
            Self::NotYourTurn(on_turn) => format!("It is not your turn: {} is next", voice.mention(on_turn)),
            Self::NoField => format!("Which field? Type {}", voice.usage(Action::Move(GameKind::TicTacToe))),
            Self::NoSuchField => "There is no such field: they run from 1 to 9".into(),
            Self::FieldTaken(field) => format!("Field {field} is already taken"),
            Self::DamagedGame => {
                format!("This channel's stored game cannot be read; {} clears it", voice.usage(Action::End))
            }
            Self::Store(_) => {
                "That did not happen: the bot's database failed, so nothing was saved. Please try again"
                    .into()
            }
            Self::Rules(refusal) => voice.escape(&refusal.to_string()),
        }
    }
}

impl From<gameplay::Refusal> for ChatRefusal {
    fn from(refusal: gameplay::Refusal) -> Self {
        match refusal.0 {
            Reason::NotYourTurn { ref on_turn, .. } if let Some(account) = on_turn.account() => {
                Self::NotYourTurn(account.clone())
            }
            Reason::NoField => Self::NoField,
            Reason::BadField => Self::NoSuchField,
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
