//! The commands of a race: who may move, what their numbers mean, and the computer's throws.

use std::io;

use super::dispatch::Done;
use super::host::supervised;
use super::{BoardChoice, Ending, Event, Gameplay, Host, InPlay, Reason, View};
use crate::command::Numbers;
use crate::goose::{Board, Faces, Position, RaceEnd, Square, Throw, Turns};
use crate::odds::estimate;

/// How often the computer throws for one command. It finishes a built-in board long before this.
const MOST_COMPUTER_THROWS: usize = 1000;

impl Gameplay {
    pub(super) fn new_goose(&mut self, host: &mut dyn Host, board: Option<&str>) -> Done {
        // A board that is being edited is read again, and one whose file has gone plays on as it is.
        let is_gone = |read: io::Result<_>| read.is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
        if let Some(name_or_file) = board {
            self.use_board(BoardChoice::open(host, name_or_file)?);
        } else if let Some(file) = self.state.setup.board.file.clone()
            && !is_gone(host.read(&file, 0))
        {
            self.use_board(BoardChoice::open(host, &file)?);
        }
        let players: Vec<_> = self.players().map(|player| player.id().clone()).collect();
        self.begin(InPlay::Race(Position::start(self.state.board(), players.len())));
        self.tell(Event::GooseBegan { board: self.state.board_name(), players });
        Ok(())
    }

    pub(super) fn race_rematch(&mut self, host: &mut dyn Host) -> Done {
        if self.state.rules.rematch_rotates && !self.state.setup.seats.is_empty() {
            self.state.setup_mut().seats.rotate_left(1);
        }
        self.new_goose(host, None)
    }

    pub(super) fn roll(&mut self) -> Done {
        self.position()?;
        self.throw(self.state.next_seat()?, Numbers::default())
    }

    /// Moves by the typed `numbers`, or without any by the game's own dice.
    pub(super) fn throw(&mut self, seat: usize, numbers: Numbers) -> Done {
        let mover = self.state.mover()?;
        if mover != seat && self.state.turns() == Turns::Strict {
            return Err(Reason::NotYourTurn { player: self.state.id(seat), on_turn: self.state.id(mover) });
        }
        let dice = self.state.board().dice();
        let throw = match *numbers.kept() {
            [] => Throw::Faces(dice.throw(&mut self.state.generator)),
            ref typed if numbers.count() == dice.count() => Throw::Faces(self.typed_faces(typed)?),
            [total] => Throw::Total(self.typed_total(seat, total)?),
            _ => return Err(Reason::WrongDiceCount { dice, typed: numbers.count() }),
        };
        self.play(seat, throw);
        Ok(())
    }

    fn typed_faces(&mut self, typed: &[i16]) -> Result<Faces, Reason> {
        let dice = self.state.board().dice();
        if typed.contains(&0) {
            return Err(Reason::ZeroDie(dice));
        }
        let faces: Faces =
            typed.iter().map(|die| die.unsigned_abs().min(dice.sides().into()) as u8).collect();
        if typed.iter().any(|die| !(1..=dice.sides().into()).contains(die)) {
            self.corrected_dice = Some(faces);
        }
        Ok(faces)
    }

    fn typed_total(&self, seat: usize, typed: i16) -> Result<u8, Reason> {
        let board = self.state.board();
        let total = (u8::try_from(typed).ok())
            .filter(|total| (1..=board.dice().highest_total()).contains(total))
            .ok_or(Reason::BadTotal(board.dice()))?;
        if self.position()?.tokens[seat].square == Square::START
            && let Some(opening) =
                board.description().openings.iter().find(|opening| opening.faces.total() == total)
        {
            return Err(Reason::FacesNeeded { player: self.state.id(seat), opening: opening.faces });
        }
        Ok(total)
    }

    pub(super) fn let_computer_throw(&mut self) {
        for _ in 0..MOST_COMPUTER_THROWS {
            let Some(seat) = self.computer_due_to_throw() else { return };
            let faces = self.state.board().dice().throw(&mut self.state.generator);
            self.play(seat, Throw::Faces(faces));
        }
        // At a table where nobody may throw for the computer, it must not stay on turn.
        if self.state.rules.computer_plays_on && self.computer_due_to_throw().is_some() {
            self.end(Ending::Stopped);
        }
    }

    /// The computer takes one turn after a person's move, with the throws that it earns, unless it plays on.
    fn computer_due_to_throw(&self) -> Option<usize> {
        self.state.position()?;
        let computer = self.state.next_player().filter(|next| next.level().is_some())?;
        let is_due = self.events.iter().rev().find_map(|event| match event {
            Event::ThrowsAgain { .. } => Some(true),
            Event::Threw { player, .. } | Event::Answered { player, .. } => Some(player != computer.id()),
            _ => None,
        });
        if self.state.rules.computer_plays_on || is_due == Some(true) { Some(computer.seat) } else { None }
    }

