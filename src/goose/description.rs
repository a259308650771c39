//! What a board file says, as data. This is what is saved, compared and printed; the cells are built from it.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Dice, Faces, Picture, Question, Square, USUAL_RIGHT_PERCENT};
use crate::text::Language;

/// The fields are the file's keys, which `docs/boards.md` explains.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Description {
    pub(crate) name: Option<String>,
    pub(crate) title: Option<String>,
    pub(crate) language: Option<Language>,
    pub(crate) about: Option<String>,
    pub(crate) size: u16,
    pub(crate) dice: u8,
    #[serde(skip_serializing_if = "is_usual_sides")]
    pub(crate) sides: u8,
    pub(crate) turns: Turns,
    pub(crate) overshoot: Overshoot,
    pub(crate) collision: Collision,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) release: Release,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) stalemate: Stalemate,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) layout: Arrangement,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) again_on: Vec<u8>,
    /// Empty where any total enters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) enter_on: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) head_start: Vec<Square>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) geese: Vec<Square>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) snakes: Vec<(Square, Square)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) ladders: Vec<(Square, Square)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) question_squares: Vec<Square>,
    #[serde(skip_serializing_if = "is_usual_right_percent")]
    pub(crate) right_percent: u8,
    /// How long a front end's clock runs.
    pub(crate) minutes: Option<u16>,
    #[serde(rename = "cell", skip_serializing_if = "Vec::is_empty")]
    pub(crate) cells: Vec<CellDescription>,
    #[serde(rename = "opening", skip_serializing_if = "Vec::is_empty")]
    pub(crate) openings: Vec<Opening>,
    #[serde(rename = "question", skip_serializing_if = "Vec::is_empty")]
    pub(crate) questions: Vec<Question>,
}

/// One `[[cell]]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct CellDescription {
    pub(crate) at: Square,
    pub(crate) name: Option<String>,
    pub(crate) icon: Option<String>,
    pub(crate) picture: Option<Picture>,
    pub(crate) text: Option<String>,
    pub(crate) jump: Option<Square>,
    #[serde(rename = "move")]
    pub(crate) shift: Option<i16>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) again: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) goose: bool,
    pub(crate) rest: Option<u8>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) trap: bool,
}

/// A throw from Start that goes straight to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Opening {
    #[serde(rename = "dice")]
    pub(crate) faces: Faces,
    #[serde(rename = "jump")]
    pub(crate) to: Square,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Turns {
    #[default]
    Strict,
    Free,
    /// Everyone answers one question, and those who are right all throw.
    Together,
}

/// What becomes of a move past the last square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Overshoot {
    #[default]
    Bounce,
    Stay,
    Win,
}

/// What happens when a move ends on another player's square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Collision {
    #[default]
    Swap,
    Block,
    Share,
}

/// How a newcomer frees the player on a trap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Release {
    #[default]
    Share,
    Swap,
}

/// What happens when every player is held by a trap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stalemate {
    /// The game has no winner.
    #[default]
    End,
    /// The player on turn throws all the same.
    Release,
}

/// How the track runs on the play screen and on paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Arrangement {
    #[default]
    Spiral,
    /// Back and forth, from the bottom left.
    Rows,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_usual_sides(sides: &u8) -> bool {
    *sides == Dice::USUAL_SIDES
}

fn is_usual_right_percent(percent: &u8) -> bool {
    *percent == USUAL_RIGHT_PERCENT
}

impl Description {
    /// Makes `square` a plain one, without a name or a text.
    pub(crate) fn clear(&mut self, square: Square) {
        self.geese.retain(|&goose| goose != square);
        self.snakes.retain(|&(from, _)| from != square);
        self.ladders.retain(|&(from, _)| from != square);
        self.cells.retain(|cell| cell.at != square);
        self.question_squares.retain(|&asking| asking != square);
    }

    /// Puts in order the lists whose order means nothing, so that equal boards have equal descriptions.
    pub(super) fn sort(&mut self) {
        for totals in [&mut self.again_on, &mut self.enter_on] {
            totals.sort_unstable();
            totals.dedup();
        }
        self.question_squares.sort_unstable();
        self.geese.sort_unstable();
        self.snakes.sort_unstable();
        self.ladders.sort_unstable();
        self.cells.sort_by_key(|cell| cell.at);
    }
}
