//! A study as JSON and as CSV. `docs/study.md` documents the fields.

use std::borrow::Cow;

use serde::Serialize;

use super::StudyReport;
use super::cells::effect_words;
use crate::goose::Square;
use crate::render::json::to_line;

/// The significant digits of a figure in CSV, and the most decimals of a difference.
const DIGITS: i32 = 10;
const MOST_DECIMALS: i32 = 8;

#[derive(Serialize)]
struct JsonStudy<'a> {
    board: &'a str,
    throws: Option<f64>,
    deviation: Option<f64>,
    turns: Option<f64>,
    questions: Option<f64>,
    minutes: Option<f64>,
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

impl SquareRow<'_> {
    /// Without the digits that are only the arithmetic's rounding errors.
    fn rounded(self, game_throws: f64) -> Self {
        // What a cell adds is the difference of two lengths, so it is known to no more decimals than they are.
        let length = game_throws.max(self.adds_throws.map_or(0.0, f64::abs));
        let added = |added: f64| to_decimals(added, MOST_DECIMALS.min(decimals_of(length)));
        let amount = |amount: f64| to_decimals(amount, decimals_of(amount));
        Self {
            throws: self.throws.map(amount),
            never: amount(self.never),
            acts: self.acts.map(amount),
            adds_throws: self.adds_throws.map(added),
            adds_turns: self.adds_turns.map(added),
            ..self
        }
    }
}

/// The decimals that give `value` its [`DIGITS`]. Below zero, that many digits before the point are not known.
fn decimals_of(value: f64) -> i32 {
    if value == 0.0 { DIGITS } else { DIGITS - 1 - value.abs().log10().floor() as i32 }
}

fn to_decimals(value: f64, decimals: i32) -> f64 {
    // By way of text, which gives the float that is nearest to the decimal number. Adding zero turns -0 into 0.
    let digits = (value * 10_f64.powi(decimals)).round();
    format!("{digits}e{}", -decimals).parse().unwrap_or(value) + 0.0
}

impl StudyReport<'_> {
    pub(crate) fn to_json(&self) -> String {
        let study = self.study;
        to_line(&JsonStudy {
            board: self.title,
            throws: study.throws,
            deviation: study.deviation,
            turns: study.turns,
            questions: study.questions,
            minutes: self.minutes(),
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
        let game_throws = self.study.throws.unwrap_or(0.0);
        let written = self.rows(no_formula).try_for_each(|row| csv.serialize(row.rounded(game_throws)));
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
