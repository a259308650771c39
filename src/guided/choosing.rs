//! The answers to a menu.

use super::dialogue::{Answer, Opponent, Prompt, Shown};
use super::machine::Exchange;
use super::menu::{Door, Entry, Menu, Topic};
use super::own_words::{language_named, level_named};
use crate::command::{Command, GameKind};
use crate::goose::BuiltIn;
use crate::grid::Level;
use crate::words::messages::guided;

const MAKE_A_QUIZ: &str = "goose_game design --together --questions list.csv -o quiz.toml";

impl Exchange<'_> {
    pub(super) fn offer_games(&mut self) {
        self.ask(Prompt::Menu(Menu::of_doors(&self.guide.unfinished)));
    }

    /// A pipe is not asked, and gets the usual level.
    pub(super) fn offer_levels(&mut self) {
        if self.guide.is_piped {
            self.take_level(Level::default());
        } else {
            self.ask(Prompt::Menu(Menu::of_levels(self.state().kind())));
        }
    }

    pub(super) fn take_choice(&mut self, menu: &Menu, answer: &Answer<'_>) {
        let line = match answer {
            Answer::Line(line) => line,
            Answer::Choose(index) => return self.choose(menu, menu.entries.get(*index)),
            _ => return self.advise(&guided::HowToChoose),
        };
        match self.parse(line) {
            Ok(None) => self.choose(menu, menu.numbered(menu.default)),
            Ok(Some(Command::Exit)) => self.leave(),
            Ok(Some(Command::Help { .. })) => self.advise(&guided::HowToChoose),
            Ok(Some(Command::Undo)) if !matches!(menu.topic, Topic::Level(_)) => self.offer_games(),
            Ok(Some(Command::NewTicTacToe { game, .. })) if !matches!(menu.topic, Topic::Level(_)) => {
                self.choose(menu, Some(&Entry::Grid(game)));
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
            Topic::Language => self.choose(menu, language.as_ref()),
            // `english` is a board before it is a language.
            Topic::Door if language.is_some() && BuiltIn::named(name).is_none() => {
                self.choose(menu, language.as_ref())
            }
            Topic::Door | Topic::Behind(_) => match GameKind::spelled(&name.to_lowercase()) {
                Some(game) => self.choose(menu, Some(&Entry::Grid(game))),
                None => self.open_board(name),
            },
            Topic::Opponent(game) | Topic::Level(game) => {
                let entry = level_named(name, self.language()).map(|level| Entry::Level(game, level));
                self.choose(menu, entry.as_ref());
            }
        }
    }

    fn choose(&mut self, menu: &Menu, entry: Option<&Entry>) {
        let Some(entry) = entry else { return self.complain(&guided::NoSuchEntry { last: &menu.len() }) };
        match *entry {
            Entry::Door(Door::Quiz) => self.advise(&guided::HowToMakeAQuiz { command: &MAKE_A_QUIZ }),
            Entry::Door(door) => self.ask(Prompt::Menu(Menu::behind(door, self.language()))),
            Entry::Languages => self.ask(Prompt::Menu(Menu::of_languages(self.language()))),
            Entry::Unfinished(index, _) => self.show(Shown::Resume(index)),
            Entry::Board(name) => self.open_board(name),
            Entry::Grid(game) => self.ask(Prompt::Menu(Menu::of_opponents(game))),
            Entry::Language(language) => {
                self.gameplay.set_language(language);
                self.guide.language_is_chosen = true;
                self.offer_games();
            }
            Entry::TwoPlayers(game) => self.open_game(game, Opponent::Anyone),
            Entry::Level(_, level) if matches!(menu.topic, Topic::Level(_)) => self.take_level(level),
            Entry::Level(game, level) => self.open_game(game, Opponent::Computer(level)),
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
