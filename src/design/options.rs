//! What a design is asked for, and why it may be refused.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::aims::Aims;
use super::judge::Judgement;
use crate::goose::{Board, BoardError, MAX_PLAYERS, MAX_QUESTIONS, MAX_SIZE, Question};
use crate::odds::{OddsError, Pace, SECONDS};
use crate::text::{Language, Name};
use crate::words::messages::design::{QuizName, RaceName};

/// Fewer have no room for one cell of each kind.
pub(super) const SQUARES: RangeInclusive<u16> = 12..=MAX_SIZE;
pub(crate) const PLAYERS: RangeInclusive<usize> = 2..=8;
/// Where every team answers every question.
pub(crate) const TEAMS: RangeInclusive<usize> = 1..=MAX_PLAYERS;
pub(crate) const MINUTES: RangeInclusive<f64> = 1.0..=600.0;
pub(crate) const USUAL_MINUTES: f64 = 15.0;

/// What a design is asked for.
///
/// ```
/// let mut options = goose_game::DesignOptions::default();
/// options.players = 3;
/// options.minutes = Some(10.0);
/// options.texts = vec!["What makes puddles dry up?".into()];
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DesignOptions {
    /// From 2 to 8, or from 1 to 64 who answer together. The default is 4.
    pub players: usize,
    /// From 1 to 600. Without it a new board takes 15, and a mended one keeps its length, or with
    /// new questions takes as long as they make it.
    pub minutes: Option<f64>,
    /// From 1 to 600. The default is 10.
    pub seconds_per_throw: f64,
    /// From 1 to 600, on top of the throw that draws the question. The default is 20, and 30 in [`Self::together`].
    pub seconds_per_question: f64,
    /// A deck of up to 2,000, which makes the board a quiz. It takes the place of any that a mended board has.
    pub questions: Vec<Question>,
    /// Whether every team answers every question, in place of taking turns. Without it a new board has turns, and
    /// a mended one keeps its way of playing.
    pub together: Option<bool>,
    /// The share of right answers to count on, from 1 to 100. Without it that is 75, or a mended board's own.
    pub right_percent: Option<u8>,
    /// The board's `language`, that of the design's sentences, and that of a new board's name if none is given.
    pub language: Option<Language>,
    /// For a new board: the number of its last square, from 12 to 1000. Without it, one is chosen to suit.
    pub squares: Option<u16>,
    /// For a new board: things to read or do, in place of questions. Each gets a square of its own, in this order.
    pub texts: Vec<String>,
    /// For a new board: its name.
    pub name: Option<String>,
    /// For a new board: the same seed gives the same board, on every platform.
    pub seed: u64,
}

impl Default for DesignOptions {
    fn default() -> Self {
        Self {
            players: 4,
            minutes: None,
            seconds_per_throw: Pace::USUAL.seconds_per_throw,
            seconds_per_question: Pace::USUAL.seconds_per_question,
            questions: Vec::new(),
            together: None,
            right_percent: None,
            language: None,
            squares: None,
            texts: Vec::new(),
            name: None,
            seed: 0,
        }
    }
}

