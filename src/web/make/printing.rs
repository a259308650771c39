//! The pages of `goose_game print`, for the browser's own printing.

use serde::Deserialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::board_of;
use crate::print::{Paper, PrintError, PrintOptions};
use crate::text::Language;
use crate::words::messages::make as say;

/// Where offices print on letter paper.
const LETTER_REGIONS: [&str; 5] = ["US", "CA", "MX", "PH", "CL"];

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PrintOrder {
    pub(super) paper: String,
    pub(super) teams: usize,
    pub(super) answer_key: bool,
}

/// The usual one comes first. `locale` is the browser's.
#[wasm_bindgen]
pub fn papers(locale: &str) -> Vec<String> {
    let uses_letter = locale.split('-').any(|part| LETTER_REGIONS.contains(&part));
    let mut papers = Paper::ALL;
    papers.sort_by_key(|&paper| !(uses_letter && paper == Paper::Letter));
    papers.map(|paper| paper.word().into()).into()
}

pub(super) fn pages(file: &str, order: &PrintOrder, language: Language) -> Result<String, String> {
    let options = PrintOptions::default()
        .paper(Paper::named(&order.paper).unwrap_or_default())
        .players(order.teams)
        .language(language)
        .answer_key(order.answer_key);
    board_of(file)?.to_html(&options).map_err(|error| match error {
        PrintError::NeedsLargerPaper { enough, .. } => {
            language.text(&say::NeedsLargerPaper { paper: &say::PaperSize { paper: &enough.word() } })
        }
        PrintError::TooManySquares { most, .. } => language.text(&say::TooLargeToPrint { most: &most }),
        PrintError::Players { .. } => error.to_string(),
    })
}
