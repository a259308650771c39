//! From the rows and the settings to a board file.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::figures::Figures;
use super::names;
use super::row::{self, Row};
use crate::design::{
    Design, DesignError, DesignOptions, MINUTES, PLAYERS, Reached, SECONDS, TEAMS, USUAL_MINUTES, measure,
};
use crate::goose::{
    Board, BuiltIn, CHOICES, Description, MAX_QUESTION_CHARS, MAX_QUESTIONS, MAX_TEXT_CHARS, Turns,
    USUAL_RIGHT_PERCENT,
};
use crate::questions::ListError;
use crate::text::{Language, MAX_NAME_CHARS, Name, NameError, is_blank};
use crate::web::boards::{SquareView, title_of};
use crate::words::messages::design::{QuizName, RaceName};
use crate::words::messages::make as say;
use crate::words::question_list;

/// Browsers store it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct QuizSettings {
    /// Empty for the usual one.
    pub(super) title: String,
    /// Whether every team answers every question. Without questions they take turns all the same.
    pub(super) together: bool,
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
        Self::usual(true)
    }
}

impl QuizSettings {
    pub(super) fn usual(together: bool) -> Self {
        let usual = if together { DesignOptions::together() } else { DesignOptions::default() };
        Self {
            title: String::new(),
            together,
            teams: usual.players,
            minutes: USUAL_MINUTES,
            seconds_per_throw: usual.seconds_per_throw,
            seconds_per_question: usual.seconds_per_question,
            right_percent: USUAL_RIGHT_PERCENT,
            seed: 0,
            built_in: None,
        }
    }

    /// For that way of playing. A question gets its usual time, unless the maker has chosen another.
    pub(super) fn switched(mut self, together: bool) -> Self {
        if self.seconds_per_question == Self::usual(self.together).seconds_per_question {
            self.seconds_per_question = Self::usual(together).seconds_per_question;
        }
        let (fewest, most) = teams_for(together);
        Self { together, teams: self.teams.clamp(fewest, most), ..self }
    }

    /// Those that a board is judged by.
    pub(super) fn options(&self) -> DesignOptions {
        DesignOptions {
            together: Some(self.together),
            players: self.teams,
            minutes: self.built_in.is_none().then_some(self.minutes),
            seconds_per_throw: self.seconds_per_throw,
            seconds_per_question: self.seconds_per_question,
            seed: self.seed.into(),
            ..DesignOptions::default()
        }
    }
}

fn teams_for(together: bool) -> (usize, usize) {
    if together { TEAMS.into_inner() } else { PLAYERS.into_inner() }
}

/// `None` for a field that was left empty.
pub(super) fn checked_name(typed: &str) -> Result<Option<String>, NameError> {
    if typed.chars().all(is_blank) {
        return Ok(None);
    }
    Name::new(typed).map(|name| Some(name.to_string()))
}

/// The usual settings, the least and the most of each, and the most of everything else.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct QuizLimits {
    usual: QuizSettings,
    teams: (usize, usize),
    minutes: (f64, f64),
    seconds: (f64, f64),
    name_length: usize,
    text_length: usize,
    question_length: usize,
    choices: usize,
}

