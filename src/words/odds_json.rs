//! Odds as JSON. `docs/odds.md` documents the fields.

use serde::Serialize;

use crate::odds::{Estimate, Odds};

#[derive(Serialize)]
pub(crate) struct JsonOdds<'a> {
    wins: Vec<f64>,
    no_winner: f64,
    throws: Option<f64>,
    questions: Option<f64>,
    exact: bool,
    #[serde(flatten)]
    simulation: Option<JsonSimulation<'a>>,
}

#[derive(Serialize)]
struct JsonSimulation<'a> {
    games: u64,
    cut_off: u64,
    margin: f64,
    intervals: Vec<(f64, f64)>,
    no_winner_interval: Option<(f64, f64)>,
    median: Option<usize>,
    p95: Option<usize>,
    lengths: &'a [u64],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rounds: &'a [u64],
    landings: &'a [u64],
}

impl<'a> JsonOdds<'a> {
    pub(crate) fn of(estimate: &'a Estimate) -> Self {
        let Odds { wins, no_winner, throws, questions } = estimate.odds();
        let simulation = estimate.simulation().map(|simulation| {
            let mut intervals = simulation.intervals();
            JsonSimulation {
                games: simulation.games,
                cut_off: simulation.cut_off,
                margin: simulation.margin(),
                no_winner_interval: intervals.pop(),
                intervals,
                median: simulation.percentile(0.5),
                p95: simulation.percentile(0.95),
                lengths: &simulation.lengths,
                rounds: &simulation.rounds,
                landings: &simulation.landings,
            }
        });
        Self { wins, no_winner, throws, questions, exact: simulation.is_none(), simulation }
    }
}
