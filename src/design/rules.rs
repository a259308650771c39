//! The rules of a given board that have to change for the quiz that is asked of it, before it is mended.

use super::{DesignError, DesignOptions, deck};
use crate::goose::{Board, BuiltIn, Collision, Description, Turns};
use crate::odds::with_one_question;
use crate::odds::work::Watch;

/// The rest that takes the place of a trap.
pub(super) const REST_FOR_TRAP: u8 = 2;
/// How far a rest or a trap leads back, where nobody may sit a question out.
const BACK_FOR_WAITING: u16 = 3;

/// The author's board with what the options say of its questions, and with one of them for all of its deck.
pub(super) fn board_to_mend(
    original: &Board,
    options: &DesignOptions,
    watch: Watch,
) -> Result<Board, DesignError> {
    let mut description = with_one_question(original).description().clone();
    description.right_percent = options.right_percent.unwrap_or(description.right_percent);
    if options.questions.is_empty() {
        return playable(description);
    }
    if options.is_together() {
        return playable(played_together(description));
    }
    if original.is_together() {
        // It gets a deck again with its question squares.
        description.questions.clear();
    }
    // Whoever may move at any time could throw again at once after a wrong answer.
    description.turns = Turns::Strict;
    if BuiltIn::of(original).is_some() {
        // Teams that block and trap each other can hardly be given even chances. An author's own rules stay.
        description.collision = Collision::Share;
        rest_in_traps(&mut description, REST_FOR_TRAP);
    }
    deck::with_enough_question_squares(&playable(description)?, options, watch)
}

fn played_together(mut board: Description) -> Description {
    for cell in board.cells.iter_mut().filter(|cell| cell.trap || cell.rest.is_some()) {
        cell.trap = false;
        cell.rest = None;
        cell.shift = Some(-(BACK_FOR_WAITING.min(cell.at.0) as i16));
    }
    Description {
        turns: Turns::Together,
        collision: Collision::Share,
        head_start: Vec::new(),
        question_squares: Vec::new(),
        questions: deck::stand_in(),
        ..board
    }
}

pub(super) fn rest_in_traps(board: &mut Description, turns: u8) {
    for cell in board.cells.iter_mut().filter(|cell| cell.trap) {
        cell.trap = false;
        cell.rest = Some(turns);
    }
}

fn playable(description: Description) -> Result<Board, DesignError> {
    Board::new(description)
        .map_err(|flaw| DesignError::Option(format!("this board cannot be played so: {}", flaw.cause)))
}