/// Why a design could not begin.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum DesignError {
    /// An option is out of its range, or the name will not do.
    #[error("{0}")]
    Option(String),
    /// A text is empty or too long, or holds a control character.
    #[error("text {}: {cause}", index + 1)]
    #[non_exhaustive]
    Text {
        /// Its place among the texts, from 0.
        index: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The squares, or the time, leave no room for all the texts.
    #[error("there is room for only {room} texts")]
    #[non_exhaustive]
    TooManyTexts {
        /// How many would fit.
        room: usize,
    },
    /// A board file cannot hold this question.
    #[error("question {}: {cause}", index + 1)]
    #[non_exhaustive]
    Question {
        /// Its place among the questions, from 0.
        index: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// Everyone was to answer, and there is no deck.
    #[error("a quiz in which every team answers needs questions")]
    NoQuestions,
    /// Each question will do, but together they are more than a board file holds.
    #[error("these questions are too much for one board file; split the list")]
    DeckTooLarge,
    /// The board that was to take a deck has no square without an effect or a text.
    #[error("this board has no plain square on which to ask a question")]
    NoRoomForQuestions,
    /// The file to mend is no board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// No minutes were given for a board that has no length to keep.
    #[error("a game on this board can go on for ever, so it has no length to keep")]
    NoLength,
    /// No board could be judged.
    #[error(transparent)]
    Odds(#[from] OddsError),
}

impl DesignOptions {
    /// The defaults for a quiz in which every team answers every question.
    ///
    /// ```
    /// use goose_game::{Board, DesignOptions, Question};
    ///
    /// let mut question = Question::default();
    /// question.ask = "What is 7 × 8?".into();
    /// let mut options = DesignOptions::together();
    /// options.questions = vec![question];
    /// let design = Board::design(&options)?;
    /// assert!(design.reaches_aims() && design.board.is_together());
    /// assert_eq!(design.board.minutes(), Some(15));
    /// # Ok::<(), goose_game::DesignError>(())
    /// ```
    pub fn together() -> Self {
        Self {
            together: Some(true),
            seconds_per_question: Pace::TOGETHER.seconds_per_question,
            ..Self::default()
        }
    }

    pub(super) fn is_together(&self) -> bool {
        self.together == Some(true)
    }

    /// With the way of playing settled. A quiz whose way changes takes its own deck anew.
    pub(super) fn for_board(&self, board: &Board) -> Self {
        let mut options = Self { together: self.together.or(Some(board.is_together())), ..self.clone() };
        if options.is_together() != board.is_together() && options.questions.is_empty() {
            options.questions = board.questions().to_vec();
        }
        options
    }

    pub(super) fn check(&self) -> Result<(), DesignError> {
        within("players", Some(self.players), if self.is_together() { TEAMS } else { PLAYERS })?;
        within("minutes", self.minutes, MINUTES)?;
        within("seconds a throw", Some(self.seconds_per_throw), SECONDS)?;
        within("seconds a question", Some(self.seconds_per_question), SECONDS)?;
        within("percent right answers", self.right_percent, 1..=100)?;
        within("squares", self.squares, SQUARES)?;
        within("questions", Some(self.questions.len()), 0..=MAX_QUESTIONS)?;
        if !self.texts.is_empty() && !self.questions.is_empty() {
            return Err(DesignError::Option("a design takes texts or questions, not both".into()));
        }
        Ok(())
    }

    pub(super) fn name_for_new_board(&self) -> Result<String, DesignError> {
        let language = self.language.unwrap_or(Language::English);
        match &self.name {
            Some(name) => match Name::new(name) {
                Ok(name) => Ok(name.to_string()),
                Err(error) => Err(DesignError::Option(error.to_string())),
            },
            None if self.questions.is_empty() => Ok(language.text(&RaceName)),
            None => Ok(language.text(&QuizName)),
        }
    }

    /// For a new board.
    pub(super) fn aims(&self) -> Aims {
        let Self { players, seconds_per_throw, seconds_per_question, .. } = *self;
        Aims {
            players,
            minutes: self.minutes.unwrap_or(USUAL_MINUTES),
            is_timed: true,
            pace: Pace { seconds_per_throw, seconds_per_question },
            asks_often: !self.questions.is_empty(),
            together: self.is_together(),
        }
    }

    /// For a given board, which keeps its length unless minutes or a deck are given. `None` if it has none to keep.
    pub(super) fn aims_for(&self, board: &Judgement) -> Option<Aims> {
        let minutes = self.minutes.or(board.figures.as_ref().map(|figures| figures.minutes))?;
        Some(Aims { minutes, is_timed: self.minutes.is_some() || self.questions.is_empty(), ..self.aims() })
    }
}

fn within<T: PartialOrd + Display>(
    what: &str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<(), DesignError> {
    let Some(value) = value.filter(|value| !range.contains(value)) else { return Ok(()) };
    let (least, most) = range.into_inner();
    Err(DesignError::Option(format!("a design is for {least} to {most} {what}, not {value}")))
}
