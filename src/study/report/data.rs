//! A study as JSON and as CSV. `docs/teaching.md` documents the fields.

use std::borrow::Cow;

use serde::Serialize;

use super::{StudyReport, effect_words};
use crate::goose::Square;
use crate::render::json::to_line;

#[derive(Serialize)]
struct JsonStudy<'a> {
    board: &'a str,
    throws: Option<f64>,
    deviation: Option<f64>,
    turns: Option<f64>,
    shortest: Option<usize>,
    mode: Option<usize>,
    median: Option<usize>,
    quartiles: [Option<usize>; 2],
    never: f64,
    lengths: &'a [f64],
    squares: Vec<SquareRow<'a>>,
}

#[derive(Serialize)]
struct SquareRow<'a> {
    square: Square,
    name: Option<Cow<'a, str>>,
    effect: Option<String>,
    throws: Option<f64>,
    never: f64,
    acts: Option<f64>,
    adds_throws: Option<f64>,
    adds_turns: Option<f64>,
    text: Option<Cow<'a, str>>,
}

impl StudyReport<'_> {
    pub(crate) fn to_json(&self) -> String {
        let study = self.study;
        to_line(&JsonStudy {
            board: self.title,
            throws: study.throws,
            deviation: study.deviation,
            turns: study.turns,
            shortest: study.shortest,
            mode: study.mode,
            median: study.median,
            quartiles: [study.lower_quartile, study.upper_quartile],
            never: study.never,
            lengths: &study.lengths,
            squares: self.rows(Cow::Borrowed).collect(),
        })
    }

    pub(crate) fn to_csv(&self) -> String {
        let mut csv = csv::Writer::from_writer(Vec::new());
        let written = self.rows(no_formula).try_for_each(|row| csv.serialize(row));
        let bytes =
            written.ok().and(csv.into_inner().ok()).expect("flat rows can always be written to memory");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// `guard` is applied to the author's words.
    fn rows<'a>(&'a self, guard: fn(&'a str) -> Cow<'a, str>) -> impl Iterator<Item = SquareRow<'a>> {
        self.board.cells().zip(&self.study.squares).map(move |(cell, found)| SquareRow {
            square: cell.square,
            name: cell.name.map(guard),
            effect: effect_words(cell.square, cell.effect),
            throws: found.throws,
            never: found.never,
            acts: found.acts,
            adds_throws: found.adds_throws,
            adds_turns: found.adds_turns,
            text: cell.text.map(guard),
        })
    }
}

/// Puts an apostrophe before a sign that would make a spreadsheet calculate. That holds after a semicolon too,
/// where the spreadsheets of many countries begin a new field.
fn no_formula(text: &str) -> Cow<'_, str> {
    let guarded = |field: &str| {
        let first = field.trim_start_matches([' ', '"']).chars().next();
        let is_formula = first.is_some_and(|c| "=+-@＝＋－＠".contains(c));
        format!("{}{field}", if is_formula { "'" } else { "" })
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";").into()
}
