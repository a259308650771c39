//! From the rows and the settings to a board file.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::figures::Figures;
use super::row::{self, Row};
use crate::design::{
    Design, DesignError, DesignOptions, MINUTES, PLAYERS, Reached, SECONDS, USUAL_MINUTES, measure,
};
use crate::goose::{
    Board, BuiltIn, CHOICES, Description, MAX_QUESTION_CHARS, MAX_QUESTIONS, MAX_TEXT_CHARS,
    USUAL_RIGHT_PERCENT,
};
use crate::questions::ListError;
use crate::text::{Language, MAX_NAME_CHARS, Name, NameError, is_blank};
use crate::web::boards::title_of;
use crate::words::messages::design::{QuizName, RaceName};
use crate::words::messages::make as say;
use crate::words::question_list;

/// Browsers store it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct QuizSettings {
    /// Empty for the usual one.
    pub(super) title: String,
    pub(super) teams: usize,
    pub(super) minutes: f64,
    pub(super) seconds_per_throw: f64,
    pub(super) seconds_per_question: f64,
    pub(super) right_percent: u8,
    pub(super) seed: u32,
    /// The built-in board that carries the deck, in place of a new one. It keeps its own length.
    pub(super) built_in: Option<String>,
}

impl Default for QuizSettings {
    fn default() -> Self {
        let usual = DesignOptions::default();
        Self {
            title: String::new(),
            teams: usual.players,
            minutes: USUAL_MINUTES,
            seconds_per_throw: usual.seconds_per_throw,
            seconds_per_question: usual.seconds_per_question,
            right_percent: USUAL_RIGHT_PERCENT,
            seed: 0,
            built_in: None,
        }
    }
}

impl QuizSettings {
    /// Those that a board is judged by.
    pub(super) fn options(&self) -> DesignOptions {
        DesignOptions {
            players: self.teams,
            minutes: self.built_in.is_none().then_some(self.minutes),
            seconds_per_throw: self.seconds_per_throw,
            seconds_per_question: self.seconds_per_question,
            seed: self.seed.into(),
            ..DesignOptions::default()
        }
    }

    fn checked_title(&self, language: Language) -> Result<Option<String>, String> {
        checked_name(&self.title).map_err(|_| language.text(&say::BadTitle { most: &MAX_NAME_CHARS }))
    }
}

/// `None` for a field that was left empty.
pub(super) fn checked_name(typed: &str) -> Result<Option<String>, NameError> {
    if typed.chars().all(is_blank) {
        return Ok(None);
    }
    Name::new(typed).map(|name| Some(name.to_string()))
}

/// The least and the most of each setting, and the most of everything else.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct QuizLimits {
    teams: [usize; 2],
    minutes: [f64; 2],
    seconds_per_throw: [f64; 2],
    seconds_per_question: [f64; 2],
    right_percent: [u8; 2],
    seed: [u32; 2],
    name_length: usize,
    text_length: usize,
    question_length: usize,
    choices: usize,
}

impl QuizLimits {
    pub(super) fn new() -> Self {
        Self {
            teams: ends(PLAYERS),
            minutes: ends(MINUTES),
            seconds_per_throw: ends(SECONDS),
            seconds_per_question: ends(SECONDS),
            right_percent: [1, 100],
            seed: [0, u32::MAX],
            name_length: MAX_NAME_CHARS,
            text_length: MAX_TEXT_CHARS,
            question_length: MAX_QUESTION_CHARS,
            choices: *CHOICES.end(),
        }
    }
}

fn ends<T>(range: RangeInclusive<T>) -> [T; 2] {
    range.into_inner().into()
}

