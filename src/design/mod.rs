//! Designs a board that is fair and takes a given time, or mends an author's own until it does.
//!
//! [`fresh`] searches for a new board, and [`mending`] for changes to a given one. Both rate their candidates with a
//! quick [`forecast`], and call a board done only when it has been [`judge`]d in full.

mod aims;
mod deck;
mod forecast;
mod fresh;
mod judge;
mod mending;
mod options;
mod reached;
mod report;
mod rules;
#[cfg(test)]
mod tests;
mod texts;
mod together;

use self::aims::Aims;
use self::judge::{Basis, Judgement, judge};
use self::mending::Purposes;
pub use self::options::{DesignError, DesignOptions};
pub(crate) use self::options::{MINUTES, PLAYERS, TEAMS, USUAL_MINUTES};
pub(crate) use self::reached::{Reached, measure};
pub(crate) use self::report::FIRST_WORDS;
use crate::goose::{Board, BuiltIn, Description, Square, Turns, USUAL_RIGHT_PERCENT};
use crate::odds::Odds;
pub(crate) use crate::odds::SECONDS;
use crate::odds::work::{UNWATCHED, Watch};
use crate::text::Document;

/// A board that reaches the aims, or else the nearest that was found. It displays as a few sentences on
/// what it reaches, what was changed, and what to ask for instead.
///
/// The aims are that the expected time is within 3% of that asked for, that every game has a winner, that 95%
/// of games end within twice the mean throws, and that the best seat's chance is at most 1.05 times the worst's,
/// or 1.08 beyond four players. Where questions are given, at least a third of all throws must draw one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Design {
    /// The board, which [`Self::to_toml`] gives as a file to edit.
    pub board: Board,
    options: DesignOptions,
    aims: Aims,
    judgement: Judgement,
    mended: Option<Mended>,
}

#[derive(Clone, Debug, PartialEq)]
struct Mended {
    original: Board,
    /// The original's file.
    text: String,
    purposes: Purposes,
}

impl Design {
    /// Whether the board reaches every aim.
    pub fn reaches_aims(&self) -> bool {
        self.judgement.reaches(self.aims)
    }

    /// The board's odds for the players that were asked for.
    pub fn odds(&self) -> &Odds {
        &self.judgement.odds
    }

    /// Whether [`Self::odds`] are exact. On a board where many players meet they are simulated.
    pub fn is_exact(&self) -> bool {
        self.judgement.basis != Basis::Simulated
    }

    pub(crate) fn reached(&self) -> Reached {
        Reached::new(&self.board, &self.judgement, self.aims)
    }

    /// Fails if a new deck has made the file too large to be read back.
    fn readable(self) -> Result<Self, DesignError> {
        if !self.options.questions.is_empty() && Board::from_toml(self.to_toml()).is_err() {
            return Err(DesignError::DeckTooLarge);
        }
        Ok(self)
    }
}

impl Board {
    /// Designs a new board, for one die and shared squares. With [`DesignOptions::questions`] it is a quiz.
    ///
    /// ```
    /// use goose_game::{Board, DesignOptions};
    ///
    /// let design = Board::design(&DesignOptions::default())?;
    /// assert!(design.reaches_aims(), "{design}");
    /// let throws = design.board.odds(4)?.throws.unwrap();
    /// assert!((throws - 90.0).abs() <= 2.7, "15 minutes at 10 seconds a throw");
    /// assert_eq!(Board::from_toml(design.to_toml())?, design.board);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an option, a text or a question will not do. Aims that cannot be reached are no error: see [`Design::reaches_aims`].
    pub fn design(options: &DesignOptions) -> Result<Design, DesignError> {
        design(options, UNWATCHED)
    }

    /// Mends the board in a file with as few changes as it can, head starts first. The size, the rules, the
    /// names, the texts and the comments stay. With [`DesignOptions::questions`] it gets that deck, and enough
    /// squares that ask; a built-in board also gets shared squares, and rests for its traps.
    /// The option `together` can switch a quiz to the other way of playing.
    ///
    /// ```
    /// use goose_game::{Board, DesignOptions};
    ///
    /// let file = "size = 40 # Ann's board\ndice = 1\ncollision = \"share\"\novershoot = \"win\"";
    /// let mended = Board::mend(file, &DesignOptions::default())?;
    /// assert!(mended.reaches_aims(), "{mended}");
    /// assert!(mended.to_toml().starts_with(file) && mended.to_toml().contains("head_start"));
    /// # Ok::<(), goose_game::DesignError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an option will not do, if the file is no board, or if it has no length to keep and none is asked for.
    pub fn mend(file: impl AsRef<[u8]>, options: &DesignOptions) -> Result<Design, DesignError> {
        mend(file.as_ref(), options, UNWATCHED)
    }
}

