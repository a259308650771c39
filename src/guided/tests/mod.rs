//! Guided games, played without a terminal.

mod any_answers;
mod flow;
mod languages;
mod menus;
mod questions;
mod rounds;

use super::dialogue::Entrant;
use super::*;
use crate::command::{Command, GameKind, Numbers};
use crate::gameplay::{Event, Gameplay, NoHost, View};
use crate::goose::Board;
use crate::grid::Level;
use crate::text::Language;

const SHORT: &str = "size = 6\ndice = 1\ncollision = \"share\"";
const MENU: Opening = Opening::Menu { language_is_chosen: false, unfinished: Vec::new() };
const GOOSE: Opening = Opening::Game(GameKind::Goose, Opponent::Anyone);
const AGAINST_COMPUTER: Opening = Opening::Game(GameKind::TicTacToe, Opponent::SomeComputer);

/// A guide at its table, and what it showed last.
struct Game {
    gameplay: Gameplay,
    guide: Guide,
    shown: Vec<Shown>,
}

impl Game {
    fn at(mut gameplay: Gameplay, opening: Opening) -> Self {
        let (guide, shown) = Guide::begin(&mut gameplay, opening, false);
        Self { gameplay, guide, shown }
    }

    fn piped(board: &str, opening: Opening) -> Self {
        let mut gameplay = speaking(Language::English, board);
        let (guide, shown) = Guide::begin(&mut gameplay, opening, true);
        Self { gameplay, guide, shown }
    }

    fn open(opening: Opening) -> Self {
        Self::at(Gameplay::new().seeded(1), opening)
    }

    /// `board` is a built-in one's name, or the text of a file.
    fn of(board: &str, entrants: &[Entrant]) -> Self {
        Self::at(speaking(Language::English, board), Opening::Seated(GameKind::Goose, entrants.into()))
    }

    fn answer(&mut self, answer: Answer<'_>) -> &mut Self {
        self.shown = self.guide.answer(&mut self.gameplay, &mut NoHost, answer);
        self
    }

    fn type_in(&mut self, lines: &[&str]) -> &mut Self {
        for &line in lines {
            self.answer(Answer::Line(line.into()));
        }
        self
    }

    fn prompt(&self) -> String {
        self.gameplay.language().text(self.guide.prompt().expect("the players have left"))
    }

    fn advice(&self) -> String {
        let [Shown::Advice(advice)] = &self.shown[..] else { panic!("no advice: {:?}", self.shown) };
        self.gameplay.language().text(advice)
    }

    fn names(&self) -> Vec<&str> {
        self.gameplay.players().map(|player| player.name()).collect()
    }

    fn squares(&self) -> Vec<u16> {
        self.gameplay.players().filter_map(|player| player.square()).collect()
    }
}

fn board_of(name_or_text: &str) -> Board {
    Board::built_in(name_or_text).unwrap_or_else(|| Board::from_toml(name_or_text).unwrap())
}

fn speaking(language: Language, board: &str) -> Gameplay {
    let mut gameplay = Gameplay::with_board(board_of(board)).seeded(1);
    gameplay.set_language(language);
    gameplay
}

fn person(name: &str) -> Entrant {
    Entrant { name: name.into(), level: None }
}

/// A board of six squares, of which 2 and 3 ask its one question.
fn quiz(question: &str) -> String {
    format!("{SHORT}\nquestion_squares = [2, 3]\n[[question]]\n{question}")
}

const TYPED: &str = "ask = 'The opposite of right?'\nanswer = ['left', 'undo', 'C #']";
const CHOSEN: &str = "ask = 'Which is a mammal?'\nchoices = ['Shark', 'Whale', 'Help']\nanswer = 'Whale'";
const JUDGED: &str = "ask = 'Tell us a joke.'";

/// Everyone answers, on a board that nobody finishes soon.
fn together(question: &str) -> String {
    format!("size = 200\ndice = 1\nturns = 'together'\n[[question]]\n{question}")
}
