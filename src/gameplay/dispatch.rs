//! Hands each command to the code that carries it out, and keeps the undo history around it.

use super::quiz::Quiz;
use super::{
    BoardChoice, Ending, Event, FileKind, Gameplay, Host, InPlay, MAX_SAVE_BYTES, MOST_LOGGED_MOVES, NoHost,
    Reason, Reply, State, Tally, View, moves_in,
};
use crate::chance::Generator;
use crate::command::{Command, Entry, Numbers, Play};
use crate::text::{excerpt, printable};

pub(super) type Done = Result<(), Reason>;

const USUAL_LOGGED_MOVES: i32 = 20;

impl Gameplay {
    pub(super) fn dispatch(
        &mut self,
        host: &mut dyn Host,
        command: &Command<'_>,
    ) -> Result<Reply<'_>, Reason> {
        match *command {
            Command::Move { name, numbers } => {
                let seat = self.state.seat_of(name)?;
                self.change(|this| this.make_move(host, seat, numbers))
            }
            Command::Roll => self.change(Self::roll),
            Command::Place { name, square } => self.change(|this| this.place(name, square)),
            Command::Tic { field } => self.change(|this| this.claim(host, None, field)),
            Command::Answer { text } => self.change(|this| this.answer_question(text)),
            Command::Right => self.change(|this| this.settle_question(true)),
            Command::RightAll => self.change(Self::settle_round_for_all),
            Command::RightPlayers { names } => {
                self.state.round_to_settle()?;
                let seats = self.state.seats_listed(names)?;
                self.change(|this| this.settle_round(&seats))
            }
            Command::RightSeats { seats } => {
                let seats: Vec<usize> =
                    (0..u128::BITS as usize).filter(|seat| seats >> seat & 1 == 1).collect();
                self.change(|this| this.settle_round(&seats))
            }
            Command::Ask => self.change(Self::begin_round),
            Command::Finish => self.change(Self::finish),
            Command::Wrong => self.change(|this| this.settle_question(false)),
            Command::AddPlayer { name, quoted } => self.change(|this| this.add_player(name, quoted)),
            Command::AddComputer { level } => self.change(|this| this.add_computer(level)),
            Command::Level { level } => self.change(|this| this.set_level(level)),
            Command::RemovePlayer { name } => self.change(|this| this.remove_player(name)),
            Command::Rename { name, to } => self.change(|this| this.rename(name, to)),
            Command::New => self.change(|this| this.rematch(host)),
            Command::NewGoose { board } => self.change(|this| this.new_goose(host, board)),
            Command::NewTicTacToe { game, x, o } => self.change(|this| this.new_on_grid(game, x, o)),
            Command::EndGame => self.change(Self::stop),
            Command::Reset => self.change(Self::reset),
            Command::Load { file } => self.change(|this| this.load(host, file)),

            Command::Save { file } => Ok(self.announce(self.save(host, file)?)),
            Command::Report { .. } if !matches!(self.state.play(), Play::Quiz | Play::Rounds) => {
                Err(Reason::QuizOnly)
            }
            Command::Report { file: Some(file) } => Ok(self.announce(self.write_report(host, file)?)),
            Command::Report { file: None } => Ok(self.show(View::Report)),
            Command::Undo => {
                self.history.undo(&mut self.state).ok_or(Reason::NothingToUndo)?;
                Ok(self.announce(Event::Undone))
            }
            Command::Redo => {
                self.history.redo(&mut self.state).ok_or(Reason::NothingToRedo)?;
                Ok(self.announce(Event::Redone))
            }

            Command::Board => Ok(self.show(View::Board)),
            Command::Status => Ok(self.show(View::Status)),
            Command::Rules => Ok(self.show(View::Rules)),
            Command::Score => Ok(self.show(View::Score)),
            Command::Log { count } => Ok(self.show(self.log(count)?)),
            Command::Reveal => Ok(self.show(self.reveal()?)),
            Command::Hint => Ok(self.show(self.hint(host)?)),
            Command::Odds => Ok(self.show(self.odds(host)?)),
            Command::Help { topic } => Ok(self.show(self.help(topic)?)),
            Command::Exit => Ok(self.show(View::Exit)),
        }
    }

    /// Runs a command that changes something, with the computer's reply, as one step of the history or not at all.
    pub(super) fn change(&mut self, command: impl FnOnce(&mut Self) -> Done) -> Result<Reply<'_>, Reason> {
        let before = self.state.clone();
        self.events.clear();
        self.corrected_dice = None;
        // A move on a grid has had its reply. What is left here is a game's first move, which takes no time.
        if let Err(reason) = command(self).and_then(|()| self.let_computer_claim(&mut NoHost)) {
            self.state = before;
            return Err(reason);
        }
        self.drop_stale_question();
        self.let_computer_throw();
        let events = self.history.record(before, &mut self.events, &self.state);
        let reply = Reply::new(&self.state, events, self.language);
        Ok(Reply { corrected_dice: self.corrected_dice, ..reply })
    }

    /// The reply to a command that has one fact, and is no step of the history.
    fn announce(&mut self, event: Event) -> Reply<'_> {
        self.events = vec![event];
        Reply::new(&self.state, &self.events, self.language)
    }

    /// The reply to a command that only asks.
    fn show(&mut self, view: View) -> Reply<'_> {
        Reply { view: Some(self.view.insert(view)), ..Reply::new(&self.state, &[], self.language) }
    }

    /// The changes of the game in play that are still remembered, the newest first: the state before each,
    /// and its facts.
    pub(super) fn changes(&self) -> impl Iterator<Item = (&State, &[Event])> {
        self.history.changes_of(self.state.game_number())
    }

    /// The facts of the last `count` moves of the game in play, the oldest first. A round counts as one.
    pub(crate) fn last_moves(&self, count: usize) -> Vec<Vec<Event>> {
        let changes = self.changes().map(|(_, events)| events);
        let mut moves: Vec<_> = if self.state.is_in_rounds() {
            changes
                .filter(|events| moves_in(events).next().is_some())
                .take(count)
                .map(<[_]>::to_vec)
                .collect()
        } else {
            changes.flat_map(|events| moves_in(events).rev()).take(count).map(<[_]>::to_vec).collect()
        };
        moves.reverse();
        moves
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    fn rematch(&mut self, host: &mut dyn Host) -> Done {
        match self.state.in_play {
            InPlay::Race(_) => self.race_rematch(host),
            InPlay::Grid(last) => self.grid_rematch(last),
        }
    }

    fn stop(&mut self) -> Done {
        self.state.ensure_not_over()?;
        self.end(Ending::Stopped);
        Ok(())
    }

    pub(super) fn make_move(&mut self, host: &mut dyn Host, seat: usize, numbers: Numbers) -> Done {
        match self.state.in_play {
            InPlay::Race(_) => self.throw(seat, numbers),
            InPlay::Grid(game) if numbers.count() > 1 => Err(Reason::RaceOnly(game.kind)),
            InPlay::Grid(_) => {
                self.claim(host, Some(seat), numbers.kept().first().map(|&field| field.into()))
            }
        }
    }

    /// The one way in which a game begins.
    pub(super) fn begin(&mut self, game: InPlay) {
        self.games += 1;
        self.state.in_play = game;
        self.state.ending = None;
        let setup = self.state.setup_mut();
        setup.game_number = self.games;
        setup.quiz = setup.quiz.for_next_game();
        for seat in &mut setup.seats {
            seat.tally = Tally::default();
        }
    }

    /// The one way in which a game ends.
    pub(super) fn end(&mut self, ending: Ending) {
        let setup = self.state.setup_mut();
        let score = match &ending {
            Ending::Won(winner) => {
                setup.seats.iter_mut().find(|seat| seat.player == *winner).map(|seat| &mut seat.wins)
            }
            Ending::Draw => Some(&mut setup.draws),
            Ending::Deadlock | Ending::Stopped => None,
        };
        if let Some(score) = score {
            *score = score.saturating_add(1);
        }
        self.state.ending = Some(ending.clone());
        self.tell(Event::Ended(ending));
    }

    /// Goes over to another game, under this table's rules.
    pub(super) fn replace_state(&mut self, state: State) {
        self.games += 1;
        self.state = State { rules: self.state.rules, ..state };
        self.state.setup_mut().game_number = self.games;
        self.use_board(self.state.setup.board.clone());
    }

    pub(super) fn use_board(&mut self, mut choice: BoardChoice) {
        self.boards.share(&mut choice.board);
        if self.state.board().questions() != choice.board.questions() {
            self.state.setup_mut().quiz = Quiz::new(&choice.board, &self.state.generator);
        }
        self.state.setup_mut().board = choice;
    }

    fn reset(&mut self) -> Done {
        let generator = self.first_seed.map_or_else(|| self.state.generator.clone(), Generator::new);
        self.replace_state(State::new(self.first_board.clone(), generator));
        self.tell(Event::Reset { board: self.state.board_name() });
        Ok(())
    }

    fn save(&self, host: &mut dyn Host, path: &str) -> Result<Event, Reason> {
        let file = printable(path).into_owned();
        (host.write(path, FileKind::Save, &self.state.to_save()))
            .map_err(|error| Reason::CannotWrite { file: file.clone(), cause: error.to_string() })?
            .map_err(|found| Reason::NotReplaced { file: file.clone(), found })?;
        Ok(Event::Saved { file })
    }

    fn write_report(&self, host: &mut dyn Host, path: &str) -> Result<Event, Reason> {
        let file = printable(path).into_owned();
        (host.write(path, FileKind::Report, &self.state.report().to_csv(self.language)))
            .map_err(|error| Reason::CannotWrite { file: file.clone(), cause: error.to_string() })?
            .map_err(|_| Reason::NotAReport { file: file.clone() })?;
        Ok(Event::Reported { file })
    }

    fn load(&mut self, host: &mut dyn Host, path: &str) -> Done {
        let file = printable(path).into_owned();
        let bytes = (host.read(path, MAX_SAVE_BYTES))
            .map_err(|error| Reason::CannotRead { file: file.clone(), cause: error.to_string() })?;
        self.replace_state(
            State::from_save(&bytes).map_err(|fault| Reason::BadSave { file: file.clone(), fault })?,
        );
        self.tell(Event::Loaded { file });
        Ok(())
    }

    fn log(&self, typed: Option<i32>) -> Result<View, Reason> {
        match usize::try_from(typed.unwrap_or(USUAL_LOGGED_MOVES)) {
            Ok(count @ 1..=MOST_LOGGED_MOVES) => Ok(View::Log(self.last_moves(count))),
            _ => Err(Reason::BadCount),
        }
    }

    fn help(&self, topic: Option<&str>) -> Result<View, Reason> {
        let Some(topic) = topic else { return Ok(View::Commands) };
        let entries = Entry::about(topic, self.state.play());
        if entries.is_empty() {
            return Err(Reason::UnknownTopic {
                typed: excerpt(topic),
                nearest: Entry::nearest_to_line(topic),
            });
        }
        Ok(View::Help(entries))
    }
}