impl QuizLimits {
    pub(super) fn new(together: bool) -> Self {
        Self {
            usual: QuizSettings::usual(together),
            teams: teams_for(together),
            minutes: MINUTES.into_inner(),
            seconds: SECONDS.into_inner(),
            name_length: MAX_NAME_CHARS,
            text_length: MAX_TEXT_CHARS,
            question_length: MAX_QUESTION_CHARS,
            choices: *CHOICES.end(),
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Recipe {
    pub(super) rows: Vec<Row>,
    pub(super) settings: QuizSettings,
    /// The file of the quiz's board so far.
    pub(super) file: Option<String>,
    /// What that was designed for, as [`MadeBoard`] has it.
    pub(super) purpose: Option<String>,
    /// Whether the maker has changed what its squares do.
    pub(super) is_edited: bool,
    /// Whether an edited board is to be made fair again, with as few changes as will do.
    pub(super) mends: bool,
}

#[derive(Serialize, TS)]
pub(super) struct MadeBoard {
    pub(super) file: String,
    pub(super) title: String,
    pub(super) purpose: String,
    pub(super) figures: Figures,
    /// What has become of the board that the maker did not ask for, a sentence each.
    pub(super) notes: Vec<String>,
    /// What each square is and does, from Start.
    squares: Vec<SquareView>,
}

/// A board file and what its board reaches, with a sentence on each of its rules that had to change.
struct Measured {
    file: String,
    reached: Reached,
    notes: Vec<String>,
}

impl Measured {
    fn of(design: &Design, language: Language) -> Self {
        Self { file: design.to_toml(), reached: design.reached(), notes: design.rule_changes(language) }
    }
}

impl Recipe {
    pub(super) fn make(&self, language: Language) -> Result<MadeBoard, String> {
        if self.rows.len() > MAX_QUESTIONS {
            return Err(question_list::error(language, &ListError::TooMany));
        }
        let title = checked_name(&self.settings.title)
            .map_err(|_| language.text(&say::BadTitle { most: &MAX_NAME_CHARS }))?;
        self.entitled(title, language).map_err(|error| cause_of(&error, language))
    }

    fn entitled(&self, title: Option<String>, language: Language) -> Result<MadeBoard, DesignError> {
        let options = DesignOptions {
            questions: row::deck(&self.rows, self.settings.seed.into()),
            right_percent: (!self.rows.is_empty()).then_some(self.settings.right_percent),
            together: Some(self.settings.together && !self.rows.is_empty()),
            ..self.settings.options()
        };
        let untitled = QuizSettings { title: String::new(), ..self.settings.clone() };
        let purpose = serde_json::json!([untitled, self.rows.is_empty(), language]).to_string();
        // A traditional board takes a while to make fair, so another title or question does not begin that again.
        let is_made_fair = self.settings.built_in.is_some() && self.purpose.as_ref() == Some(&purpose);
        let keeps_squares = self.is_edited || is_made_fair;
        let Measured { file, reached, mut notes } = match &self.file {
            Some(file) if self.mends => {
                let as_it_is = DesignOptions { together: None, ..self.settings.options() };
                Measured::of(&Board::mend(file, &as_it_is)?, language)
            }
            Some(file) if keeps_squares => refilled(file, options, language)?,
            _ => {
                let options = DesignOptions { language: Some(language), ..options };
                Measured::of(&self.designed(options, title.clone())?, language)
            }
        };

        let board = Board::from_toml(&file)?;
        let mut description = board.description().clone();
        if !keeps_squares && let Some(Ok(before)) = self.file.as_ref().map(Board::from_toml) {
            let count = names::carry_over(&before, &board, &mut description);
            if count > 0 {
                notes.push(language.text(&say::NamesLeftBehind { count: &count }));
            }
        }
        set_title(&mut description, title, language);
        let file = board.revised_file(&file, &description);
        let board = Board::from_toml(&file)?;
        Ok(MadeBoard {
            file,
            title: title_of(&board, language),
            purpose,
            notes,
            figures: Figures::of(&board, &reached, language),
            squares: board.squares().map(|square| SquareView::of(&board, square, language)).collect(),
        })
    }

    /// As `goose_game design` does it.
    fn designed(&self, options: DesignOptions, name: Option<String>) -> Result<Design, DesignError> {
        match self.settings.built_in.as_deref().and_then(BuiltIn::named) {
            Some(built_in) => Board::mend(built_in.file, &options),
            None => Board::design(&DesignOptions { name, ..options }),
        }
    }
}

/// Gives a board the deck and the clock, and measures it as it stands.
fn refilled(file: &str, mut options: DesignOptions, language: Language) -> Result<Measured, DesignError> {
    let before = Board::from_toml(file)?;
    let asks_as_wanted = before.has_questions() && options.together == Some(before.is_together());
    if !options.questions.is_empty() && !asks_as_wanted {
        return Ok(Measured::of(&Board::mend(file, &options)?, language));
    }
    let mut description = before.description().clone();
    // Without them in the options, how often it asks is the maker's choice.
    description.questions = std::mem::take(&mut options.questions);
    if let Some(percent) = options.right_percent {
        description.right_percent = percent;
        description.minutes = options.minutes.map(|minutes| minutes.round() as u16).or(description.minutes);
    } else {
        description.question_squares.clear();
        if before.is_together() {
            description.turns = Turns::Strict;
        }
    }
    let file = before.revised_file(file, &description);
    let reached = measure(&Board::from_toml(&file)?, &options)?;
    Ok(Measured { file, reached, notes: Vec::new() })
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

fn cause_of(error: &DesignError, language: Language) -> String {
    match error {
        DesignError::DeckTooLarge => language.text(&say::DeckTooLarge),
        DesignError::NoRoomForQuestions => language.text(&say::NoRoomForQuestions),
        other => language.text(&say::NoBoardMade { cause: &other.to_string() }),
    }
}
