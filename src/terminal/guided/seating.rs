//! The beginning of a guided game: its header, and asking for names.

use super::{GUIDED_RULES, Guide, Guided, SEATING_RULES, Stop};
use crate::command::{Command, whole_name};
use crate::gameplay::{COMPUTER, Reason, Refusal, View};
use crate::render::{Canvas, write_mark, write_marks_of};
use crate::text::Name;
use crate::tictactoe::Mark;

impl Guided<'_> {
    pub(super) fn set_up(&mut self, guide: Guide) -> Result<(), Stop> {
        self.session.gameplay.set_table_rules(SEATING_RULES);
        match guide {
            Guide::Goose => {
                self.show(&View::Rules);
                self.say("\nType each player's name, or `computer`. An empty name starts the game.");
                while self.seat_someone(None, false)? {}
                self.session.console.line(|_| ());
                self.show(&View::Board);
            }
            Guide::TicTacToe { computer } => {
                self.quietly(&Command::NewTicTacToe { x: None, o: None });
                self.show(&View::Rules);
                self.session.console.line(|_| ());
                self.show(&View::Board);
                self.say("\n`hint`, `undo`, `help` and `exit` work at any turn.");
                self.seat_someone(Some(Mark::X), computer.is_some())?;
                match computer {
                    Some(level) => self.quietly(&Command::AddComputer { level }),
                    None => self.seat_someone(Some(Mark::O), false)?,
                };
                self.session.console.paragraph(|out| write_marks_of(out, self.session.gameplay.state()));
                self.show(&View::Board);
            }
            Guide::Resumed => self.show(&View::Board),
        }
        if !self.session.gameplay.set_table_rules(GUIDED_RULES).events().is_empty() {
            self.show_last_reply();
        }
        self.under_way = true;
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
            let answer = self.ask(|out| match mark {
                None => out.text(&format!("Name of player {number}: ")),
                Some(mark) => {
                    out.text(if mark == Mark::X {
                        "First player's name ("
                    } else {
                        "Second player's name ("
                    });
                    write_mark(out, mark);
                    out.text("): ");
                }
            })?;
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
                    self.say("Type a name and press Enter, or type `exit` to leave.");
                    continue;
                }
                Some(command @ (Command::AddPlayer { .. } | Command::AddComputer { .. })) => command,
                _ if name.is_empty() && mark.is_some() => Command::AddPlayer { name: &default, quoted: true },
                _ if name.is_empty() && number > 1 => return Ok(false),
                _ if name.is_empty() => {
                    self.warn("The game needs at least one player.");
                    continue;
                }
                _ if name == answer && name.contains(',') => {
                    self.warn("One name at a time, please; a name with a comma needs quotes.");
                    continue;
                }
                _ => Command::AddPlayer { name, quoted: true },
            };
            if computer_follows && takes_the_computers_name(&command) {
                self.warn("That name is taken by your opponent.");
            } else if self.quietly(&command) {
                return Ok(true);
            }
        }
    }

    /// Executes a command without showing its reply, and says whether it was accepted.
    fn quietly(&mut self, command: &Command<'_>) -> bool {
        match self.session.execute(command) {
            Ok(()) => return true,
            Err(Refusal(Reason::DuplicatePlayer(twin))) => {
                self.warn(&format!("The name {} is taken. Choose another.", twin.name()))
            }
            Err(refusal) => self.session.report_refusal(&refusal, "", true),
        }
        false
    }
}

fn is_computer(command: &Command<'_>) -> bool {
    matches!(command, Command::AddComputer { .. })
}

fn takes_the_computers_name(command: &Command<'_>) -> bool {
    is_computer(command)
        || matches!(command, Command::AddPlayer { name, .. } if Name::new(name) == Name::new(COMPUTER))
}
