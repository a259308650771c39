//! Decides when a solution is too slow to wait for. This may give up on a board, but never alters an answer.

use super::ledger::CHANCE_TOLERANCE;
use crate::analysis::OddsError;

/// Rounding errors add up with the square of a game's length. Beyond this they would near the tolerances.
const MOST_TURNS: u64 = 4_000_000;
/// Hardly any game is settled sooner, so a budget for fewer rounds is not worth starting on.
const FEWEST_ROUNDS: u64 = 24;

pub(super) struct Pace {
    most_rounds: u64,
    /// The round at which the rate of progress is next judged.
    next_review: u64,
    /// The round of the last review, and the chance that was open then.
    reviewed: (u64, f64),
}

impl Pace {
    pub(super) fn new(affordable_rounds: u64, players: usize, spots: usize) -> Result<Self, OddsError> {
        if affordable_rounds < FEWEST_ROUNDS {
            return Err(OddsError::TooSlow);
        }
        let most_rounds = affordable_rounds.min(MOST_TURNS / players as u64);
        // Nothing is decided until the players have crossed the board, so an early rate means nothing.
        let next_review = (most_rounds / 32).max(4 * spots as u64).max(FEWEST_ROUNDS);
        Ok(Self { most_rounds, next_review, reviewed: (0, 1.0) })
    }

    /// The fraction done after `rounds`, when the game is still `open` with that chance.
    pub(super) fn check(&mut self, rounds: u64, open: f64) -> Result<f64, OddsError> {
        if rounds >= self.most_rounds {
            return Err(OddsError::TooSlow);
        }
        if rounds >= self.next_review && open > CHANCE_TOLERANCE {
            let (then, open_then) = std::mem::replace(&mut self.reviewed, (rounds, open));
            self.next_review = 2 * rounds;
            let decay = (open_then / open).ln() / (rounds - then) as f64;
            // Twice what is left, since the decay often quickens.
            let hoped_for = decay * 2.0 * (self.most_rounds - rounds) as f64;
            if hoped_for < (open / CHANCE_TOLERANCE).ln() {
                return Err(OddsError::TooSlow);
            }
        }
        // The bound on the throws usually holds only once the open chance is well below its own tolerance.
        let settled = open.ln() / (CHANCE_TOLERANCE / 100.0).ln();
        Ok(settled.min(0.99).max(rounds as f64 / self.most_rounds as f64))
    }
}
