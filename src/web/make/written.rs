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

/// The settings for as many `teams` as may be, and for the minutes of the board's clock, or else those that it takes.
pub(super) fn fitted_settings(board: &Board, teams: usize, mut settings: QuizSettings) -> QuizSettings {
    settings.built_in = None;
    if teams > 0 {
        settings.teams = teams.clamp(*PLAYERS.start(), *PLAYERS.end());
    }
    let measured = || measure(board, &settings.options()).ok()?.minutes;
    if let Some(minutes) = board.minutes().map(f64::from).or_else(measured) {
        settings.minutes = minutes.round().clamp(*MINUTES.start(), *MINUTES.end());
    }
    settings
}
