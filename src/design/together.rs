//! What a teacher wants to know of a quiz in which every team answers: whether it ends on time, and whether
//! knowing the answers wins it.

use std::ops::RangeInclusive;

use super::aims::Aims;
use crate::goose::{Board, Square};
use crate::odds::OddsError;
use crate::odds::solo::{SoloGame, Team, together_odds};
use crate::odds::work::{Meter, Watch, Work};

/// How often a strong team is right, and how often the others are.
pub(super) const STRONG: f64 = 0.95;
pub(super) const OTHERS: f64 = 0.65;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ClassOdds {
    /// The chance that the game ends with round 0, 1, 2 and so on.
    rounds: Vec<f64>,
    minutes_a_round: f64,
    /// The chance that the one strong team wins.
    pub(super) strong_wins: f64,
}

impl ClassOdds {
    pub(super) fn of(board: &Board, aims: Aims, watch: Watch) -> Result<Self, OddsError> {
        let game = SoloGame::new(board);
        let meter = Meter::start(watch, Work::MAX)?;
        let team = |right| Team { square: Square::START, right };
        let mut uneven = vec![team(OTHERS); aims.players];
        uneven[0] = team(STRONG);
        Ok(Self {
            rounds: together_odds(&game, &vec![team(board.right_chance()); aims.players], &meter)?.rounds,
            minutes_a_round: aims.minutes_a_round(),
            strong_wins: together_odds(&game, &uneven, &meter)?.odds.wins[0],
        })
    }

    /// The share of games that take so many `minutes`.
    pub(super) fn share_within(&self, minutes: RangeInclusive<f64>) -> f64 {
        // A game that ends on the very limit counts, however that is rounded.
        let minutes = minutes.start() - 1e-9..=minutes.end() + 1e-9;
        let is_within = |round: usize| minutes.contains(&(round as f64 * self.minutes_a_round));
        self.rounds.iter().enumerate().filter(|&(round, _)| is_within(round)).map(|(_, chance)| chance).sum()
    }

    pub(super) fn share_over(&self, rounds: usize) -> f64 {
        self.rounds.iter().skip(rounds + 1).sum()
    }
}
