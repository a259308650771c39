//! From a board file back to the rows and the settings.

use serde::Serialize;
use ts_rs::TS;

use super::recipe::QuizSettings;
use super::row::Row;
use crate::design::{MINUTES, measure};
use crate::goose::{Board, BuiltIn};
use crate::text::Document;

/// A board file that the maker has written or opened, as the parts of a quiz.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub(super) enum WrittenBoard {
    Board {
        file: String,
        rows: Vec<Row>,
        title: String,
        right_percent: u8,
        together: bool,
        minutes: Option<u16>,
    },
    Fault {
        line: usize,
        cause: String,
    },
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
            together: board.is_together(),
            minutes: board.minutes(),
        }
    }
}

/// The settings for the board's way of playing, for as many `teams` as may be, and for the minutes of its
/// clock, or else those that it takes.
pub(super) fn fitted_settings(board: &Board, teams: usize, settings: QuizSettings) -> QuizSettings {
    let teams = if teams > 0 { teams } else { settings.teams };
    let mut settings = QuizSettings { built_in: None, teams, ..settings }.switched(board.is_together());
    let measured = || measure(board, &settings.options()).ok()?.minutes;
    if let Some(minutes) = board.minutes().map(f64::from).or_else(measured) {
        settings.minutes = minutes.round().clamp(*MINUTES.start(), *MINUTES.end());
    }
    settings
}
