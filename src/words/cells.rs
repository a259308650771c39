//! What a board and its cells are called, in a language.

use std::borrow::Cow;

use super::messages::{game, rules};
use super::{Phrase, Selector};
use crate::gameplay::State;
use crate::goose::{Board, BuiltIn, Legend, Meaning, Picture, Square, Symbol};
use crate::render::{Canvas, Role, Viewport};
use crate::text::Language;

/// What the names on the built-in boards begin with.
const ARTICLES: [&str; 11] =
    ["The ", "El ", "La ", "Los ", "Le ", "L'", "Il ", "Lo ", "Der ", "Die ", "Das "];

/// What the screen, the menu and paper call a board: its `title`, that of the built-in board whose name it
/// bears, or else its name.
pub(crate) fn board_title(board: &Board, language: Language) -> Option<String> {
    match (board.title(), BuiltIn::of(board)) {
        (None, Some(built_in)) => Some(built_in_title(built_in, language)),
        (title, _) => title.or(board.name()).map(String::from),
    }
}

/// The title of the board in play. One without any goes by its file's name, or else by that of the game.
pub(crate) fn title_in_play(state: &State, language: Language) -> String {
    board_title(state.board(), language)
        .or_else(|| state.board_file_name())
        .unwrap_or_else(|| language.text(&game::TitleGoose))
}

/// A national board has the title on its box, in every language.
pub(crate) fn built_in_title(built_in: &BuiltIn, language: Language) -> String {
    match built_in.name {
        "spanish" => "El Juego de la Oca".into(),
        "french" => "Le Jeu de l’oie".into(),
        "english" => "The Royal Game of Goose".into(),
        "italian" => "Il Gioco dell’Oca".into(),
        "german" => "Das Gänsespiel".into(),
        "dutch" => "Oudhollands Ganzenbord".into(),
        "snakes" | "ladders" => language.text(&game::TitleSnakes),
        _ => language.text(&game::TitleGoose),
    }
}

/// What a built-in board is called among the rules that a game can be played by.
pub(crate) fn built_in_variant(built_in: &BuiltIn, language: Language) -> String {
    language.text(&rules::BoardVariant { board: &built_in.name })
}

/// What sets a built-in board apart, in a few words.
pub(crate) fn built_in_summary(built_in: &BuiltIn, language: Language) -> String {
    language.text(&rules::BoardSummary { board: &built_in.name })
}

/// A cell's name as the board has it, or its translation.
pub(crate) fn cell_name(board: &Board, square: Square, language: Language) -> Option<Cow<'_, str>> {
    let name = board.name_of(square)?;
    if language == Language::English {
        return Some(name.into());
    }
    Some(translated_name(board, square, language).map_or(name.into(), Cow::Owned))
}

/// As [`cell_name`], but the names that come with the program begin with a small article. An author's are as written.
pub(crate) fn cell_name_in_sentence(
    board: &Board,
    square: Square,
    language: Language,
) -> Option<Cow<'_, str>> {
    if let Some(name) = translated_name(board, square, language) {
        return Some(name.into());
    }
    let name = board.name_of(square)?;
    let article = ARTICLES.into_iter().find(|article| name.starts_with(article));
    Some(match article {
        Some(article) if BuiltIn::of(board).is_some() => {
            (article.to_lowercase() + &name[article.len()..]).into()
        }
        _ => name.into(),
    })
}

/// The language's word for a name that comes with a kind of cell, or with a built-in board that has none of its own.
fn translated_name(board: &Board, square: Square, language: Language) -> Option<String> {
    let is_written = board.described(square).is_some_and(|cell| cell.name.is_some());
    if is_written && BuiltIn::of(board).is_none_or(BuiltIn::has_own_names) {
        return None;
    }
    let name = board.name_of(square)?;
    let picture = if is_written { board.look(square).picture } else { board.picture_of_kind(square) };
    let usual = rules::CellName { picture: &picture? };
    // Someone may have renamed the cell in their copy of the board.
    name.eq_ignore_ascii_case(&Language::English.text(&usual)).then(|| language.text(&usual))
}

/// It only chooses, among the pictures that have a name.
impl Phrase for Picture {
    fn write(&self, _: &mut dyn Canvas, _: Language) {}

    fn selector(&self) -> Selector<'_> {
        Selector::Case(self.word())
    }
}

/// A square's number, and the name of its cell if that has one. It chooses as its number.
#[derive(Clone, Copy)]
pub(crate) struct NamedSquare<'a>(pub(crate) &'a Board, pub(crate) Square);

impl Phrase for NamedSquare<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let Self(board, square) = *self;
        let name = match language {
            // The kata writes `The Goose`.
            Language::English => cell_name(board, square, language),
            _ => cell_name_in_sentence(board, square, language),
        };
        match name {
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
    language.text(&rules::CellSymbol { symbol: &word })
}

impl Phrase for Legend {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        if *self != Self::Nothing {
            rules::CellLegend { legend: self }.write(out, language);
        }
    }

    fn selector(&self) -> Selector<'_> {
        Selector::Case(match self {
            Self::Nothing => "nothing",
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
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{Dutch, English, French, German};

    #[test]
    fn a_built_in_name_has_a_small_article_within_a_sentence_and_an_authors_stays() {
        let built_in = |name| Board::built_in(name).unwrap();
        let own = Board::from_toml("size = 30\ncell = [{ at = 19, name = 'La Paz' }]").unwrap();
        for (board, language, name) in [
            (built_in("german"), German, "die Herberge"),
            (built_in("french"), French, "l'Hôtel"),
            (built_in("english"), English, "the Alehouse"),
            (built_in("classic"), English, "the Inn"),
            (built_in("dutch"), Dutch, "de herberg"),
            (own, French, "La Paz"),
        ] {
            assert_eq!(cell_name_in_sentence(&board, Square(19), language).unwrap(), name);
        }
    }
}
