//! The `[quiz]` of a save: the deck's place, the missed questions, and the throw that waits for an answer.

use serde::Serialize;

use super::read::read_count;
use crate::gameplay::State;
use crate::gameplay::quiz::{Quiz, WaitingThrow};
use crate::goose::{Faces, Throw};
use crate::text::{Fault, Section};

#[derive(Serialize)]
pub(super) struct SavedQuiz {
    drawn: String,
    guesses: String,
    /// Counted from 1, in the order of the board's file.
    missed: Vec<usize>,
    open: Option<SavedThrow>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum SavedThrow {
    Dice(Faces),
    Total(u8),
}

impl SavedQuiz {
    /// `None` until a question square has been reached.
    pub(super) fn of(quiz: &Quiz) -> Option<Self> {
        let open = quiz.waiting.as_ref().map(|waiting| match waiting.throw {
            Throw::Faces(faces) => SavedThrow::Dice(faces),
            Throw::Total(total) => SavedThrow::Total(total),
        });
        (*quiz != Quiz::default()).then(|| Self {
            drawn: quiz.drawn.to_string(),
            guesses: quiz.guesses.to_string(),
            missed: quiz.missed.iter().map(|place| place + 1).collect(),
            open,
        })
    }
}

/// `state` has all but its quiz.
pub(super) fn read_quiz(table: Section<'_>, state: &State) -> Result<Quiz, Fault> {
    table.allow_only(&["drawn", "guesses", "missed", "open"])?;
    let questions = state.board().questions().len();
    if questions == 0 {
        return Err(table.fault("this save has a quiz, and its board has no questions"));
    }
    let drawn = read_count(table.require("drawn")?)?;
    Ok(Quiz {
        drawn,
        guesses: read_count(table.require("guesses")?)?,
        missed: table
            .each("missed", |number| Ok(number.number_as("a question's number,", 1..=questions)? - 1))?,
        waiting: table.optional("open", |open| read_waiting(open.table()?, state, drawn))?,
    })
}

fn read_waiting(table: Section<'_>, state: &State, drawn: u64) -> Result<WaitingThrow, Fault> {
    table.allow_only(&["dice", "total"])?;
    let dice = state.board().dice();
    let throw = match table.optional("total", |total| total.number(1..=dice.highest_total()))? {
        Some(total) => Throw::Total(total),
        None => {
            let faces = table.each("dice", |face| face.number_as("faces", 1..=dice.sides()))?;
            if faces.len() != dice.count() {
                return Err(table.fault(format!("`dice` needs one face for each die: {}", dice.count())));
            }
            Throw::Faces(faces.into_iter().collect())
        }
    };
    let waiting = || {
        let player = state.next_player().filter(|player| player.level().is_none())?;
        let on = state.position()?.asks(state.board(), player.seat(), throw)?;
        Some(WaitingThrow { player: player.id().clone(), throw, on, card: state.last_card(drawn) })
    };
    waiting().ok_or_else(|| table.fault("this position is impossible: that throw draws no question"))
}
