//! Which game is to be played, and by whom.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Timestamp;
use super::people::Opponent;
use crate::command::GameKind;
use crate::gameplay::Account;
use crate::goose::BUILT_IN;
use crate::grid::Level;

pub(super) const OFFER_LASTS: Duration = Duration::from_secs(600);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Choice {
    /// With the computer's level, if one was asked for.
    TicTacToe(Option<Level>),
    /// On the built-in board of that name.
    Goose(String),
}

impl Choice {
    /// `game` as it is played when nothing more is said.
    pub(super) fn usual(game: GameKind) -> Self {
        match game {
            GameKind::TicTacToe => Self::TicTacToe(None),
            GameKind::Goose => Self::Goose(BUILT_IN[0].name.into()),
        }
    }

    pub(super) fn kind(&self) -> GameKind {
        match self {
            Self::TicTacToe(_) => GameKind::TicTacToe,
            Self::Goose(_) => GameKind::Goose,
        }
    }

    pub(super) fn level(&self) -> Option<Level> {
        if let Self::TicTacToe(level) = self { *level } else { None }
    }
}

/// A game as it begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lineup {
    pub(super) game: Choice,
    /// In the order of their turns.
    pub(super) players: Vec<Opponent>,
    /// Whether the channel was asked to join it.
    #[serde(default)]
    pub(super) was_offered: bool,
}

impl Lineup {
    pub(super) fn invited(game: Choice, players: Vec<Opponent>) -> Self {
        Self { game, players, was_offered: false }
    }

    /// Brings the handle of `person` up to date.
    pub(super) fn rename(&mut self, person: &Account) {
        if let Some(own) = self.players.iter_mut().find(|player| player.account() == Some(person)) {
            *own = Opponent::Person(person.clone());
        }
    }
}

/// A game that anyone in the channel may join.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Offer {
    pub(super) game: Choice,
    /// Who may start it, and plays first. If they leave, the next player takes their place.
    pub(super) opener: Account,
    pub(super) joined: Vec<Account>,
    pub(super) seats: usize,
    pub(super) opened: Timestamp,
}

impl Offer {
    pub(super) fn players(&self) -> impl Iterator<Item = &Account> {
        std::iter::once(&self.opener).chain(&self.joined)
    }

    pub(super) fn lapses(&self) -> Timestamp {
        self.opened.after(OFFER_LASTS)
    }

    pub(super) fn lineup(&self) -> Lineup {
        let players = self.players().cloned().map(Opponent::Person).collect();
        Lineup { game: self.game.clone(), players, was_offered: true }
    }
}
