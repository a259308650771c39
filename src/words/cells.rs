//! What a board and its cells are called, in a language.

use std::borrow::Cow;

use super::messages::game;
use super::{Phrase, Selector};
use crate::goose::{Board, BuiltIn, Legend, Meaning, Picture, Square, Symbol, Title};
use crate::render::{Canvas, Role, Viewport};
use crate::text::Language;

/// What the screen, the menu and paper call a board: its `title`, that of the built-in board whose name it
/// bears, or else its name.
pub(crate) fn board_title(board: &Board, language: Language) -> Option<String> {
    let built_in = board.name().and_then(BuiltIn::named);
    match (board.title(), built_in) {
        (None, Some(built_in)) => Some(built_in_title(built_in, language)),
        (title, _) => title.or(board.name()).map(String::from),
    }
}

pub(crate) fn built_in_title(built_in: &BuiltIn, language: Language) -> String {
    match built_in.title {
        Title::Goose => language.text(&game::TitleGoose),
        Title::SnakesAndLadders => language.text(&game::TitleSnakes),
        Title::Own(title) => title.into(),
    }
}

/// What sets a built-in board apart, in a few words.
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) fn built_in_summary(built_in: &BuiltIn, language: Language) -> String {
    language.text(&game::BoardSummary { board: &built_in.name })
}

/// An author's names stay as they are. Those that come with a kind of cell, or with a board that belongs to no
/// country, are the language's own.
pub(crate) fn cell_name(board: &Board, square: Square, language: Language) -> Option<Cow<'_, str>> {
    let name = board.name_of(square)?;
    if language == Language::English {
        return Some(name.into());
    }
    let is_authors = board.described(square).is_some_and(|cell| cell.name.is_some());
    let built_in = board.name().and_then(BuiltIn::named);
    let is_of_no_country = built_in.is_some_and(|built_in| !matches!(built_in.title, Title::Own(_)));
    if is_authors && !is_of_no_country {
        return Some(name.into());
    }
    let picture = match Picture::implied_by(name) {
        Some(Picture::Goose) => "goose",
        Some(Picture::Bridge) => "bridge",
        Some(Picture::Inn) => "inn",
        Some(Picture::Well) => "well",
        Some(Picture::Maze) => "maze",
        Some(Picture::Prison) => "prison",
        Some(Picture::Death) => "death",
        Some(Picture::Snake) => "snake",
        Some(Picture::Ladder) => "ladder",
        // Someone has renamed a cell in their copy of the board.
        _ => return Some(name.into()),
    };
    Some(language.text(&game::CellName { picture: &picture }).into())
}

/// A square's number, and the name of its cell if that has one. It chooses as its number.
#[derive(Clone, Copy)]
pub(crate) struct NamedSquare<'a>(pub(crate) &'a Board, pub(crate) Square);

impl Phrase for NamedSquare<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let Self(board, square) = *self;
        match cell_name(board, square, language) {
            Some(name) => {
                let name = &CellName(board.look(square).meaning, &name);
                game::SquareNamed { square: &square, name }.write(out, language);
            }
            None => square.write(out, language),
        }
    }

    fn selector(&self) -> Selector<'_> {
        self.1.selector()
    }
}

/// A cell's name, in the colour of what the cell means.
pub(super) struct CellName<'a>(pub(super) Meaning, pub(super) &'a str);

impl Phrase for CellName<'_> {
    fn write(&self, out: &mut dyn Canvas, _: Language) {
        out.put(Role::Cell(self.0), self.1);
    }
}

/// At most five columns. A star stands for another throw.
pub(crate) fn symbol_text(symbol: Symbol, viewport: Viewport, language: Language) -> String {
    let star = |again| if again { "*" } else { "" };
    let word = match symbol {
        Symbol::Blank => return String::new(),
        Symbol::Reading => return "?".into(),
        Symbol::LeadsTo { to, again } => {
            return format!("{}{}{}", viewport.glyph("»", "="), to.0, star(again));
        }
        Symbol::MovesBy { squares, again } => return format!("{squares:+}{}", star(again)),
        Symbol::Question => "question",
        Symbol::Goose => "goose",
        Symbol::Again => "again",
        Symbol::Rest => "rest",
        Symbol::Trap => "trap",
        Symbol::Finish => "finish",
    };
    language.text(&game::CellSymbol { symbol: &word })
}

impl Phrase for Legend {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let legend = match self {
            Self::Nothing => return,
            Self::Reading => "reading",
            Self::Question => "question",
            Self::MoveAgain => "move-again",
            Self::JumpAhead => "jump-ahead",
            Self::JumpBack => "jump-back",
            Self::SlideDown => "slide-down",
            Self::ClimbUp => "climb-up",
            Self::JumpAndThrow => "jump-and-throw",
            Self::GoOn => "go-on",
            Self::GoOnAndThrow => "go-on-and-throw",
            Self::GoBack => "go-back",
            Self::GoBackAndThrow => "go-back-and-throw",
            Self::ThrowAgain => "throw-again",
            Self::MissTurn => "miss-turn",
            Self::MissTurns => "miss-turns",
            Self::Trap => "trap",
            Self::Finish => "finish",
        };
        game::CellLegend { legend: &legend }.write(out, language);
    }
}
