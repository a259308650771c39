//! Decides when a solution is too slow to wait for. This may give up on a board, but never alters an answer.

use super::bounds::CHANCE_TOLERANCE;
use crate::odds::OddsError;

/// Keeps a small board from using up the whole budget, and rounding in the chances below 1e-9.
const MOST_TURNS: u64 = 4_000_000;
/// Hardly any game is settled sooner, so a budget for fewer rounds is not worth starting on.
const FEWEST_ROUNDS: u64 = 24;

pub(super) struct RoundLimit {
    most_rounds: u64,
    /// The round at which the rate of progress is next judged.
    next_review: u64,
    least_doubt: f64,
    /// The round of the last review, and the least doubt by then.
    reviewed: Option<(u64, f64)>,
}

impl RoundLimit {
    pub(super) fn new(affordable_rounds: u64, players: usize, spots: usize) -> Result<Self, OddsError> {
        if affordable_rounds < FEWEST_ROUNDS {
            return Err(OddsError::TooSlow);
        }
        let most_rounds = affordable_rounds.min(MOST_TURNS / players as u64);
        // Nothing is decided until the players have crossed the board, so an early rate means nothing.
        let next_review = (most_rounds / 64).max(2 * spots as u64).max(FEWEST_ROUNDS);
        Ok(Self { most_rounds, next_review, least_doubt: f64::MAX, reviewed: None })
    }

    /// Fails if the doubt will not be gone within the budget. It is known to last for `fewest_rounds` in all.
    pub(super) fn check(&mut self, rounds: u64, doubt: f64, fewest_rounds: f64) -> Result<(), OddsError> {
        self.least_doubt = self.least_doubt.min(doubt);
        if rounds >= self.most_rounds || fewest_rounds > self.most_rounds as f64 {
            return Err(OddsError::TooSlow);
        }
        if rounds < self.next_review {
            return Ok(());
        }
        self.next_review = 2 * rounds;
        let Some((then, doubt_then)) = self.reviewed.replace((rounds, self.least_doubt)) else {
            return Ok(());
        };
        let decay = (doubt_then.ln() - self.least_doubt.ln()) / (rounds - then) as f64;
        // Twice the rounds that are left, since the decay often quickens.
        let hoped_for = decay * 2.0 * (self.most_rounds - rounds) as f64;
        if hoped_for < self.least_doubt.ln() - CHANCE_TOLERANCE.ln() {
            Err(OddsError::TooSlow)
        } else {
            Ok(())
        }
    }

    /// The digits that are settled, or the budget that is used, as a fraction.
    pub(super) fn done(&self, rounds: u64, open: f64) -> f64 {
        let digits = self.least_doubt.min(open).ln() / CHANCE_TOLERANCE.ln();
        digits.min(0.99).max(rounds as f64 / self.most_rounds as f64)
    }
}
