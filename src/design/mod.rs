//! Designs a board that is fair and takes a given time, or mends an author's own until it does.
//!
//! [`fresh`] searches for a new board, and [`mending`] for changes to a given one. Both rate their candidates with a
//! quick [`forecast`], and call a board done only when it has been [`judge`]d in full.

mod aims;
mod forecast;
mod fresh;
mod judge;
mod mending;
mod report;
mod texts;

use std::ops::RangeInclusive;

pub(crate) use self::aims::{Aims, LENGTH_TOLERANCE, MOST_OVERLONG, Miss};
pub(crate) use self::judge::{Basis, Judgement};
use crate::goose::{Board, BoardError, Description, MAX_SIZE, Square};
use crate::odds::work::{UNWATCHED, Watch};
use crate::odds::{Odds, OddsError};
use crate::text::{Document, Name};

/// Fewer have no room for one cell of each kind.
const MIN_SQUARES: u16 = 12;
pub(crate) const MOST_PLAYERS: usize = 8;
pub(crate) const USUAL_MINUTES: f64 = 15.0;
pub(crate) const SECONDS_PER_THROW: RangeInclusive<f64> = 1.0..=600.0;
const USUAL_NAME: &str = "The Great Race";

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
    /// From 2 to 8. The default is 4.
    pub players: usize,
    /// From 1 to 600. Without it a new board takes 15, and a mended one keeps its length.
    pub minutes: Option<f64>,
    /// From 1 to 600. The default is 10.
    pub seconds_per_throw: f64,
    /// For a new board: the number of its last square, from 12 to 1000. Without it, one is chosen to suit.
    pub squares: Option<u16>,
    /// For a new board: questions or tasks. Each gets a square of its own, in this order.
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
            seconds_per_throw: 10.0,
            squares: None,
            texts: Vec::new(),
            name: None,
            seed: 0,
        }
    }
}

/// A board that reaches the aims, or else the nearest that was found. It displays as a few sentences on
/// what it reaches, what was changed, and what to ask for instead.
///
/// The aims are that the expected throws are within 3% of the time asked for, that every game has a winner,
/// that 95% of games end within twice the mean, and that the best seat's chance is at most 1.05 times the
/// worst's, or 1.08 beyond four players.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Design {
    /// The board, which [`Self::to_toml`] gives as a file to edit.
    pub board: Board,
    pub(crate) options: DesignOptions,
    pub(crate) aims: Aims,
    pub(crate) judgement: Judgement,
    /// What was mended, and its file.
    pub(crate) original: Option<(Board, String)>,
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
}

impl Board {
    /// Designs a new board, for one die and shared squares.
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
    /// If an option or a text will not do. Aims that cannot be reached are no error: see [`Design::reaches_aims`].
    pub fn design(options: &DesignOptions) -> Result<Design, DesignError> {
        design(options, UNWATCHED)
    }

    /// Mends the board in a file with as few changes as it can, head starts first. The size, the rules, the
    /// names, the texts and the comments stay.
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

impl DesignOptions {
    fn check(&self) -> Result<(), DesignError> {
        let within = |what: &str, value: Option<f64>, range: RangeInclusive<f64>| match value {
            Some(value) if !range.contains(&value) => Err(DesignError::Option(format!(
                "a design is for {} to {} {what}, not {value}",
                range.start(),
                range.end()
            ))),
            _ => Ok(()),
        };
        within("players", Some(self.players as f64), 2.0..=MOST_PLAYERS as f64)?;
        within("minutes", self.minutes, 1.0..=600.0)?;
        within("seconds a throw", Some(self.seconds_per_throw), SECONDS_PER_THROW)?;
        within("squares", self.squares.map(f64::from), MIN_SQUARES.into()..=MAX_SIZE.into())
    }

    fn throws_in(&self, minutes: f64) -> f64 {
        60.0 * minutes / self.seconds_per_throw
    }
}

pub(crate) fn design(options: &DesignOptions, watch: Watch) -> Result<Design, DesignError> {
    options.check()?;
    let name = Name::new(options.name.as_deref().unwrap_or(USUAL_NAME));
    let name = name.map_err(|error| DesignError::Option(error.to_string()))?;
    let aims = Aims {
        players: options.players,
        throws: options.throws_in(options.minutes.unwrap_or(USUAL_MINUTES)),
    };
    let room = fresh::room_for_texts(options.squares.unwrap_or(fresh::largest_size(aims)));
    let texts = texts::checked(&options.texts, room)?;
    let (board, judgement) = fresh::nearest_board(aims, options.squares, texts.len(), options.seed, watch)?;
    let mut description = Description { name: Some(name.to_string()), ..board.description().clone() };
    description.cells.extend(texts::cells(&board, texts));
    let board = Board::new(description).expect("the texts are on squares without a cell");
    Ok(Design { board, options: options.clone(), aims, judgement, original: None })
}

pub(crate) fn mend(file: &[u8], options: &DesignOptions, watch: Watch) -> Result<Design, DesignError> {
    options.check()?;
    let original = Board::from_toml(file)?;
    let text = Document::decode(file).map(|document| document.text().to_owned()).unwrap_or_default();
    let judgement = judge::judge(&original, options.players, &|_| watch(0.0))?;
    let throws = options.minutes.map(|minutes| options.throws_in(minutes)).or(judgement.odds.throws);
    let aims = Aims { players: options.players, throws: throws.ok_or(DesignError::NoLength)? };
    let (board, judgement) = mending::search(&original, judgement, aims, watch)?;
    Ok(Design { board, options: options.clone(), aims, judgement, original: Some((original, text)) })
}

/// The board with head starts that a forecast chose for it. If all are on Start, it has none.
fn with_starts(board: &Board, starts: &[Square]) -> Board {
    let head_start =
        if starts.iter().all(|&start| start == Square::START) { Vec::new() } else { starts.to_vec() };
    Board::new(Description { head_start, ..board.description().clone() }).unwrap_or_else(|_| board.clone())
}
