//! The binding for making, printing and sharing a quiz.
//!
//! The page holds a quiz as plain data: its rows, its settings and the text of its board file. The functions here
//! only cross the border, and the modules do the work. Where they fail, it is with a sentence for the maker.

mod effect;
mod figures;
mod list;
mod names;
mod printing;
mod recipe;
mod report;
mod row;
mod sharing;
mod square;
#[cfg(test)]
mod tests;
mod written;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::border::{Declarations, from_js, language_of, to_js};
use crate::goose::{Board, Square};
use crate::questions::MAX_FILE_BYTES;

/// Adds the types that the functions here take and give.
pub(super) fn declare(types: &mut Declarations) {
    types.add::<list::ListReading>();
    types.add::<list::RoleName>();
    types.add::<printing::PrintOrder>();
    types.add::<recipe::MadeBoard>();
    types.add::<recipe::QuizLimits>();
    types.add::<recipe::Recipe>();
    types.add::<report::NextQuiz>();
    types.add::<report::ReportView>();
    types.add::<row::RowForm>();
    types.add::<square::SquareEditor>();
    types.add::<written::WrittenBoard>();
}

fn cross(outcome: Result<impl Serialize, String>) -> Result<JsValue, JsError> {
    outcome.map(|value| to_js(&value)).map_err(|cause| JsError::new(&cause))
}

fn board_of(file: &str) -> Result<Board, String> {
    Board::from_toml(file).map_err(|error| error.to_string())
}

/// No more than this, and one byte to show that there is more, need be read of a list.
#[wasm_bindgen(js_name = largestList)]
pub fn largest_list() -> usize {
    MAX_FILE_BYTES
}

#[wasm_bindgen(js_name = columnRoles, unchecked_return_type = "RoleName[]")]
pub fn column_roles(language: &str) -> JsValue {
    to_js(&list::roles(language_of(language)))
}

#[wasm_bindgen(js_name = readList, unchecked_return_type = "ListReading")]
pub fn read_list(
    bytes: &[u8],
    #[wasm_bindgen(unchecked_param_type = "string[] | null")] roles: &JsValue,
    language: &str,
) -> Result<JsValue, JsError> {
    let roles: Option<Vec<String>> = from_js(roles)?;
    Ok(to_js(&list::read(bytes, roles.as_deref(), language_of(language))))
}

#[wasm_bindgen(js_name = formOfRow, unchecked_return_type = "RowForm")]
pub fn form_of_row(#[wasm_bindgen(unchecked_param_type = "Row")] row: &JsValue) -> Result<JsValue, JsError> {
    Ok(to_js(&row::RowForm::of(from_js(row)?)))
}

#[wasm_bindgen(js_name = rowOfForm, unchecked_return_type = "Row")]
pub fn row_of_form(
    #[wasm_bindgen(unchecked_param_type = "RowForm")] form: &JsValue,
    language: &str,
) -> Result<JsValue, JsError> {
    cross(from_js::<row::RowForm>(form)?.checked(language_of(language)))
}

#[wasm_bindgen(js_name = quizLimits, unchecked_return_type = "QuizLimits")]
pub fn quiz_limits(together: bool) -> JsValue {
    to_js(&recipe::QuizLimits::new(together))
}

#[wasm_bindgen(js_name = switchedSettings, unchecked_return_type = "QuizSettings")]
pub fn switched_settings(
    #[wasm_bindgen(unchecked_param_type = "QuizSettings")] settings: &JsValue,
    together: bool,
) -> Result<JsValue, JsError> {
    Ok(to_js(&from_js::<recipe::QuizSettings>(settings)?.switched(together)))
}

/// It may take a second or two.
#[wasm_bindgen(js_name = makeBoard, unchecked_return_type = "MadeBoard")]
pub fn make_board(
    #[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: &JsValue,
    language: &str,
) -> Result<JsValue, JsError> {
    cross(from_js::<recipe::Recipe>(recipe)?.make(language_of(language)))
}

#[wasm_bindgen(js_name = readWrittenBoard, unchecked_return_type = "WrittenBoard")]
pub fn read_written_board(file: &[u8]) -> JsValue {
    to_js(&written::WrittenBoard::read(file))
}

/// It may take a second or two.
#[wasm_bindgen(js_name = fittedSettings, unchecked_return_type = "QuizSettings")]
pub fn fitted_settings(
    file: &str,
    #[wasm_bindgen(unchecked_param_type = "QuizSettings")] settings: &JsValue,
) -> Result<JsValue, JsError> {
    let board = Board::from_toml(file)?;
    // Its head starts tell how many teams it was made for.
    Ok(to_js(&written::fitted_settings(&board, board.description().head_start.len(), from_js(settings)?)))
}

#[wasm_bindgen(js_name = squareEditor, unchecked_return_type = "SquareEditor")]
pub fn square_editor(file: &str, square: u16) -> Result<JsValue, JsError> {
    cross(square::editor(file, Square(square)))
}

/// The file with that square changed.
#[wasm_bindgen(js_name = changeSquare, unchecked_return_type = "string")]
pub fn change_square(
    file: &str,
    square: u16,
    #[wasm_bindgen(unchecked_param_type = "SquareForm")] form: &JsValue,
    language: &str,
) -> Result<JsValue, JsError> {
    cross(square::change(file, Square(square), &from_js(form)?, language_of(language)))
}

#[wasm_bindgen(js_name = printedPages, unchecked_return_type = "string")]
pub fn printed_pages(
    file: &str,
    #[wasm_bindgen(unchecked_param_type = "PrintOrder")] order: &JsValue,
    language: &str,
) -> Result<JsValue, JsError> {
    cross(printing::pages(file, &from_js(order)?, language_of(language)))
}

#[wasm_bindgen(js_name = quizReport, unchecked_return_type = "ReportView")]
pub fn quiz_report(save: &str, language: &str) -> Result<JsValue, JsError> {
    cross(report::view(save, language_of(language)))
}

/// It may take a second or two.
#[wasm_bindgen(js_name = nextQuiz, unchecked_return_type = "NextQuiz")]
pub fn next_quiz(
    save: &str,
    #[wasm_bindgen(unchecked_param_type = "QuizSettings | null")] today: &JsValue,
    seed: u32,
    language: &str,
) -> Result<JsValue, JsError> {
    cross(report::next_quiz(save, from_js(today)?, seed, language_of(language)))
}
