//! Odds as JSON. `docs/odds.md` documents the fields.

use serde::Serialize;

use super::OddsReport;
use crate::analysis::{Estimate, Odds};
use crate::render::json::to_line;

#[derive(Serialize)]
pub(in crate::render) struct JsonOdds<'a> {
    wins: Vec<f64>,
    no_winner: f64,
    throws: Option<f64>,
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
    landings: &'a [u64],
}

#[derive(Serialize)]
struct JsonReport<'a> {
    #[serde(flatten)]
    odds: JsonOdds<'a>,
    board: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    minutes: Option<f64>,
    summary: String,
}

impl<'a> JsonOdds<'a> {
    pub(in crate::render) fn of(estimate: &'a Estimate) -> Self {
        let Odds { wins, no_winner, throws } = estimate.odds();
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
                landings: &simulation.landings,
            }
        });
        Self { wins, no_winner, throws, exact: simulation.is_none(), simulation }
    }
}

impl OddsReport<'_> {
    pub(crate) fn to_json(&self) -> String {
        let summary = self.verdict().replace('\n', " ");
        to_line(&JsonReport {
            odds: JsonOdds::of(self.estimate),
            board: self.title,
            seed: self.seed,
            minutes: self.minutes(),
            summary,
        })
    }
}
