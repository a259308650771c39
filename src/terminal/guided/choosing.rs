//! The menus of a guided game at a terminal: which game to play, and how well the computer plays.

use super::{Guide, Guided, Moment, Stop};
use crate::command::Command;
use crate::goose::BUILT_IN;
use crate::guided::wording::{Advice, Menu, Question};
use crate::terminal::KeptGame;
use crate::tictactoe::Level;

/// With the boards, this many unfinished games fit a small screen. `goose_game games` lists them all.
const MOST_GAMES_OFFERED: usize = 6;

/// What was answered to a menu.
enum Chosen {
    /// An entry, counted from 0.
    Entry(usize),
    Word(String),
}

impl Guided<'_> {
    /// Sets the board or resumes a game, and says which it was.
    pub(super) fn choose_game(&mut self, kept: Vec<KeptGame>) -> Result<Guide, Stop> {
        let mut unfinished: Vec<KeptGame> =
            kept.into_iter().filter(KeptGame::is_unfinished).take(MOST_GAMES_OFFERED).collect();
        let menu = Menu::of_games(unfinished.iter().map(|game| &game.state));
        self.show(Moment::Menu(&menu))?;
        loop {
            let board = match self.choose(&menu)? {
                Chosen::Entry(entry) if entry >= BUILT_IN.len() => {
                    self.session.resume(unfinished.swap_remove(entry - BUILT_IN.len()));
                    return Ok(Guide::Resumed);
                }
                Chosen::Entry(entry) => BUILT_IN[entry].name.into(),
                Chosen::Word(name_or_file) => name_or_file,
            };
            if self.quietly(&Command::NewGoose { board: Some(&board) }) {
                return Ok(Guide::Goose);
            }
        }
    }

    /// On a pipe nothing is asked.
    pub(super) fn choose_level(&mut self) -> Result<Level, Stop> {
        if !self.at_terminal {
            return Ok(Level::default());
        }
        let menu = Menu::of_levels();
        self.show(Moment::Menu(&menu))?;
        loop {
            match self.choose(&menu)? {
                Chosen::Entry(entry) => return Ok(Level::ALL[entry]),
                Chosen::Word(word) => match Level::named(&word) {
                    Some(level) => return Ok(level),
                    None => self.advise(Advice::NoSuchEntry { entries: menu.len() }),
                },
            }
        }
    }

    fn choose(&mut self, menu: &Menu) -> Result<Chosen, Stop> {
        loop {
            let answer = self.ask(Question::Choice { default: menu.default })?;
            match self.session.gameplay.parse(&answer) {
                Ok(None) => return Ok(Chosen::Entry(menu.default - 1)),
                Ok(Some(Command::Exit)) => return Err(Stop::Done),
                Ok(Some(Command::Help { .. })) => self.advise(Advice::HowToChoose),
                // The grammar reads a number alone as a field, in the digits of any script.
                Ok(Some(Command::Tic { field: Some(number) })) => match usize::try_from(number) {
                    Ok(number @ 1..) if number <= menu.len() => return Ok(Chosen::Entry(number - 1)),
                    _ => self.advise(Advice::NoSuchEntry { entries: menu.len() }),
                },
                _ => return Ok(Chosen::Word(answer)),
            }
        }
    }
}
