//! The pages of `goose_game print`, for the browser's own printing.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::goose::Board;
use crate::print::{Paper, PrintError, PrintOptions};
use crate::text::Language;
use crate::words::messages::make as say;

/// Where offices print on letter paper.
const LETTER_REGIONS: [&str; 5] = ["US", "CA", "MX", "PH", "CL"];

#[derive(Serialize, TS)]
pub(super) struct PaperName {
    pub(super) paper: &'static str,
    name: String,
    pub(super) usual: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PrintOrder {
    pub(super) paper: String,
    pub(super) teams: usize,
    pub(super) answer_key: bool,
}

pub(super) fn papers(locale: &str, language: Language) -> [PaperName; Paper::ALL.len()] {
    let uses_letter = locale.split('-').any(|part| LETTER_REGIONS.contains(&part));
    let usual = if uses_letter { Paper::Letter } else { Paper::A4 };
    Paper::ALL.map(|paper| PaperName {
        paper: paper.word(),
        name: name_of(paper, language),
        usual: paper == usual,
    })
}

fn name_of(paper: Paper, language: Language) -> String {
    language.text(&say::PaperSize { paper: &paper.word() })
}

pub(super) fn pages(file: &str, order: &PrintOrder, language: Language) -> Result<String, String> {
    let board = Board::from_toml(file).map_err(|error| error.to_string())?;
    let options = PrintOptions::default()
        .paper(Paper::named(&order.paper).unwrap_or_default())
        .players(order.teams)
        .language(language)
        .answer_key(order.answer_key);
    board.to_html(&options).map_err(|error| match error {
        PrintError::NeedsLargerPaper { enough, .. } => {
            language.text(&say::NeedsLargerPaper { paper: &name_of(enough, language) })
        }
        PrintError::TooManySquares { most, .. } => language.text(&say::TooLargeToPrint { most: &most }),
        PrintError::Players { .. } => error.to_string(),
    })
}
