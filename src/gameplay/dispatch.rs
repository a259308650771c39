//! Hands each command to the code that carries it out, and keeps the undo history around it.

use std::io::ErrorKind;

use super::{BoardChoice, Ending, Event, Game, Gameplay, Host, MAX_SAVE_BYTES, Reason, State, View};
use crate::chance::Generator;
use crate::command::{Command, Entry};
use crate::text::{excerpt, printable};

type Done = Result<(), Reason>;

impl Gameplay {
    #[inline]
    pub(super) fn dispatch(&mut self, host: &mut dyn Host, command: &Command<'_>) -> Done {
        match *command {
            Command::Move { name, numbers } => self.change(|this| {
                let seat = this.state.seat_of(name)?;
                match this.state.game {
                    Game::Goose(_) => this.race_move(seat, numbers),
                    Game::TicTacToe(_) if numbers.count() > 1 => Err(Reason::GooseOnly),
                    Game::TicTacToe(_) => {
                        this.claim(Some(seat), numbers.kept().first().map(|&field| field.into()))
                    }
                }
            }),
            Command::Roll => self.change(Self::roll),
            Command::Place { name, square } => self.change(|this| this.place(name, square)),
            Command::Tic { field } => self.change(|this| this.claim(None, field)),
            Command::AddPlayer { name, quoted } => self.change(|this| this.add_player(name, quoted)),
            Command::AddComputer { level } => self.change(|this| this.add_computer(level)),
            Command::RemovePlayer { name } => self.change(|this| this.remove_player(name)),
            Command::New => self.change(|this| match this.state.game {
                Game::Goose(_) => this.new_race(host, None),
                Game::TicTacToe(duel) => this.rematch(duel),
            }),
            Command::NewGoose { board } => self.change(|this| this.new_race(host, board)),
            Command::NewTicTacToe { x, o } => self.change(|this| this.new_duel(x, o)),
            Command::EndGame => self.change(Self::end_game),
            Command::Reset => self.change(Self::reset),
            Command::Load { file } => self.change(|this| this.load(host, file)),
            Command::Save { file } => self.save(host, file),
            Command::Undo if self.history.undo(&mut self.state) => self.tell_position(Event::Undone),
            Command::Undo => Err(Reason::NothingToUndo),
            Command::Redo if self.history.redo(&mut self.state) => self.tell_position(Event::Redone),
            Command::Redo => Err(Reason::NothingToRedo),
            Command::Board => self.tell([Event::Show(View::Board)]),
            Command::Status => self.tell([Event::Show(View::Status)]),
            Command::Rules => self.tell([Event::Show(View::Rules { turns_kept: false })]),
            Command::Log { .. } | Command::Score | Command::Level { .. } => {
                self.tell([Event::Show(View::Status)])
            }
            Command::Hint => self.hint(),
            Command::Odds => self.odds(host),
            Command::Help { topic } => self.help(topic),
            Command::Exit => self.tell([Event::Exit]),
        }
    }

    /// Runs a command that changes something as one step of the history, or not at all.
    #[inline]
    fn change(&mut self, command: impl FnOnce(&mut Self) -> Done) -> Done {
        self.history.stage(&self.state);
        let done = command(self);
        match done {
            Ok(()) => self.history.commit(),
            Err(_) => self.history.roll_back(&mut self.state),
        }
        done
    }

    pub(super) fn tell(&mut self, events: impl IntoIterator<Item = Event>) -> Done {
        self.events.extend(events);
        Ok(())
    }

    fn tell_position(&mut self, cause: Event) -> Done {
        self.tell([cause, Event::Show(View::Summary), Event::Standing])
    }

    pub(super) fn use_board(&mut self, mut choice: BoardChoice) {
        self.shelf.share(&mut choice.board);
        self.state.setup_mut().board = choice;
    }

    fn end_game(&mut self) -> Done {
        self.state.ensure_not_over()?;
        self.state.ending = Some(Ending::Stopped);
        self.tell([Event::Standing])
    }

    fn reset(&mut self) -> Done {
        let generator = self.first_seed.map_or_else(|| self.state.generator.clone(), Generator::new);
        self.state = State::new(self.first_board.clone(), generator);
        self.tell([Event::WasReset])
    }

    fn save(&mut self, host: &mut dyn Host, path: &str) -> Done {
        let file = printable(path).into_owned();
        match host.write_save(path, &self.state.to_save()) {
            Ok(()) => self.tell([Event::Saved { file }]),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(Reason::NotASave { file }),
            Err(error) => Err(Reason::CannotWrite { file, cause: error.to_string() }),
        }
    }

    fn load(&mut self, host: &mut dyn Host, path: &str) -> Done {
        let file = printable(path).into_owned();
        let bytes = (host.read(path, MAX_SAVE_BYTES))
            .map_err(|error| Reason::CannotRead { file: file.clone(), cause: error.to_string() })?;
        self.state =
            State::from_save(&bytes).map_err(|fault| Reason::BadSave { file: file.clone(), fault })?;
        self.use_board(self.state.setup.board.clone());
        self.tell_position(Event::Loaded { file })
    }

    fn help(&mut self, topic: Option<&str>) -> Done {
        let Some(topic) = topic else { return self.tell([Event::Show(View::Commands)]) };
        let entries = Entry::about(topic, self.state.kind());
        if entries.is_empty() {
            return Err(Reason::UnknownTopic {
                typed: excerpt(topic),
                nearest: Entry::nearest_to_line(topic),
            });
        }
        self.tell([Event::Show(View::Help(entries))])
    }
}
