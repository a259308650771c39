//! Best play, and the computer's three levels.

use super::{Field, Grid, Mark, Outcome};
use crate::chance::Generator;

/// How well the computer plays tic-tac-toe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Plays at random.
    Easy,
    /// Takes a win and blocks a loss, but falls for a fork.
    Medium,
    /// Never loses, and takes the quickest win.
    #[default]
    Perfect,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Perfect => "perfect",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word().eq_ignore_ascii_case(word))
    }

    /// The computer's move, or `None` on a full grid.
    pub(crate) fn choose(self, grid: Grid, generator: &mut Generator) -> Option<Field> {
        generator.pick(&self.candidates(grid))
    }

    /// The fields that this level finds equally good.
    pub(super) fn candidates(self, grid: Grid) -> Vec<Field> {
        let free = || grid.moves().map(|(field, _)| field);
        match self {
            Self::Easy => free().collect(),
            Self::Medium => [grid.turn(), grid.turn().other()]
                .into_iter()
                .map(|mark| free().filter(|&field| grid.would_win(mark, field)).collect::<Vec<_>>())
                .find(|urgent| !urgent.is_empty())
                .unwrap_or_else(|| free().collect()),
            Self::Perfect => {
                let prospects = prospects(grid);
                let best = prospects.iter().map(|(_, prospect)| prospect.worth()).max();
                let equals = prospects.into_iter().filter(|(_, prospect)| Some(prospect.worth()) == best);
                equals.map(|(field, _)| field).collect()
            }
        }
    }
}

/// How a game will end for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    /// They get three in a row.
    Win,
    /// The grid fills up.
    Draw,
    /// The other gets three in a row.
    Loss,
}

/// How a move turns out for its player when both play their best afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospect {
    /// How the game ends.
    pub outlook: Outlook,
    /// The moves of both players until the game ends, this one included.
    pub moves: u8,
}

impl Prospect {
    /// Higher is better: a quick win, then a slow one, a draw, a slow loss and a quick one.
    pub(crate) fn worth(self) -> i8 {
        let haste = 10 - self.moves as i8;
        match self.outlook {
            Outlook::Win => haste,
            Outlook::Draw => 0,
            Outlook::Loss => -haste,
        }
    }

    /// The same line of play as the opponent saw it one move earlier.
    fn for_opponent(self) -> Self {
        let outlook = match self.outlook {
            Outlook::Win => Outlook::Loss,
            Outlook::Draw => Outlook::Draw,
            Outlook::Loss => Outlook::Win,
        };
        Self { outlook, moves: self.moves + 1 }
    }
}

/// The prospect of each free field for the player on turn.
pub(crate) fn prospects(grid: Grid) -> Vec<(Field, Prospect)> {
    let mut search = Search { known: vec![None; 3_usize.pow(9)] };
    grid.moves().map(|(field, after)| (field, search.of_move(after, key_step(grid.turn(), field)))).collect()
}

/// Minimax that judges each position once. A position's key is the marks added since the search began, as
/// a number in base three.
struct Search {
    known: Vec<Option<Prospect>>,
}

fn key_step(mark: Mark, field: Field) -> usize {
    (mark as usize + 1) * 3_usize.pow(u32::from(field.number()) - 1)
}

impl Search {
    fn of_move(&mut self, after: Grid, key: usize) -> Prospect {
        if let Some(known) = self.known[key] {
            return known;
        }
        let prospect = if let Some(Outcome::Won(_)) = after.outcome() {
            Prospect { outlook: Outlook::Win, moves: 1 }
        } else {
            (after.moves())
                .map(|(field, next)| self.of_move(next, key + key_step(after.turn(), field)))
                .max_by_key(|answer| answer.worth())
                .map_or(Prospect { outlook: Outlook::Draw, moves: 1 }, Prospect::for_opponent)
        };
        self.known[key] = Some(prospect);
        prospect
    }
}
