//! The Goose commands: who may move, what their numbers mean, and the computer's throw.

use std::{io, iter};

use super::{BoardChoice, Ending, Event, Game, Gameplay, Host, Reason, State, View};
use crate::analysis::estimate;
use crate::command::{Numbers, as_typed};
use crate::goose::{Board, Dice, Faces, Finish, Position, Square, Throw};

impl State {
    pub(super) fn position(&self) -> Result<&Position, Reason> {
        match &self.game {
            Game::Goose(position) => Ok(position),
            Game::TicTacToe(_) => Err(Reason::GooseOnly),
        }
    }
}

impl Gameplay {
    pub(super) fn new_race(&mut self, host: &mut dyn Host, board: Option<&str>) -> Result<(), Reason> {
        // A board that is being edited is read again, and one whose file has gone plays on as it is.
        let is_gone = |read: io::Result<_>| read.is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
        let last_file = self
            .state
            .setup
            .board
            .file
            .clone()
            .filter(|file| board.is_none() && !is_gone(host.read(file, 0)));
        if let Some(name_or_file) = board.or(last_file.as_deref()) {
            self.use_board(BoardChoice::open(host, name_or_file)?);
        }
        self.state.game = Game::Goose(Position::new(self.state.members().len()));
        self.state.ending = None;
        self.tell([Event::Began, Event::Standing])
    }

    pub(super) fn roll(&mut self) -> Result<(), Reason> {
        self.state.position()?;
        self.race_move(self.next_seat()?, Numbers::default())
    }

    #[inline(always)]
    pub(super) fn race_move(&mut self, seat: usize, numbers: Numbers) -> Result<(), Reason> {
        self.state.ensure_not_over()?;
        if let Some(on_turn) = self.state.seat_on_turn().filter(|&on_turn| on_turn != seat) {
            return Err(Reason::NotYourTurn {
                name: self.state.name(seat),
                on_turn: self.state.name(on_turn),
            });
        }
        let throw = self.throw_from(seat, numbers)?;
        self.play(seat, throw);
        if let Some(next) = self.state.next_seat()
            && next != seat
            && self.state.members()[next].computer.is_some()
        {
            let throw = self.throw_from(next, Numbers::default())?;
            self.play(next, throw);
        }
        if self.state.seat_on_turn().is_some() {
            self.events.push(Event::Standing);
        }
        Ok(())
    }

    #[inline(always)]
    fn throw_from(&mut self, seat: usize, numbers: Numbers) -> Result<Throw, Reason> {
        let dice = self.state.board().dice;
        match *numbers.kept() {
            [] => Ok(Throw::Faces(dice.throw(&mut self.state.generator))),
            ref typed if numbers.count() == dice.count() => {
                let faces: Faces =
                    typed.iter().map(|die| die.unsigned_abs().min(Dice::SIDES.into()) as u8).collect();
                if typed.iter().any(|die| !(1..=Dice::SIDES.into()).contains(die)) {
                    if typed.contains(&0) {
                        return Err(Reason::ZeroDie);
                    }
                    self.corrected_dice = Some(faces);
                }
                Ok(Throw::Faces(faces))
            }
            [total] => self.total_from(seat, total),
            _ => Err(Reason::WrongDiceCount { dice, typed: numbers.count() }),
        }
    }

    fn total_from(&self, seat: usize, typed: i16) -> Result<Throw, Reason> {
        let board = self.state.board();
        let total = (u8::try_from(typed).ok())
            .filter(|total| (1..=board.dice.highest_total()).contains(total))
            .ok_or(Reason::BadTotal(board.dice))?;
        if self.state.position()?.tokens[seat].square == Square::START
            && let Some(opening) = board.openings.iter().find(|opening| opening.faces.total() == total)
        {
            let name = self.state.name(seat);
            let example = format!("move {} {}", as_typed(name.as_str(), false), opening.faces);
            return Err(Reason::FacesNeeded { total, example });
        }
        Ok(Throw::Total(total))
    }

    #[inline(always)]
    fn play(&mut self, seat: usize, throw: Throw) {
        self.on_position(|position, board, events| {
            // `push` would build each event on the stack and then copy it, which is a tenth of a move's time.
            position
                .play(board, seat, throw, &mut |event| events.extend(iter::once_with(|| Event::Race(event))))
        });
    }

    pub(super) fn place(&mut self, name: &str, typed: i32) -> Result<(), Reason> {
        let (position, board) = (self.state.position()?, self.state.board());
        let seat = self.state.seat_of(name)?;
        self.state.ensure_not_over()?;
        let square = (u16::try_from(typed).ok().map(Square))
            .filter(|&square| square < board.last())
            .ok_or(Reason::BadSquare { last: board.last() })?;
        if let Some(other) = position.other_on(square, seat).filter(|_| !board.has_room_for_many(square)) {
            return Err(Reason::SquareTaken { square, by: self.state.name(other) });
        }
        self.events.push(Event::Placed { seat });
        self.rearrange(|position| position.place(seat, square));
        Ok(())
    }

    pub(super) fn odds(&mut self, host: &mut dyn Host) -> Result<(), Reason> {
        let (position, board) = (self.state.position()?, self.state.board());
        self.next_seat()?;
        let estimate = host.supervise(&|watch| estimate(board, position, watch)).map_err(Reason::NoOdds)?;
        self.tell([Event::Show(View::Odds(Box::new(estimate)))])
    }

    pub(super) fn leave_race(&mut self, seat: usize) {
        self.rearrange(|position| position.leave(seat));
    }

    /// Changes the position outside a move. That may trap the player on turn, or everyone.
    fn rearrange(&mut self, change: impl FnOnce(&mut Position)) {
        let over = self.is_over();
        self.on_position(|position, board, events| {
            change(position);
            if over {
                None
            } else {
                position.settle_turn(board, &mut |event| events.push(Event::Race(event)))
            }
        });
        if self.state.seat_on_turn().is_some() {
            self.events.push(Event::Standing);
        }
    }

    /// Runs `action` on the position, and records the finish that it reports.
    #[inline(always)]
    fn on_position(&mut self, action: impl FnOnce(&mut Position, &Board, &mut Vec<Event>) -> Option<Finish>) {
        let Game::Goose(position) = &mut self.state.game else { return };
        match action(position, &self.state.setup.board.board, &mut self.events) {
            Some(Finish::Won { seat }) => self.state.end_with_winner(seat),
            Some(Finish::NoWinner) => self.state.ending = Some(Ending::Deadlock),
            None => {}
        }
    }
}
