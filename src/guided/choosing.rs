//! The answers to a menu.

use super::advice::Advice;
use super::dialogue::{Answer, Opening, Prompt};
use super::machine::Exchange;
use super::menu::{Entry, Menu};
use crate::command::{Command, GameKind};
use crate::tictactoe::Level;

impl Exchange<'_> {
    pub(super) fn offer_games(&mut self) {
        self.ask(Prompt::Menu(Menu::of_games(self.table.unfinished().iter())));
    }

    /// A script is not asked, and gets the usual level.
    pub(super) fn offer_levels(&mut self) {
        if self.has_person() {
            self.ask(Prompt::Menu(Menu::of_levels()));
        } else {
            self.take_level(Level::default());
        }
    }

    pub(super) fn take_choice(&mut self, menu: &Menu, answer: &Answer<'_>) {
        let line = match answer {
            Answer::Line(line) => line,
            Answer::Choose(index) => return self.choose(menu, menu.entries.get(*index)),
            _ => return self.advise(Advice::HowToChoose),
        };
        match self.gameplay().parse(line) {
            Ok(None) => self.choose(menu, menu.numbered(menu.default)),
            Ok(Some(Command::Exit)) => self.leave(),
            Ok(Some(Command::Help { .. })) => self.advise(Advice::HowToChoose),
            // The grammar reads a number alone as a field, in the digits of any script.
            Ok(Some(Command::Tic { field: Some(number) })) => {
                self.choose(menu, menu.numbered(usize::try_from(number).unwrap_or(0)));
            }
            _ if menu.game == GameKind::Goose => self.open_board(line),
            _ => self.choose(menu, Level::named(line).map(Entry::Level).as_ref()),
        }
    }

    fn choose(&mut self, menu: &Menu, entry: Option<&Entry>) {
        match entry {
            Some(Entry::Board(name)) => self.open_board(name),
            Some(Entry::Unfinished(index, _)) => {
                self.table.resume(*index);
                self.open(Opening::Resumed);
            }
            Some(Entry::Level(level)) => self.take_level(*level),
            None => self.advise(Advice::NoSuchEntry { entries: menu.len() }),
        }
    }

    fn open_board(&mut self, name_or_file: &str) {
        if self.quietly(&Command::NewGoose { board: Some(name_or_file) }) {
            self.open(Opening::Goose);
        }
    }
}
