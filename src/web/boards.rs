//! Boards for the page, which holds each as the text of its file.

use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::border::{from_js, language_of, to_js};
use super::files::LentFiles;
use crate::command::Command;
use crate::gameplay::{Gameplay, Irreplaceable, MAX_SAVE_BYTES, check_replaceable};
use crate::goose::{BUILT_IN, Board, BuiltIn, MAX_BOARD_BYTES, MAX_PLAYERS, Square};
use crate::print::live_board;
use crate::text::Language;
use crate::words::cells::{board_title, built_in_summary, built_in_title, cell_name};
use crate::words::messages::web;
use crate::words::rules::write_square_rule;

#[derive(Serialize, TS)]
pub(super) struct BuiltInBoard {
    name: &'static str,
    title: String,
    summary: String,
    file: &'static str,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct BoardFacts {
    title: String,
    about: Option<String>,
    /// How many seats it gives a head start, which tells how many players it was made for.
    head_starts: usize,
    most_players: usize,
}

/// What a tap on a square tells.
#[derive(Serialize, TS)]
pub(super) struct SquareView {
    title: String,
    does: String,
    text: Option<String>,
    icon: Option<String>,
}

impl SquareView {
    pub(super) fn of(board: &Board, square: Square, language: Language) -> Self {
        let place = web::Square { square: &square };
        let title = match cell_name(board, square, language) {
            Some(name) => language.text(&web::NamedSquare { square: &place, name: &name.as_ref() }),
            None => language.text(&place),
        };
        let mut does = String::new();
        write_square_rule(&mut does, board, square, language);
        Self {
            title,
            does,
            text: board.text(square).map(Into::into),
            icon: board.icon(square).map(Into::into),
        }
    }
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub(super) enum OpenedFile {
    Board {
        text: String,
    },
    Save {
        text: String,
        is_over: bool,
        /// If not, only the console can go on with it.
        has_players: bool,
    },
    /// It does not set out to be either.
    Other,
}

pub(super) fn title_of(board: &Board, language: Language) -> String {
    board_title(board, language).unwrap_or_else(|| language.text(&web::AppTitle))
}

/// The language's own board comes first.
#[wasm_bindgen(js_name = builtInBoards, unchecked_return_type = "BuiltInBoard[]")]
pub fn built_in_boards(language: &str) -> JsValue {
    let language = language_of(language);
    let described = |built_in: &BuiltIn| BuiltInBoard {
        name: built_in.name,
        title: built_in_title(built_in, language),
        summary: built_in_summary(built_in, language),
        file: built_in.file,
    };
    let mut boards: Vec<_> = BUILT_IN.iter().map(described).collect();
    boards.sort_by_key(|board| board.name != BuiltIn::own_to(language).name);
    to_js(&boards)
}

#[wasm_bindgen(js_name = aboutBoard, unchecked_return_type = "BoardFacts")]
pub fn about_board(board: &str, language: &str) -> Result<JsValue, JsError> {
    let board = Board::from_toml(board)?;
    Ok(to_js(&BoardFacts {
        title: title_of(&board, language_of(language)),
        about: board.about().map(Into::into),
        head_starts: board.description().head_start.len(),
        most_players: MAX_PLAYERS,
    }))
}

#[wasm_bindgen(unchecked_return_type = "BoardPicture")]
pub fn picture(
    board: &str,
    language: &str,
    #[wasm_bindgen(unchecked_param_type = "Shape")] shape: &JsValue,
) -> Result<JsValue, JsError> {
    Ok(to_js(&live_board(&Board::from_toml(board)?, language_of(language), from_js(shape)?)))
}

/// The share of games that end with no winner, if that is common. It comes from a few thousand games, and is
/// rounded to match.
#[wasm_bindgen(js_name = riskOfNoWinner)]
pub fn risk_of_no_winner(board: &str, players: usize) -> Result<Option<f64>, JsError> {
    let mut gameplay = Gameplay::with_board(Board::from_toml(board)?);
    for seat in 0..players {
        gameplay.execute(&Command::AddPlayer { name: &format!("P{seat}"), quoted: true })?;
    }
    Ok(gameplay.state().risk_of_no_winner().map(|share| (share * 20.0).round() / 20.0))
}

/// No more than this, and one byte to show that there is more, need be read of any file.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> usize {
    MAX_SAVE_BYTES.max(MAX_BOARD_BYTES)
}

/// Reads a board or a save by the commands that a terminal would take, so that a bad one gets the same message.
#[wasm_bindgen(js_name = readFile, unchecked_return_type = "OpenedFile")]
pub fn read_file(name: &str, bytes: &[u8], language: &str) -> Result<JsValue, JsError> {
    let mut gameplay = Gameplay::new();
    gameplay.set_language(language_of(language));
    // A file that is called `classic` is not the built-in board.
    let name = if BuiltIn::named(name).is_some() { format!("./{name}") } else { name.into() };
    let mut host = LentFiles::default();
    host.lend(&name, bytes);
    if check_replaceable(bytes) != Err(Irreplaceable::OtherFile) || name.ends_with(".save") {
        let state = gameplay.execute_on(&mut host, &Command::Load { file: &name })?.state();
        let is_over = state.ending().is_some();
        let has_players = state.next_player().is_some() || is_over;
        return Ok(to_js(&OpenedFile::Save { text: state.to_save(), is_over, has_players }));
    }
    match gameplay.execute_on(&mut host, &Command::NewGoose { board: Some(&name) }) {
        Ok(reply) => Ok(to_js(&OpenedFile::Board { text: reply.state().board().to_toml() })),
        Err(refusal) if is_meant_as_a_board(&name, bytes) => Err(refusal.into()),
        Err(_) => Ok(to_js(&OpenedFile::Other)),
    }
}

/// Only of such a file is it any help to hear what is wrong with it as a board.
fn is_meant_as_a_board(name: &str, bytes: &[u8]) -> bool {
    let gives_size = |line: &str| line.split_once('=').is_some_and(|(key, _)| key.trim() == "size");
    name.ends_with(".toml") || String::from_utf8_lossy(bytes).lines().any(gives_size)
}
