//! The answers to a menu.

use super::advice::Advice;
use super::dialogue::{Answer, Opponent, Prompt, Shown};
use super::machine::Exchange;
use super::menu::{Entry, Menu, Topic};
use super::own_words::{language_named, level_named};
use crate::command::{Command, GameKind};
use crate::goose::BuiltIn;
use crate::grid::Level;

impl Exchange<'_> {
    pub(super) fn offer_games(&mut self) {
        self.ask(Prompt::Menu(Menu::of_games(&self.guide.unfinished, self.language())));
    }

    /// A pipe is not asked, and gets the usual level.
    pub(super) fn offer_levels(&mut self) {
        if self.guide.is_piped {
            self.take_level(Level::default());
        } else {
            self.ask(Prompt::Menu(Menu::of_levels()));
        }
    }

    pub(super) fn take_choice(&mut self, menu: &Menu, answer: &Answer<'_>) {
        let line = match answer {
            Answer::Line(line) => line,
            Answer::Choose(index) => return self.choose(menu, menu.entries.get(*index)),
            _ => return self.advise(Advice::HowToChoose),
        };
        match self.parse(line) {
            Ok(None) => self.choose(menu, menu.numbered(menu.default)),
            Ok(Some(Command::Exit)) => self.leave(),
            Ok(Some(Command::Help { .. })) => self.advise(Advice::HowToChoose),
            Ok(Some(Command::Undo)) if menu.topic != Topic::Level => self.offer_games(),
            Ok(Some(Command::NewTicTacToe { .. })) if menu.topic == Topic::Game => {
                self.choose(menu, Some(&Entry::TicTacToe));
            }
            // The grammar reads a number alone as a field, in the digits of any script.
            Ok(Some(Command::Tic { field: Some(number) })) => {
                self.choose(menu, menu.numbered(usize::try_from(number).unwrap_or(0)));
            }
            _ => self.choose_by_name(menu, line),
        }
    }

    fn choose_by_name(&mut self, menu: &Menu, name: &str) {
        let language = language_named(name).map(Entry::Language);
        match menu.topic {
            // `english` is a board before it is a language.
            Topic::Game if language.is_none() || BuiltIn::named(name).is_some() => self.open_board(name),
            Topic::Game | Topic::Language => self.choose(menu, language.as_ref()),
            Topic::Opponent | Topic::Level => {
                self.choose(menu, level_named(name, self.language()).map(Entry::Level).as_ref());
            }
        }
    }

    fn choose(&mut self, menu: &Menu, entry: Option<&Entry>) {
        let Some(entry) = entry else { return self.advise(Advice::NoSuchEntry { entries: menu.len() }) };
        match *entry {
            Entry::Board(name) => self.open_board(name),
            Entry::TicTacToe => self.ask(Prompt::Menu(Menu::of_opponents())),
            Entry::Languages => self.ask(Prompt::Menu(Menu::of_languages(self.language()))),
            Entry::Unfinished(index, _) => self.show(Shown::Resume(index)),
            Entry::Language(language) => {
                self.gameplay.set_language(language);
                self.guide.language_is_chosen = true;
                self.offer_games();
            }
            Entry::TwoPlayers => self.open_game(GameKind::TicTacToe, Opponent::Anyone),
            Entry::Level(level) if menu.topic == Topic::Opponent => {
                self.open_game(GameKind::TicTacToe, Opponent::Computer(level))
            }
            Entry::Level(level) => self.take_level(level),
        }
    }

    fn open_board(&mut self, name_or_file: &str) {
        if !self.quietly(&Command::NewGoose { board: Some(name_or_file) }) {
            return;
        }
        if !self.guide.language_is_chosen
            && let Some(language) = self.state().board().language()
        {
            self.gameplay.set_language(language);
        }
        self.open_game(GameKind::Goose, Opponent::Anyone);
    }
}
