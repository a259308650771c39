//! The true figures of a board: exact where that is quick, and otherwise simulated.

use super::aims::{Aims, Figures, Miss};
use super::together::ClassOdds;
use crate::goose::{Board, Position};
use crate::odds::solo::{SoloGame, chance_within, never_meet};
use crate::odds::work::{Meter, Watch, Work};
use crate::odds::{Estimate, Odds, OddsError, Plan, Simulation, estimate, simulate};

/// What the exact share of overlong games may take, and the longest game that it is tried for.
const LENGTHS_BUDGET: Work = 1_000_000_000;
const MOST_EXACT_THROWS: usize = 2000;
/// About how many throws are simulated for that share otherwise.
const SIMULATED_THROWS: f64 = 4e6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub(crate) odds: Odds,
    /// `None` if a game can go on for ever, or did in a simulation.
    pub(crate) figures: Option<Figures>,
    pub(crate) basis: Basis,
    /// Where every team answers, and every game ends.
    pub(super) class: Option<ClassOdds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Exact,
    /// Only the share of overlong games is simulated.
    ExactOdds,
    Simulated,
}

impl Judgement {
    pub(super) fn reaches(&self, aims: Aims) -> bool {
        self.misses(aims).is_empty()
    }

    pub(super) fn misses(&self, aims: Aims) -> Vec<Miss> {
        let no_winner = (!self.always_has_winner()).then_some(Miss::NoWinner);
        no_winner.into_iter().chain(self.figures.iter().flat_map(|figures| aims.misses(figures))).collect()
    }

    /// To the precision of the odds.
    pub(crate) fn always_has_winner(&self) -> bool {
        self.figures.is_some() && self.odds.no_winner < 1e-7
    }
}

pub(super) fn judge(board: &Board, aims: Aims, watch: Watch) -> Result<Judgement, OddsError> {
    let start = Position::start(board, aims.players);
    let estimated = estimate(board, &start, watch)?;
    let odds = estimated.odds();
    let mut basis = if estimated.simulation().is_some() { Basis::Simulated } else { Basis::Exact };
    let margin = estimated.simulation().map_or(0.0, Simulation::margin);
    let Some((throws, questions)) = odds.throws.zip(odds.questions) else {
        return Ok(Judgement { odds, figures: None, basis, class: None });
    };
    let class = aims.together.then(|| ClassOdds::of(board, aims, watch)).transpose()?;
    // The throws of a round are made at once, and count as one.
    let throws = if aims.together { questions } else { throws };
    let most = (2.0 * throws) as usize;
    let overlong = match (&class, &estimated) {
        (Some(class), _) => class.share_over(most),
        (None, Estimate::Simulated(simulation)) => share_over(simulation, most),
        (None, Estimate::Exact(_)) => match exact_share_over(board, &start, most, watch) {
            Err(OddsError::TooSlow) => {
                basis = Basis::ExactOdds;
                let games = ((SIMULATED_THROWS / throws) as u64).clamp(1000, 100_000);
                share_over(&simulate(board, &start, &Plan { games, seed: 0, threads: None }, watch)?, most)
            }
            share => share?,
        },
    };
    // Rounding errors in the solver's last digits must not steer the search.
    let rounded = |figure: f64| (figure * 1e9).round() / 1e9;
    let wins = odds.wins.iter().copied().map(rounded).collect();
    let figures = Figures {
        wins,
        margin,
        minutes: rounded(aims.pace.minutes(throws, questions)),
        question_share: rounded(questions / throws),
        overlong,
    };
    Ok(Judgement { figures: Some(figures), odds, basis, class })
}

fn exact_share_over(board: &Board, start: &Position, most: usize, watch: Watch) -> Result<f64, OddsError> {
    if !never_meet(board, start.tokens.len()) || most > MOST_EXACT_THROWS {
        return Err(OddsError::TooSlow);
    }
    let starts: Vec<_> = start.tokens.iter().map(|token| token.square).collect();
    let within = chance_within(&SoloGame::new(board), &starts, most, &Meter::start(watch, LENGTHS_BUDGET)?)?;
    Ok((1.0 - within).max(0.0))
}

/// With two standard errors added, so that chance does not pass a board.
fn share_over(simulation: &Simulation, most: usize) -> f64 {
    let over = (simulation.games - simulation.lengths.iter().take(most + 1).sum::<u64>()) as f64;
    (over + 2.0 * over.sqrt()) / simulation.games as f64
}
