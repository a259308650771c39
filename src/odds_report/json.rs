//! The report as JSON. `docs/odds.md` documents the fields.

use serde::Serialize;

use super::OddsReport;
use crate::render::json::to_line;
use crate::words::odds_json::JsonOdds;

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
