//! What is known of a race of lone players before its rounds are counted, and so when to stop counting.

use super::{Prospects, SoloGame, SoloTurns};
use crate::goose::Square;
use crate::odds::work::Meter;
use crate::odds::{Odds, OddsError};

/// A hundredth of the promised precision, in the chances and in the throws.
const CHANCE_TOLERANCE: f64 = 1e-9;
const THROWS_TOLERANCE: f64 = 1e-7;
/// Beyond this, rounding could spoil the expected throws.
const MOST_THROWS: f64 = 100_000.0;

pub(super) struct Outlook {
    /// Whether the game can go on for ever.
    endless: bool,
    no_winner: f64,
    /// How much of the chance that somebody wins may be left uncounted.
    tolerance: f64,
}

impl Outlook {
    /// For players on `squares`. `turns` are those of the slowest, and have advanced once.
    pub(super) fn new(
        game: &SoloGame,
        turns: &SoloTurns,
        squares: &[Square],
        meter: &Meter,
    ) -> Result<Self, OddsError> {
        let keeps_turn = turns.can_keep_turn();
        if squares.iter().any(|square| keeps_turn[square.index()]) {
            return Err(OddsError::TooSlow);
        }
        let prospects = Prospects::new(game);
        meter.spend(prospects.equations.work)?;
        let endless = squares.iter().all(|square| prospects.can_fail[square.index()]);
        let no_winner = squares.iter().map(|square| prospects.never[square.index()]).product();

        // An open game lasts at most until a player who is sure to finish does so, which bounds its throws.
        let passing = || (0..game.last()).filter(|&square| !keeps_turn[square]);
        let turns_left = prospects.equations.solved(game.mean_of(|step| step.turns.into()));
        let most_turns =
            passing().filter(|&at| !prospects.can_fail[at]).map(|at| turns_left[at]).fold(0.0, f64::max);
        let most_rounds = (most_turns + f64::from(u8::MAX)) / turns.taken;
        let most_in_turn =
            passing().map(|square| turns.latest(square, 0).count / turns.taken).fold(0.0, f64::max);
        let most_left = most_rounds * most_in_turn * squares.len() as f64;
        let tolerance =
            if endless { CHANCE_TOLERANCE } else { CHANCE_TOLERANCE.min(THROWS_TOLERANCE / most_left) };
        Ok(Self { endless, no_winner, tolerance })
    }

    /// Whether enough is counted, now that nobody has won with the chance `open`. It fails if `throws` are too many.
    pub(super) fn is_settled(&self, open: f64, throws: f64) -> Result<bool, OddsError> {
        if !self.endless && throws > MOST_THROWS {
            return Err(OddsError::TooSlow);
        }
        Ok(open - self.no_winner <= self.tolerance)
    }

    pub(super) fn odds(&self, wins: Vec<f64>, throws: f64, questions: impl FnOnce() -> f64) -> Odds {
        let ends = !self.endless;
        Odds {
            wins,
            no_winner: self.no_winner,
            throws: ends.then_some(throws),
            questions: ends.then(questions),
        }
    }
}
