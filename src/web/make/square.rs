//! The form in which a square is changed.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board_of;
use super::effect::{EffectChoice, SquareEffect};
use super::recipe::checked_name;
use crate::goose::{Board, CellDescription, Description, MAX_TEXT_CHARS, Square};
use crate::text::{Language, MAX_NAME_CHARS, is_control, words};
use crate::words::messages::make as say;

/// An empty text stands for none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct SquareForm {
    pub(super) name: String,
    pub(super) icon: String,
    pub(super) text: String,
    pub(super) effect: SquareEffect,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct SquareEditor {
    pub(super) form: SquareForm,
    /// What this square could do. Start and the last square have no choice.
    pub(super) effects: Vec<EffectChoice>,
}

pub(super) fn editor(file: &str, square: Square) -> Result<SquareEditor, String> {
    let board = board_of(file)?;
    let cell = board.described(square).cloned().unwrap_or_default();
    let form = SquareForm {
        name: cell.name.unwrap_or_default(),
        icon: cell.icon.unwrap_or_default(),
        text: cell.text.unwrap_or_default(),
        effect: SquareEffect::of(&board, square),
    };
    Ok(SquareEditor { form, effects: EffectChoice::all(&board, square) })
}

pub(super) fn change(
    file: &str,
    square: Square,
    form: &SquareForm,
    language: Language,
) -> Result<String, String> {
    let board = board_of(file)?;
    let mut cell = form.cell_without_effect(square, language)?;
    let old = SquareEffect::of(&board, square);
    if form.effect.kind == old.kind {
        cell.picture = board.described(square).and_then(|cell| cell.picture);
    }

    let mut description = board.description().clone();
    description.clear(square);
    form.effect.place(cell, &mut description);
    if description.question_squares.is_empty() && board.has_questions() && !board.is_together() {
        return Err(language.text(&say::LastQuestionSquare));
    }
    if !form.effect.kind.can_be_begun_on() {
        move_head_starts_off(square, &board, &mut description);
    }

    let changed = board.revised_file(file, &description);
    match Board::from_toml(&changed) {
        Ok(_) => Ok(changed),
        Err(error) => Err(language.text(&say::SquareRefused { cause: &error.cause() })),
    }
}

impl SquareForm {
    fn cell_without_effect(&self, square: Square, language: Language) -> Result<CellDescription, String> {
        let name =
            checked_name(&self.name).map_err(|_| language.text(&say::BadName { most: &MAX_NAME_CHARS }))?;
        let icon = on_one_line(&self.icon);
        if icon.as_deref().is_some_and(|icon| !is_icon(icon)) {
            return Err(language.text(&say::BadIcon));
        }
        let text = if self.effect.kind.takes_text() { on_one_line(&self.text) } else { None };
        if text
            .as_deref()
            .is_some_and(|text| text.chars().count() > MAX_TEXT_CHARS || text.contains(is_control))
        {
            return Err(language.text(&say::BadText { most: &MAX_TEXT_CHARS }));
        }
        Ok(CellDescription { at: square, name, icon, text, ..CellDescription::default() })
    }
}

fn on_one_line(typed: &str) -> Option<String> {
    let line = words(typed).collect::<Vec<_>>().join(" ");
    if line.is_empty() { None } else { Some(line) }
}

/// The reader of board files alone decides that.
fn is_icon(text: &str) -> bool {
    Board::from_toml(format!("size = 2\n[[cell]]\nat = 1\nicon = {}", toml::Value::from(text))).is_ok()
}

/// They go back to the nearest square that can be begun on.
fn move_head_starts_off(square: Square, board: &Board, description: &mut Description) {
    let is_free = |&other: &Square| {
        let has_room = board.has_room_for_many(other) || !board.description().head_start.contains(&other);
        has_room && SquareEffect::of(board, other).kind.can_be_begun_on()
    };
    let nearest = (0..square.number()).rev().map(Square).find(is_free).unwrap_or(Square::START);
    for start in &mut description.head_start {
        if *start == square {
            *start = nearest;
        }
    }
}