#[derive(Clone, Debug, Deserialize, TS)]
pub(super) struct Recipe {
    pub(super) rows: Vec<Row>,
    pub(super) settings: QuizSettings,
    /// A board file whose squares must stay, since the maker has changed them.
    pub(super) edited: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct MadeBoard {
    pub(super) file: String,
    pub(super) title: String,
    pub(super) figures: Figures,
}

impl Recipe {
    pub(super) fn make(&self, language: Language) -> Result<MadeBoard, String> {
        if self.rows.len() > MAX_QUESTIONS {
            return Err(question_list::error(language, &ListError::TooMany));
        }
        let title = self.settings.checked_title(language)?;
        let options = DesignOptions {
            questions: row::deck(&self.rows, self.settings.seed.into()),
            right_percent: (!self.rows.is_empty()).then_some(self.settings.right_percent),
            ..self.settings.options()
        };
        let made = match &self.edited {
            Some(file) => refill(file, &options, title, language),
            None => self.design(options, title, language),
        };
        made.map_err(|error| cause_of(&error, language))
    }

    /// As `goose_game design` does it.
    fn design(
        &self,
        mut options: DesignOptions,
        title: Option<String>,
        language: Language,
    ) -> Result<MadeBoard, DesignError> {
        options.language = Some(language);
        let design = match self.settings.built_in.as_deref().and_then(BuiltIn::named) {
            Some(built_in) => Board::mend(built_in.file, &options)?,
            None => Board::design(&DesignOptions { name: title.clone(), ..options })?,
        };
        entitled(&design, title, language)
    }
}

fn entitled(design: &Design, title: Option<String>, language: Language) -> Result<MadeBoard, DesignError> {
    let mut description = design.board.description().clone();
    set_title(&mut description, title, language);
    let file = design.board.revised_file(&design.to_toml(), &description);
    let board = Board::from_toml(&file)?;
    Ok(MadeBoard::new(file, &board, &design.reached(), language))
}

/// Gives an edited board the deck and the title, and measures it as it stands.
fn refill(
    file: &str,
    options: &DesignOptions,
    title: Option<String>,
    language: Language,
) -> Result<MadeBoard, DesignError> {
    let before = Board::from_toml(file)?;
    if before.questions().is_empty() && !options.questions.is_empty() {
        // No square asks yet.
        return entitled(&Board::mend(file, options)?, title, language);
    }
    let mut description =
        Description { questions: options.questions.clone(), ..before.description().clone() };
    match options.right_percent {
        Some(percent) => description.right_percent = percent,
        None => description.question_squares.clear(),
    }
    set_title(&mut description, title, language);
    let file = before.revised_file(file, &description);
    let board = Board::from_toml(&file)?;
    // How often it asks is now the maker's choice.
    let reached = measure(&board, &DesignOptions { questions: Vec::new(), ..options.clone() })?;
    Ok(MadeBoard::new(file, &board, &reached, language))
}

/// The name of a built-in board brings its title and its cells' names along, so it is neither replaced nor taken.
fn set_title(description: &mut Description, title: Option<String>, language: Language) {
    let is_built_in = |name: &Option<String>| name.as_deref().and_then(BuiltIn::named).is_some();
    if description.title.is_some() || is_built_in(&description.name) || is_built_in(&title) {
        description.title = title;
    } else if title.is_some() {
        description.name = title;
    } else if description.questions.is_empty() {
        description.name = Some(language.text(&RaceName));
    } else {
        description.name = Some(language.text(&QuizName));
    }
}

/// Makes an edited board fair again, with as few changes as will do.
pub(super) fn mend(file: &str, settings: &QuizSettings, language: Language) -> Result<MadeBoard, String> {
    let design = Board::mend(file, &settings.options()).map_err(|error| cause_of(&error, language))?;
    Ok(MadeBoard::new(design.to_toml(), &design.board, &design.reached(), language))
}

impl MadeBoard {
    fn new(file: String, board: &Board, reached: &Reached, language: Language) -> Self {
        Self { file, title: title_of(board, language), figures: Figures::of(board, reached, language) }
    }
}

fn cause_of(error: &DesignError, language: Language) -> String {
    match error {
        DesignError::DeckTooLarge => language.text(&say::DeckTooLarge),
        DesignError::NoRoomForQuestions => language.text(&say::NoRoomForQuestions),
        other => language.text(&say::NoBoardMade { cause: &other.to_string() }),
    }
}
