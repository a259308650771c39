//! Guided games, played without a terminal.

mod any_answers;
mod flow;
mod languages;
mod menus;
mod questions;

use super::dialogue::Entrant;
use super::playback::Step;
use super::wording::{write_advice, write_prompt};
use super::*;
use crate::command::{Command, GameKind, Numbers};
use crate::gameplay::{Event, Gameplay};
use crate::goose::{Board, Square};
use crate::grid::Level;
use crate::text::Language;

const SHORT: &str = "size = 6\ndice = 1\ncollision = \"share\"";
const MENU: Opening = Opening::Menu { language_is_chosen: false };

/// A guide at its table, and what it showed last.
struct Game {
    gameplay: Gameplay,
    guide: Guide,
    shown: Vec<Shown>,
}

impl Game {
    fn at(mut gameplay: Gameplay, opening: Opening, audience: Audience) -> Self {
        let (guide, shown) = Guide::begin(&mut gameplay, opening, audience);
        Self { gameplay, guide, shown }
    }

    fn open(board: Board, opening: Opening, audience: Audience) -> Self {
        Self::at(Gameplay::with_board(board).seeded(1), opening, audience)
    }

    /// `board` is a built-in one's name, or the text of a file.
    fn of(board: &str, entrants: &[Entrant]) -> Self {
        let opening = Opening::Seated { game: GameKind::Goose, entrants: entrants.into() };
        Self::open(board_of(board), opening, Audience::Person)
    }

    fn answer(&mut self, answer: Answer<'_>) -> &mut Self {
        self.shown = self.guide.answer(&mut self.gameplay, answer);
        self
    }

    fn type_in(&mut self, lines: &[&str]) -> &mut Self {
        for &line in lines {
            self.answer(Answer::Line(line.into()));
        }
        self
    }

    fn prompt(&self) -> String {
        let mut text = String::new();
        let prompt = self.guide.prompt().expect("the players have left");
        write_prompt(&mut text, prompt, self.gameplay.language());
        text
    }

    fn advice(&self) -> String {
        let [Shown::Advice(advice)] = &self.shown[..] else { panic!("no advice: {:?}", self.shown) };
        let mut text = String::new();
        write_advice(&mut text, self.gameplay.state(), advice, self.gameplay.language());
        text
    }

    fn told(&self) -> &Told {
        let told = self.shown.iter().find_map(|shown| match shown {
            Shown::Reply(told) => Some(told),
            _ => None,
        });
        told.expect("no reply was shown")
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
    Entrant::Person(name.into())
}

/// A board of six squares, of which 2 and 3 ask its one question.
fn quiz(question: &str) -> String {
    format!("{SHORT}\nquestion_squares = [2, 3]\n[[question]]\n{question}")
}

const TYPED: &str = "ask = 'The opposite of right?'\nanswer = ['left', 'undo', 'C #']";
const CHOSEN: &str = "ask = 'Which is a mammal?'\nchoices = ['Shark', 'Whale', 'Help']\nanswer = 'Whale'";
const JUDGED: &str = "ask = 'Tell us a joke.'";