    fn play(&mut self, seat: usize, throw: Throw) {
        let InPlay::Race(position) = &mut self.state.in_play else { return };
        let setup = &self.state.setup;
        if let Some(square) = position.asks(&setup.board.board, seat, throw) {
            return self.ask_on_square(seat, throw, square);
        }
        let mut tell = |event| self.events.push(Event::of_race(event, seat, setup));
        let end = position.play(&setup.board.board, seat, throw, &mut tell);
        self.end_race(end);
    }

    pub(super) fn place(&mut self, name: &str, typed: i32) -> Done {
        let position = self.position()?;
        let board = self.state.board();
        let seat = self.state.seat_of(name)?;
        self.state.ensure_between_moves()?;
        let to = (u16::try_from(typed).ok().map(Square))
            .filter(|&square| square < board.last())
            .ok_or(Reason::BadSquare { last: board.last() })?;
        if !board.has_room_for_many(to)
            && let Some(other) = position.other_on(to, seat)
        {
            return Err(Reason::SquareTaken { square: to, by: self.state.id(other) });
        }
        self.tell(Event::Placed { player: self.state.id(seat), from: position.tokens[seat].square, to });
        self.rearrange(|position, _| position.place(seat, to));
        Ok(())
    }

    /// Takes off the token of a player who has already left `seat`.
    pub(super) fn leave_race(&mut self, seat: usize) {
        if self.state.rules.last_player_wins && self.state.setup.seats.len() == 1 && !self.is_over() {
            self.end(Ending::Won(self.state.id(0)));
        }
        self.rearrange(|position, board| position.leave(board, seat));
    }

    pub(super) fn odds(&self, host: &mut dyn Host) -> Result<View, Reason> {
        let position = self.position()?;
        let board = self.state.board();
        self.state.ensure_between_moves()?;
        let estimate = supervised(host, |watch| estimate(board, position, watch)).map_err(Reason::NoOdds)?;
        Ok(View::Odds(Box::new(estimate)))
    }

    fn position(&self) -> Result<&Position, Reason> {
        self.state.position().ok_or_else(|| Reason::RaceOnly(self.state.kind()))
    }

    /// Changes the position outside a move. That may trap the player on turn, or everyone.
    fn rearrange(&mut self, change: impl FnOnce(&mut Position, &Board)) {
        let InPlay::Race(position) = &mut self.state.in_play else { return };
        change(position, &self.state.setup.board.board);
        self.settle_turn();
    }

    /// Passes the turns of those who cannot throw.
    pub(super) fn settle_turn(&mut self) {
        let setup = &self.state.setup;
        if let InPlay::Race(position) = &mut self.state.in_play
            && self.state.ending.is_none()
        {
            let on_turn = position.next_seat();
            let mut tell = |event| self.events.push(Event::of_race(event, on_turn, setup));
            let end = position.settle_turn(&setup.board.board, &mut tell);
            self.end_race(end);
        }
    }

    pub(super) fn finish(&mut self) -> Done {
        self.position()?;
        self.state.ensure_not_over()?;
        if self.players().next().is_none() {
            return Err(Reason::NoPlayers);
        }
        self.declare_the_furthest();
        Ok(())
    }

    /// Ends the race. Those who are furthest on throw off, until one has the highest throw.
    pub(super) fn declare_the_furthest(&mut self) {
        let mut leaders = self.state.position().map(Position::leaders).unwrap_or_default();
        while leaders.len() > 1 {
            let throws: Vec<(usize, u8)> = leaders.iter().map(|&seat| (seat, self.throw_off(seat))).collect();
            let highest = throws.iter().map(|&(_, total)| total).max();
            leaders =
                throws.iter().filter(|&&(_, total)| Some(total) == highest).map(|&(seat, _)| seat).collect();
        }
        self.end_race(leaders.first().map(|&seat| RaceEnd::Won { seat }));
    }

    fn throw_off(&mut self, seat: usize) -> u8 {
        let dice = self.state.board().dice().throw(&mut self.state.generator);
        self.tell(Event::ThrewOff { player: self.state.id(seat), dice, total: dice.total() });
        dice.total()
    }

    pub(super) fn end_race(&mut self, end: Option<RaceEnd>) {
        match end {
            Some(RaceEnd::Won { seat }) => self.end(Ending::Won(self.state.id(seat))),
            Some(RaceEnd::NoWinner) => self.end(Ending::Deadlock),
            None => {}
        }
    }
}
