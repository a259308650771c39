//! What may take seconds in a game on a grid, and so is for a worker: the computer's reply, hints and the lesson.

use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::Game;
use crate::gameplay::{Gameplay, State};
use crate::grid::Lesson;
use crate::guided::may_play_on;
use crate::odds::UNWATCHED;
use crate::web::border::{language_of, to_js};
use crate::web::journal::Tap;
use crate::web::pieces::{Piece, pieces};
use crate::web::scene::GridView;
use crate::words::grid::write_lesson;
use crate::words::messages::web;

#[derive(Serialize, TS)]
pub(super) struct Hint {
    #[serde(rename = "move")]
    number: u8,
    /// Where the mark would land.
    field: u8,
    #[ts(type = r#""win" | "draw" | "loss" | "unknown""#)]
    outlook: &'static str,
    verdict: String,
    best: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Lesson")]
pub(super) struct LessonView {
    sentence: Vec<Piece>,
    /// Before the losing move.
    grid: GridView,
    played: u8,
    better: u8,
    /// None where the computer has lost.
    play_on: Option<Tap>,
}

/// The tap that plays the move of that number together with the computer's reply.
#[wasm_bindgen(unchecked_return_type = "Tap")]
pub fn think(save: &str, number: i32) -> Result<JsValue, JsError> {
    Ok(to_js(&reply_to(Gameplay::from_save(save)?.state(), number)))
}

pub(super) fn reply_to(state: &State, number: i32) -> Tap {
    match state.thought_after(number).map(|thought| thought.think(UNWATCHED)) {
        Some(Ok(reply)) => Tap::Replied { number, reply },
        _ => Tap::Numbers(vec![number]),
    }
}

#[wasm_bindgen(unchecked_return_type = "Hint[]")]
pub fn hints(save: &str, language: &str) -> Result<JsValue, JsError> {
    let grid = Gameplay::from_save(save)?.state().grid().unwrap_or_default();
    let hints = grid.hints(UNWATCHED).unwrap_or_default().all().filter_map(|hint| {
        Some(Hint {
            number: hint.number,
            field: grid.aimed_at(hint.number.into())?.number(),
            outlook: hint.word(),
            verdict: language_of(language).text(&web::HintVerdict { verdict: &hint.word() }),
            best: hint.is_best,
        })
    });
    Ok(to_js(&hints.collect::<Vec<_>>()))
}

#[wasm_bindgen(unchecked_return_type = "Lesson | null")]
pub fn lesson(
    save: &str,
    #[wasm_bindgen(unchecked_param_type = "Journal")] journal: &JsValue,
    language: &str,
) -> Result<JsValue, JsError> {
    let Game { gameplay, .. } = Game::resume(save, journal, language)?;
    let state = gameplay.state();
    let view = |lesson: Lesson| LessonView {
        sentence: pieces(state, |out| write_lesson(out, state, &lesson, gameplay.language())),
        grid: GridView::of(lesson.before),
        played: lesson.played.number(),
        better: lesson.better.number(),
        play_on: may_play_on(&lesson, state).then_some(Tap::PlayOn(lesson.moves_back)),
    };
    Ok(to_js(&Lesson::of(&gameplay.past_grids(), UNWATCHED).ok().flatten().map(view)))
}
