//! The `report` of `--json`.

use serde::Serialize;

use crate::gameplay::{PlayerId, Report};

#[derive(Serialize)]
pub(crate) struct JsonReport<'a> {
    questions: Vec<JsonRow<'a>>,
    players: Vec<JsonShare<'a>>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    ask: &'a str,
    answer: Option<String>,
    share: Option<f64>,
    right: Vec<&'a PlayerId>,
    wrong: Vec<&'a PlayerId>,
}

#[derive(Serialize)]
struct JsonShare<'a> {
    name: &'a str,
    right: u32,
    wrong: u32,
    share: Option<f64>,
}

impl<'a> JsonReport<'a> {
    pub(crate) fn of(report: &Report<'a>) -> Self {
        let questions = report.rows.iter().map(|row| {
            let (right, wrong) = report.verdicts(row);
            JsonRow {
                ask: &row.question.ask,
                answer: row.question.shown_answer(),
                share: row.total().share(),
                right,
                wrong,
            }
        });
        let players = report.players.iter().map(|player| {
            let tally = player.tally();
            JsonShare { name: player.name(), right: tally.right, wrong: tally.wrong, share: tally.share() }
        });
        Self { questions: questions.collect(), players: players.collect() }
    }
}
