//! Which game is to be played, and by whom.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Timestamp;
use super::people::Opponent;
use crate::command::{Family, GameKind};
use crate::gameplay::{Account, Gameplay};
use crate::goose::{BUILT_IN, Board};
use crate::grid::Level;

pub(super) const OFFER_MINUTES: u64 = 10;

/// Every game, in the order in which the bots list them.
pub(super) fn games() -> Vec<GameKind> {
    let mut games: Vec<_> = GameKind::on_a_grid().map(|(game, _)| game).collect();
    games.insert(1, GameKind::Goose);
    games
}

/// The word that begins the commands of `game`.
pub(super) fn word_of(game: GameKind) -> &'static str {
    match game.family() {
        Family::Race => game.name(),
        Family::Grid(rules) => {
            rules.spellings.iter().copied().min_by_key(|word| word.len()).unwrap_or_default()
        }
    }
}

/// The game whose commands a folded `word` begins.
pub(super) fn game_called(word: &str) -> Option<GameKind> {
    if word == GameKind::Goose.name() { Some(GameKind::Goose) } else { GameKind::spelled(word) }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Choice {
    /// With the computer's level, if one was asked for.
    Grid(GameKind, Option<Level>),
    /// On the built-in board of that name.
    Goose(String),
}

impl Choice {
    /// `game` as it is played when nothing more is said.
    pub(super) fn usual(game: GameKind) -> Self {
        match game.family() {
            Family::Grid(_) => Self::Grid(game, None),
            Family::Race => Self::Goose(BUILT_IN[0].name.into()),
        }
    }

    pub(super) fn kind(&self) -> GameKind {
        match self {
            Self::Grid(game, _) => *game,
            Self::Goose(_) => GameKind::Goose,
        }
    }

    pub(super) fn level(&self) -> Option<Level> {
        if let Self::Grid(_, level) = self { *level } else { None }
    }

    /// A table with its board, and no players.
    pub(super) fn table(&self) -> Gameplay {
        match self {
            Self::Grid(..) => Gameplay::new(),
            Self::Goose(board) => Gameplay::with_board(Board::built_in(board).unwrap_or_default()),
        }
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
        self.opened.after(Duration::from_mins(OFFER_MINUTES))
    }

    pub(super) fn lineup(&self) -> Lineup {
        let players = self.players().cloned().map(Opponent::Person).collect();
        Lineup { game: self.game.clone(), players, was_offered: true }
    }
}