pub(crate) fn design(options: &DesignOptions, watch: Watch) -> Result<Design, DesignError> {
    options.check()?;
    if options.is_together() && options.questions.is_empty() {
        return Err(DesignError::NoQuestions);
    }
    let name = options.name_for_new_board()?;
    let deck = deck::checked(&options.questions)?;
    let aims = options.aims();
    let room = fresh::room_for_texts(options.squares.unwrap_or(fresh::largest_size(aims)));
    let texts = texts::checked(&options.texts, room)?;
    let blank = &blank_board(options);
    let request = fresh::Request { blank, squares: options.squares, texts: texts.len(), seed: options.seed };
    let (board, judgement) = fresh::nearest_board(aims, request, watch)?;
    let mut description = Description {
        // A quiz called "Spanish" would otherwise be shown under the title of that built-in board.
        title: BuiltIn::named(&name).map(|_| name.clone()),
        name: Some(name),
        language: options.language,
        minutes: (!deck.is_empty()).then_some(aims.minutes.round() as u16),
        questions: deck,
        ..board.description().clone()
    };
    description.cells.extend(texts::cells(&board, texts));
    let board = Board::new(description).expect("the texts are on squares without a cell");
    Design { board, options: options.clone(), aims, judgement, mended: None }.readable()
}

/// The rules of a new board, with a stand-in for its deck if it has one.
fn blank_board(options: &DesignOptions) -> Description {
    let blank = Board::from_toml("size = 2\ndice = 1\ncollision = 'share'").expect("these keys make a board");
    Description {
        turns: if options.is_together() { Turns::Together } else { Turns::Strict },
        right_percent: options
            .right_percent
            .filter(|_| !options.questions.is_empty())
            .unwrap_or(USUAL_RIGHT_PERCENT),
        questions: if options.questions.is_empty() { Vec::new() } else { deck::stand_in() },
        ..blank.description().clone()
    }
}

pub(crate) fn mend(file: &[u8], options: &DesignOptions, watch: Watch) -> Result<Design, DesignError> {
    let original = Board::from_toml(file)?;
    let options = &options.for_board(&original);
    options.check()?;
    if options.is_together() && options.questions.is_empty() && !original.has_questions() {
        return Err(DesignError::NoQuestions);
    }
    let text = Document::decode(file).map(|document| document.text().to_owned()).unwrap_or_default();
    let new_deck = deck::checked(&options.questions)?;
    let board = rules::board_to_mend(&original, options, &|_| watch(0.0))?;
    let judgement = judge(&board, options.aims(), &|_| watch(0.0))?;
    let aims = options.aims_for(&judgement).ok_or(DesignError::NoLength)?;
    let was_unfair = judgement.misses(aims).contains(&aims::Miss::Unfair);
    let (found, judgement) = mending::search(&board, judgement, aims, watch)?;
    let purposes = mending::purposes(&board, was_unfair, &found, &judgement, aims, &|_| watch(1.0))?;
    let description = Description {
        language: options.language.or(original.language()),
        minutes: clock(&original, &found, &judgement, options),
        questions: if new_deck.is_empty() { original.questions().to_vec() } else { new_deck },
        ..found.description().clone()
    };
    let board = Board::new(description).expect("a board has a deck just where it has question squares");
    let mended = Some(Mended { original, text, purposes });
    Design { board, options: options.clone(), aims, judgement, mended }.readable()
}

/// The `minutes` of a mended board. A quiz has those that were asked for, its author's, or else those that it takes.
fn clock(original: &Board, mended: &Board, judgement: &Judgement, options: &DesignOptions) -> Option<u16> {
    if !mended.has_questions() && original.minutes().is_none() {
        return None;
    }
    let is_same_game =
        original.has_questions() == mended.has_questions() && original.is_together() == mended.is_together();
    let own = original.minutes().filter(|_| is_same_game && options.minutes.is_none());
    let minutes = options.minutes.or(judgement.figures.as_ref().map(|figures| figures.minutes));
    own.or(minutes
        .map(|minutes| minutes.clamp(*options::MINUTES.start(), *options::MINUTES.end()).round() as u16))
}

/// The board with head starts that a forecast chose for it. If all are on Start, it has none.
fn with_starts(board: &Board, starts: &[Square]) -> Board {
    let head_start =
        if starts.iter().all(|&start| start == Square::START) { Vec::new() } else { starts.to_vec() };
    Board::new(Description { head_start, ..board.description().clone() }).unwrap_or_else(|_| board.clone())
}
