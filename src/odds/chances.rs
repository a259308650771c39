//! The answer to "who will win?", and the reasons for having none.

use bytesize::ByteSize;

use super::work::UNWATCHED;
use super::{Plan, SolverLimits, simulate, solve};
use crate::goose::{Board, MAX_PLAYERS, Position};

const MAX_BYTES: f64 = SolverLimits::USUAL.bytes as f64;

/// How a race is likely to end. The chances add up to 1.
///
/// ```
/// let odds = goose_game::Board::built_in("classic").unwrap().odds(2)?;
/// assert_eq!(format!("{:.4?}", odds.wins), "[0.3936, 0.3800]");
/// assert_eq!(format!("{:.4}", odds.no_winner), "0.2264");
/// assert_eq!(odds.throws.map(f64::round), Some(29.0));
/// # Ok::<(), goose_game::OddsError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Each player's chance to win, in joining order.
    pub wins: Vec<f64>,
    /// The chance that everyone ends up trapped, or that the game never ends.
    pub no_winner: f64,
    /// The throws still expected, by all players together. `None` where a game can go on for ever.
    pub throws: Option<f64>,
    /// The questions still expected, in the same way. Wrong answers are counted by the board's `right_percent`.
    /// Where everyone answers, these are the rounds, and `throws` leaves out the throw-off.
    pub questions: Option<f64>,
}

/// The odds as a simulation found them. See [`Board::simulate`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SimulatedOdds {
    /// The shares of the games, and their average length. Games that were cut off count as having no winner,
    /// and leave the length unknown.
    pub odds: Odds,
    /// How many games were stopped at 100,000 throws, or sooner because they could never end.
    pub cut_off: u64,
    /// Half the width of the widest 95% interval among the chances.
    pub margin: f64,
}

/// Why there are no odds to give.
///
/// ```
/// use goose_game::{Board, OddsError};
///
/// let error = Board::built_in("classic").unwrap().odds(5).unwrap_err();
/// assert!(matches!(error, OddsError::TooLarge { .. }));
/// assert_eq!(error.to_string(), "the exact odds need 5.2 GiB of memory, and the limit is 1 GiB");
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// There must be 1 to 64 players.
    #[error("the odds are for 1 to {MAX_PLAYERS} players, not {players}")]
    Players {
        /// How many were asked for.
        players: usize,
    },
    /// The exact odds need over 1 GiB of memory, or more than the system would give.
    #[error(
        "the exact odds need {} of memory, and {}",
        readable_size(*.bytes),
        if *.bytes > MAX_BYTES { "the limit is 1 GiB" } else { "the system has too little" }
    )]
    TooLarge {
        /// How much they need, which can be beyond any integer.
        bytes: f64,
    },
    /// Games last so long that the exact odds would not settle within a few minutes, or not precisely enough.
    #[error("the exact odds converge too slowly on this board")]
    TooSlow,
    /// The work was interrupted. [`Board::odds`] never is.
    #[error("cancelled")]
    Cancelled,
}

impl Board {
    /// The exact odds of a race from its beginning: within 1e-7 in each chance and 1e-5 in the expected throws
    /// and questions.
    ///
    /// Where turns are free, the players are taken to move in joining order. Time and memory grow by a
    /// factor of about the board's size with each player, unless players cannot affect each other. Large
    /// problems use every core.
    ///
    /// ```
    /// let odds = goose_game::Board::default().odds(2)?;
    /// assert!((odds.wins[0] - 0.511_791_7).abs() < 1e-7, "the first player has a slight edge");
    /// # Ok::<(), goose_game::OddsError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are not 1 to 64 players, or the problem is too large or too slow: see [`OddsError`].
    pub fn odds(&self, players: usize) -> Result<Odds, OddsError> {
        check_players(players)?;
        solve(self, &Position::start(self, players), UNWATCHED)
    }

    /// The odds of a race by playing it `games` times on every core, which works for any number of players.
    ///
    /// A seed gives the same result on every platform, and the same as `goose_game simulate --seed`.
    ///
    /// ```
    /// let classic = goose_game::Board::built_in("classic").unwrap();
    /// let found = classic.simulate(8, 20_000, 1)?;
    /// assert!(found.odds.wins[0] > found.odds.wins[7] + found.margin, "it pays to begin");
    /// assert_eq!(found.cut_off, 0);
    /// # Ok::<(), goose_game::OddsError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are not 1 to 64 players.
    pub fn simulate(&self, players: usize, games: u64, seed: u64) -> Result<SimulatedOdds, OddsError> {
        check_players(players)?;
        let plan = Plan { games, seed, threads: None };
        let counts = simulate(self, &Position::start(self, players), &plan, UNWATCHED)?;
        Ok(SimulatedOdds { odds: counts.odds(), cut_off: counts.cut_off, margin: counts.margin() })
    }
}

pub(super) fn check_players(players: usize) -> Result<(), OddsError> {
    if (1..=MAX_PLAYERS).contains(&players) { Ok(()) } else { Err(OddsError::Players { players }) }
}

/// Such as `5.2 GiB`. It takes a float, because a need can be beyond any integer.
pub(crate) fn readable_size(bytes: f64) -> String {
    match bytes {
        _ if bytes >= u64::MAX as f64 => format!("{bytes:.1e} bytes"),
        // Just over the limit must not read as the limit itself.
        _ if bytes > MAX_BYTES => ByteSize(bytes.max(1.1 * MAX_BYTES) as u64).to_string(),
        _ => ByteSize(bytes as u64).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_readable() {
        assert_eq!(readable_size(MAX_BYTES / 2.0), "512.0 MiB");
        assert_eq!(readable_size(MAX_BYTES + 1.0), "1.1 GiB");
        assert_eq!(readable_size(MAX_BYTES * 2560.0), "2.5 TiB");
        assert_eq!(readable_size(3.21e100), "3.2e100 bytes");
    }
}
