//! A deck of questions, and the squares of a given board on which to ask them.

use super::aims::{Aims, LEAST_QUESTION_SHARE};
use super::forecast::Forecaster;
use super::texts::spread;
use super::{DesignError, DesignOptions};
use crate::goose::{Board, Description, Effect, Question, Square};
use crate::odds::work::{Meter, Watch, Work};

/// Head starts and changes to the cells come afterwards, and can lower the share of questions by this much.
const SPARE_SHARE: f64 = 0.035;

/// The questions as a board file gives them back, so that its reader alone decides what a question may be.
pub(super) fn checked(deck: &[Question]) -> Result<Vec<Question>, DesignError> {
    let read_back = |(index, question): (usize, &Question)| {
        let keys = toml::to_string(question).expect("a question has only what TOML can hold");
        match Board::from_toml(format!("size = 2\nquestion_squares = [1]\n[[question]]\n{keys}")) {
            Ok(board) => Ok(board.questions()[0].clone()),
            Err(error) => Err(DesignError::Question { index, cause: error.cause().into() }),
        }
    };
    deck.iter().enumerate().map(read_back).collect()
}

/// The odds need a deck, and what is in it makes no difference to them.
pub(super) fn stand_in() -> Vec<Question> {
    vec![Question::default()]
}

/// The squares that could ask, and do not yet. Where a cell leads back to one, a wrong answer would spare the
/// player the setback, so those are left out.
pub(super) fn free_squares(board: &Board) -> Vec<Square> {
    let leads_back = |square: Square| board.effect(square).target().filter(|&to| to < square);
    let setbacks: Vec<Square> = board.squares().filter_map(leads_back).collect();
    let is_bare = |square: Square| board.effect(square) == Effect::Nothing && board.text(square).is_none();
    board.squares().skip(1).filter(|&square| is_bare(square) && !setbacks.contains(&square)).collect()
}

/// The board with the fewest further question squares that make it ask often, and fill the minutes if any are given.
pub(super) fn with_enough_question_squares(
    board: &Board,
    options: &DesignOptions,
    watch: Watch,
) -> Result<Board, DesignError> {
    let free = free_squares(board);
    if !board.has_questions() && free.is_empty() {
        return Err(DesignError::NoRoomForQuestions);
    }
    let meter = Meter::start(watch, Work::MAX)?;
    let aims = Aims { minutes: options.minutes.unwrap_or(0.0), ..options.aims() };
    let forecaster = Forecaster::new(aims, &meter);
    let with_more = |count: usize| {
        let mut description = Description { questions: stand_in(), ..board.description().clone() };
        description.question_squares.extend(spread(&free, count, board.size()));
        Board::new(description).expect("the squares were free")
    };
    let mut fewest = usize::from(!board.has_questions());
    let mut enough = free.len();
    while fewest < enough {
        let count = fewest.midpoint(enough);
        let is_enough = match forecaster.figures(&with_more(count))? {
            Some(figures) => {
                figures.question_share >= LEAST_QUESTION_SHARE + SPARE_SHARE
                    && figures.minutes >= aims.minutes
            }
            // Nobody is sure to finish until the board is mended, so there are no figures to go by.
            None => 3 * (count + board.description().question_squares.len()) > usize::from(board.size()),
        };
        if is_enough {
            enough = count;
        } else {
            fewest = count + 1;
        }
    }
    Ok(with_more(enough))
}
