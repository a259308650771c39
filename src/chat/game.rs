//! One channel's game: a [`Gameplay`], and the people behind its players.

use super::clock::Timestamp;
use super::people::{Opponent, Person};
use super::refusal::ChatRefusal;
use super::request::{ChatMove, Choice};
use super::store::Record;
use crate::command::{Command, Numbers};
use crate::gameplay::{Ending, Event, Gameplay, Reason, State};
use crate::goose::{self, Board, Turns};
use crate::tictactoe::Level;

/// The computer plays on alone while everyone else is trapped. It finishes a built-in board long before this.
const MOST_THROWS_ALONE: usize = 1000;

pub(super) struct Game {
    gameplay: Gameplay,
    /// Each plays under the number of their place here, from 1. An id would not do for a player's name, which
    /// ignores letter case and is limited in length. Those who leave stay listed, so the numbers hold.
    people: Vec<Person>,
    /// What has happened since the game was read, without the standings and pictures in between.
    events: Vec<Event>,
}

fn player_name(place: usize) -> String {
    (place + 1).to_string()
}

impl Game {
    pub(super) fn start(
        choice: Choice,
        lineup: Vec<Opponent>,
        seed: Option<u64>,
    ) -> Result<Self, ChatRefusal> {
        let (mut board, begin) = match choice {
            Choice::TicTacToe => (Board::default(), Command::NewTicTacToe { x: None, o: None }),
            Choice::Goose(board) => {
                (board.and_then(Board::built_in).unwrap_or_default(), Command::NewGoose { board: None })
            }
        };
        board.turns = Turns::Strict;
        let mut gameplay = Gameplay::with_board(board);
        if let Some(seed) = seed {
            gameplay = gameplay.seeded(seed);
        }
        let mut game = Self { gameplay, people: Vec::new(), events: Vec::new() };
        for opponent in lineup {
            match opponent {
                Opponent::Computer => game.execute(&Command::AddComputer { level: Level::Perfect })?,
                Opponent::Person(person) => {
                    game.execute(&Command::AddPlayer {
                        name: &player_name(game.people.len()),
                        quoted: false,
                    })?;
                    game.people.push(person);
                }
            }
        }
        game.execute(&begin)?;
        Ok(game)
    }

    pub(super) fn read(record: &Record) -> Result<Self, ChatRefusal> {
        let state = State::from_save(record.save.as_bytes()).map_err(|_| ChatRefusal::DamagedGame)?;
        let people = serde_json::from_str(&record.people).map_err(|_| ChatRefusal::DamagedGame)?;
        let game = Self { gameplay: Gameplay::at(state), people, events: Vec::new() };
        game.on_turn().ok_or(ChatRefusal::DamagedGame)?;
        Ok(game)
    }

    /// What to keep of it, which is nothing once it has ended.
    pub(super) fn to_record(&self, started: Timestamp, moved: Timestamp) -> Option<Record> {
        let people = || serde_json::json!(self.people).to_string();
        (!self.is_over()).then(|| Record { save: self.state().to_save(), people: people(), started, moved })
    }

    pub(super) fn state(&self) -> &State {
        self.gameplay.state()
    }

    pub(super) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(super) fn is_over(&self) -> bool {
        self.gameplay.is_over()
    }

    /// Who plays under `name`; nobody, for the computer.
    pub(super) fn person(&self, name: &str) -> Option<&Person> {
        self.people.get(name.parse::<usize>().ok()?.checked_sub(1)?)
    }

    fn on_turn(&self) -> Option<&Person> {
        self.person(self.state().members()[self.state().next_seat()?].name.as_str())
    }

    pub(super) fn play(&mut self, person: &Person, step: ChatMove) -> Result<(), ChatRefusal> {
        if step.game() != self.state().kind() {
            return Err(ChatRefusal::OtherGame(self.state().kind()));
        }
        let name = self.recognise(person)?;
        let numbers = match step {
            ChatMove::Claim(Some(field)) => field.into(),
            ChatMove::Claim(None) | ChatMove::Roll => Numbers::default(),
        };
        self.execute(&Command::Move { name: &name, numbers }).map_err(|refusal| {
            match (&refusal.0, self.on_turn()) {
                (Reason::NotYourTurn { .. }, Some(on_turn)) => ChatRefusal::NotYourTurn(on_turn.clone()),
                _ => refusal.into(),
            }
        })?;
        self.let_computer_throw()
    }

    /// The others play on, unless only one is left: nobody can join a chat game, so that one has won.
    pub(super) fn leave(&mut self, person: &Person) -> Result<(), ChatRefusal> {
        let name = self.recognise(person)?;
        self.execute(&Command::RemovePlayer { name: Some(&name) })?;
        if let [last] = self.state().members() {
            let mut won = self.state().clone();
            won.ending = Some(Ending::Won(last.name.clone()));
            self.gameplay.resume(won);
            self.events.clear();
        }
        self.let_computer_throw()
    }

    /// The name that `person` plays under. Their handle is brought up to date on the way.
    fn recognise(&mut self, person: &Person) -> Result<String, ChatRefusal> {
        let place = self.people.iter().position(|seated| seated == person).ok_or(ChatRefusal::NotAPlayer)?;
        self.people[place].clone_from(person);
        Some(player_name(place))
            .filter(|name| self.state().find(name).is_some())
            .ok_or(ChatRefusal::NotAPlayer)
    }

    /// Nobody in a channel may throw for the computer, so it never stays on turn.
    fn let_computer_throw(&mut self) -> Result<(), ChatRefusal> {
        for _ in 0..MOST_THROWS_ALONE {
            if self.is_over() || self.on_turn().is_some() {
                return Ok(());
            }
            self.execute(&Command::Roll)?;
        }
        Ok(self.execute(&Command::EndGame)?)
    }

    fn execute(&mut self, command: &Command<'_>) -> Result<(), crate::gameplay::Refusal> {
        let is_story = |event: &&Event| match event {
            Event::Race(goose::Event::Finished(_)) => false,
            Event::Began | Event::Seats | Event::Claimed { .. } | Event::Race(_) => true,
            _ => false,
        };
        self.events.extend(self.gameplay.execute(command)?.events.iter().filter(is_story).cloned());
        Ok(())
    }
}
