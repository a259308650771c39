//! The beginning of a guided game: its introduction, and the names.

use super::dialogue::{Answer, Entrant, Opponent, Prompt, Shown};
use super::machine::Exchange;
use super::own_words::{Word, level_named};
use crate::command::{Command, GameKind, whole_name};
use crate::gameplay::{Awaited, InPlay, View};
use crate::goose::MAX_PLAYERS;
use crate::grid::{Level, Mark};
use crate::text::{Language, Name, is_blank, words};
use crate::words::messages::guided;

impl Exchange<'_> {
    pub(super) fn open_game(&mut self, game: GameKind, opponent: Opponent) {
        self.switch_to(game);
        self.guide.opponent = opponent;
        if opponent == Opponent::SomeComputer {
            return self.offer_levels();
        }
        self.show(Shown::Introduction);
        self.ask_name();
    }

    fn switch_to(&mut self, game: GameKind) {
        if game != self.state().kind() {
            self.quietly(&Command::new_game(game));
        }
    }

    /// The level is the coming opponent's, or else that of a computer who was just named.
    pub(super) fn take_level(&mut self, level: Level) {
        if self.guide.opponent == Opponent::SomeComputer {
            self.open_game(self.state().kind(), Opponent::Computer(level));
        } else {
            self.seat(&Command::AddComputer { level });
        }
    }

    pub(super) fn ask_name(&mut self) {
        let number = self.state().players().len() + 1;
        self.ask(Prompt::Name { number, mark: self.state().free_mark() });
    }

    pub(super) fn seat_entrants(&mut self, game: GameKind, entrants: &[Entrant]) {
        self.switch_to(game);
        for Entrant { name, level } in entrants {
            let numbered = self.numbered_name();
            let command = match (*level, name.trim_matches(is_blank)) {
                (Some(level), _) => Command::AddComputer { level },
                (None, "") => Command::AddPlayer { name: &numbered, quoted: true },
                (None, name) => Command::AddPlayer { name, quoted: true },
            };
            if !self.quietly(&command) {
                return self.ask_name();
            }
        }
        if matches!(self.state().awaited(), Awaited::Players) { self.ask_name() } else { self.start() }
    }

    pub(super) fn take_name(&mut self, mark: Option<Mark>, answer: &Answer<'_>) {
        let line = match answer {
            Answer::Line(line) => line,
            Answer::Command(command) => return self.take_command_for_name(command, ""),
            _ => return self.advise(&guided::HowToName),
        };
        match self.command_for_name(line) {
            Some(Command::AddComputer { .. })
                if mark.is_some()
                    && self.guide.opponent == Opponent::Anyone
                    && !names_a_level(line, self.language()) =>
            {
                self.offer_levels();
            }
            Some(command) => self.take_command_for_name(&command, line),
            None => self.take_bare_name(mark, line),
        }
    }

    /// The few commands that are understood in the place of a name. Any other line is a name.
    fn command_for_name<'a>(&self, line: &'a str) -> Option<Command<'a>> {
        if let Some(level) = self.computer_named(line) {
            return Some(Command::AddComputer { level });
        }
        self.parse(line).ok()?.filter(|command| {
            matches!(
                command,
                Command::Exit
                    | Command::Undo
                    | Command::Hint
                    | Command::Rules
                    | Command::Help { topic: None }
                    | Command::AddPlayer { .. }
                    | Command::AddComputer { .. }
                    | Command::Rename { .. }
            )
        })
    }

    /// The computer's level, if the line is the word for it, alone or with a level.
    fn computer_named(&self, line: &str) -> Option<Level> {
        let (first, rest) = line.split_once(is_blank).unwrap_or((line, ""));
        if Word::of(first, self.language()) != Some(Word::Computer) {
            return None;
        }
        match rest.trim_matches(is_blank) {
            "" => Some(Level::default()),
            level => level_named(level, self.language()),
        }
    }

    fn take_command_for_name(&mut self, command: &Command<'_>, line: &str) {
        match command {
            Command::Exit => self.leave(),
            Command::Undo if self.guide.under_way => self.play(command, line),
            Command::Rules | Command::Rename { .. } => self.tell(command, line),
            Command::AddPlayer { .. } | Command::AddComputer { .. } => self.seat(command),
            _ => self.advise(&guided::HowToName),
        }
    }

    /// In Goose an empty name ends the asking.
    fn take_bare_name(&mut self, mark: Option<Mark>, line: &str) {
        let name = whole_name(line);
        let may_count = self.state().is_in_rounds() && self.state().players().len() == 0;
        if may_count && let Ok(count @ 1..=MAX_PLAYERS) = line.parse() {
            self.seat_teams(count);
        } else if name == line && name.contains(',') {
            self.complain(&guided::OneNameAtATime);
        } else if !name.is_empty() {
            self.seat(&Command::AddPlayer { name, quoted: true });
        } else if mark.is_some() {
            self.seat(&Command::AddPlayer { name: &self.numbered_name(), quoted: true });
        } else if self.state().players().len() == 0 {
            self.complain(&guided::NobodySeated);
        } else {
            self.start();
        }
    }

    /// A class need not type a name for each of its teams.
    fn seat_teams(&mut self, count: usize) {
        for number in 1..=count {
            let name = self.language().text(&guided::NumberedTeam { number: &number });
            self.quietly(&Command::AddPlayer { name: &name, quoted: true });
        }
        self.start();
    }

    /// What to call someone who gives no name.
    fn numbered_name(&self) -> String {
        let state = self.state();
        let numbered = |number: usize| self.language().text(&guided::NumberedPlayer { number: &number });
        let mut names = (state.players().len() + 1..).map(numbered);
        names.find(|name| state.find(name).is_none()).unwrap_or_default()
    }

    /// Seats someone, and asks for what comes next.
    fn seat(&mut self, addition: &Command<'_>) {
        if self.guide.opponent != Opponent::Anyone && takes_the_computers_name(addition, self.language()) {
            return self.complain(&guided::OpponentsName);
        }
        if !self.quietly(addition) {
            return self.ask_name();
        }
        if let Opponent::Computer(level) = self.guide.opponent {
            self.quietly(&Command::AddComputer { level });
        }
        match self.state().in_play() {
            _ if self.guide.under_way => {
                self.show(Shown::View(View::Board));
                self.go_on();
            }
            InPlay::Grid(_) if self.state().free_mark().is_none() => self.start(),
            InPlay::Grid(_) | InPlay::Race(_) => self.ask_name(),
        }
    }

    fn start(&mut self) {
        self.show(Shown::Seated(self.state().clone()));
        self.show_risk();
        self.get_under_way();
    }
}

fn names_a_level(line: &str, language: Language) -> bool {
    words(line).any(|word| level_named(word, language).is_some())
}

fn takes_the_computers_name(addition: &Command<'_>, language: Language) -> bool {
    match addition {
        Command::AddPlayer { name, .. } => Name::new(name) == Name::new(language.computer_name()),
        _ => true,
    }
}
