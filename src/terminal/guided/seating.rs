//! The beginning of a guided game: its introduction, and asking for names.

use super::{Guide, Guided, Moment, Stop};
use crate::command::{Command, whole_name};
use crate::gameplay::{COMPUTER, Reason, Refusal};
use crate::guided::wording::{Advice, Question};
use crate::text::{Name, words};
use crate::tictactoe::{Level, Mark};

impl Guided<'_> {
    pub(super) fn set_up(&mut self, guide: Guide) -> Result<(), Stop> {
        self.session.gameplay.set_table_rules(self.table_rules());
        match guide {
            Guide::Choice(kept) => {
                let chosen = self.choose_game(kept)?;
                return self.set_up(chosen);
            }
            Guide::Goose => {
                self.show(Moment::Introduction)?;
                while self.seat_someone(None, false)? {}
                self.show(Moment::Seated)?;
                self.warn_of_no_winner();
            }
            Guide::TicTacToe { against_computer, level } => {
                self.quietly(&Command::NewTicTacToe { x: None, o: None });
                let level =
                    against_computer.then(|| level.map_or_else(|| self.choose_level(), Ok)).transpose()?;
                self.show(Moment::Introduction)?;
                self.seat_someone(Some(Mark::X), against_computer)?;
                match level {
                    Some(level) => self.quietly(&Command::AddComputer { level }),
                    None => self.seat_someone(Some(Mark::O), false)?,
                };
                self.show(Moment::Seated)?;
            }
            Guide::Resumed => self.show(Moment::Position)?,
        }
        self.under_way = true;
        if !self.session.gameplay.set_table_rules(self.table_rules()).events().is_empty() {
            self.show(Moment::Reply)?;
        }
        Ok(())
    }

    /// Asks until someone is seated, and says whether anyone was: in Goose an empty name ends the asking.
    pub(super) fn seat_someone(&mut self, mark: Option<Mark>, computer_follows: bool) -> Result<bool, Stop> {
        loop {
            let state = self.session.gameplay.state();
            let number = state.players().len() + 1;
            let default =
                (number..).map(|number| format!("Player {number}")).find(|name| state.find(name).is_none());
            let default = default.unwrap_or_default();
            let answer = self.ask(Question::Name { number, mark })?;
            let name = whole_name(&answer);
            let as_addition = format!("add {answer}");
            let parse = |line| self.session.gameplay.parse(line).ok().flatten();
            // A script may have players called `Q` and `?`.
            let is_initial = answer.chars().count() == 1 && !self.session.console.is_terminal();
            let command = match parse(&answer)
                .filter(|_| !is_initial)
                .or_else(|| parse(&as_addition).filter(is_computer))
            {
                Some(Command::Exit) => return Err(Stop::Done),
                Some(Command::Undo) if self.under_way => {
                    return self.run(&Command::Undo, &answer).map(|()| false);
                }
                Some(Command::Help { topic: None } | Command::Hint | Command::Undo) => {
                    self.advise(Advice::HowToName);
                    continue;
                }
                Some(Command::Rules) if self.at_terminal => {
                    self.run(&Command::Rules, &answer)?;
                    continue;
                }
                Some(Command::AddComputer { .. })
                    if mark.is_some() && !computer_follows && !names_a_level(&answer) =>
                {
                    Command::AddComputer { level: self.choose_level()? }
                }
                Some(command @ (Command::AddPlayer { .. } | Command::AddComputer { .. })) => command,
                _ if name.is_empty() && mark.is_some() => Command::AddPlayer { name: &default, quoted: true },
                _ if name.is_empty() && number > 1 => return Ok(false),
                _ if name.is_empty() => {
                    self.advise(Advice::NobodySeated);
                    continue;
                }
                _ if name == answer && name.contains(',') => {
                    self.advise(Advice::OneNameAtATime);
                    continue;
                }
                _ => Command::AddPlayer { name, quoted: true },
            };
            if computer_follows && takes_the_computers_name(&command) {
                self.advise(Advice::OpponentsName);
            } else if self.quietly(&command) {
                return Ok(true);
            }
        }
    }

    /// Executes a command without showing its reply, and says whether it was accepted.
    pub(super) fn quietly(&mut self, command: &Command<'_>) -> bool {
        match self.session.execute(command) {
            Ok(()) => return true,
            Err(Refusal(Reason::DuplicatePlayer(twin))) => self.advise(Advice::NameTaken(&twin)),
            Err(refusal) => self.presenter.refuse(self.session, &refusal, ""),
        }
        false
    }
}

fn names_a_level(answer: &str) -> bool {
    words(answer).any(|word| Level::named(word).is_some())
}

fn is_computer(command: &Command<'_>) -> bool {
    matches!(command, Command::AddComputer { .. })
}

fn takes_the_computers_name(command: &Command<'_>) -> bool {
    is_computer(command)
        || matches!(command, Command::AddPlayer { name, .. } if Name::new(name) == Name::new(COMPUTER))
}
