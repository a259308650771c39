//! A board in a language.

use std::borrow::Cow;

use crate::goose::{BUILT_IN, Board, Square};
use crate::text::Language;
use crate::words::Phrase;
use crate::words::cells::{board_title, built_in_title, cell_name};

pub(super) struct Edition<'a> {
    pub(super) board: &'a Board,
    /// `None` if the author explains the game in a language that we do not know. Then we add no word.
    pub(super) language: Option<Language>,
    pub(super) title: Option<String>,
}

impl<'a> Edition<'a> {
    pub(super) fn new(board: &'a Board, chosen: Option<Language>) -> Self {
        let language = match chosen.or(board.language()) {
            None if board.about().is_none() => Some(Language::English),
            known => known,
        };
        let usual_title = || language.map(|language| built_in_title(&BUILT_IN[0], language));
        Self { board, language, title: board_title(board, language.unwrap_or_default()).or_else(usual_title) }
    }

    pub(super) fn words(&self, phrase: &dyn Phrase) -> Option<String> {
        self.language.map(|language| language.text(phrase))
    }

    /// The name that the board's file gives a cell. One that only comes with its kind is left to the drawing.
    pub(super) fn name_of(&self, square: Square) -> Option<Cow<'a, str>> {
        let written = self.board.described(square)?.name.as_ref()?;
        let name = cell_name(self.board, square, self.language.unwrap_or_default())?;
        if name == written.as_str() {
            return Some(name);
        }
        // A translated name is worded for the middle of a sentence, and here it stands alone.
        let mut letters = name.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect())
    }
}
