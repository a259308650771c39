//! From a board file back to the rows and the settings.

use serde::Serialize;
use ts_rs::TS;

use super::recipe::QuizSettings;
use super::row::Row;
use crate::design::{MINUTES, PLAYERS, measure};
use crate::goose::{Board, BuiltIn};
use crate::text::Document;

/// A board file that the maker has written or opened, as the parts of a quiz.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub(super) enum WrittenBoard {
    Board { file: String, rows: Vec<Row>, title: String, right_percent: u8 },
    Fault { line: usize, cause: String },
}

impl WrittenBoard {
    pub(super) fn read(bytes: &[u8]) -> Self {
        let board = match Board::from_toml(bytes) {
            Ok(board) => board,
            Err(error) => return Self::Fault { line: error.line(), cause: error.cause().into() },
        };
        let own_name = board.name().filter(|name| BuiltIn::named(name).is_none());
        Self::Board {
            file: Document::decode(bytes).map(|document| document.text().into()).unwrap_or_default(),
            rows: board.questions().iter().map(|question| Row::new(question.clone(), false)).collect(),
            title: board.title().or(own_name).unwrap_or_default().into(),
            right_percent: board.description().right_percent,
        }
    }
}

/// A file says neither its teams nor its minutes, so they are taken from its head starts and its odds.
pub(super) fn fitted_settings(file: &str, mut settings: QuizSettings) -> QuizSettings {
    let Ok(board) = Board::from_toml(file) else { return settings };
    settings.built_in = None;
    let seats = board.description().head_start.len();
    if PLAYERS.contains(&seats) {
        settings.teams = seats;
    }
    if let Some(minutes) = measure(&board, &settings.options()).ok().and_then(|reached| reached.minutes) {
        settings.minutes = minutes.round().clamp(*MINUTES.start(), *MINUTES.end());
    }
    settings
}
