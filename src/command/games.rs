//! The games by name, and the family that each belongs to.

use crate::grid::{FOUR, GridRules, REVERSE, TIC_TAC_TOE, VANISHING};

/// One of the games that a table can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GameKind {
    /// The Game of the Goose, on any board.
    Goose,
    /// Tic-tac-toe.
    TicTacToe,
    /// Tic-tac-toe in which a player's fourth mark takes their oldest away.
    Vanishing,
    /// Tic-tac-toe in which three in a row lose.
    Reverse,
    /// Four in a row.
    Four,
}

/// All that a front end tells games apart by. Match it in full, so that a new family is a list of compile errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Race,
    Grid(&'static GridRules),
}

impl GameKind {
    const ALL: [Self; 5] = [Self::Goose, Self::TicTacToe, Self::Four, Self::Vanishing, Self::Reverse];

    pub(crate) fn family(self) -> Family {
        match self {
            Self::Goose => Family::Race,
            Self::TicTacToe => Family::Grid(&TIC_TAC_TOE),
            Self::Vanishing => Family::Grid(&VANISHING),
            Self::Reverse => Family::Grid(&REVERSE),
            Self::Four => Family::Grid(&FOUR),
        }
    }

    /// The games on a grid, in the order in which they are offered.
    pub(crate) fn on_a_grid() -> impl Iterator<Item = (Self, &'static GridRules)> + Clone {
        Self::ALL.into_iter().filter_map(|game| match game.family() {
            Family::Race => None,
            Family::Grid(rules) => Some((game, rules)),
        })
    }

    /// The game on a grid that `word`, in lower case, spells.
    pub(crate) fn spelled(word: &str) -> Option<Self> {
        Self::on_a_grid().find(|(_, rules)| rules.spellings.contains(&word)).map(|(game, _)| game)
    }

    /// What saves, JSON and the cases of messages call it.
    pub(crate) fn name(self) -> &'static str {
        match self.family() {
            Family::Race => "goose",
            Family::Grid(rules) => rules.name(),
        }
    }
}
