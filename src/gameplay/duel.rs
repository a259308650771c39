//! The tic-tac-toe commands: who has which mark, who may move, and the computer's reply.

use super::{COMPUTER, Ending, Event, Game, Gameplay, Reason, View};
use crate::tictactoe::{Field, Grid, Level, Mark, Outcome, prospects};

/// A game of tic-tac-toe between two of the members.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Duel {
    pub(crate) grid: Grid,
    /// The seats of X and of O.
    pub(super) seats: [Option<usize>; 2],
}

impl Duel {
    pub(crate) fn seat_of(&self, mark: Mark) -> Option<usize> {
        self.seats[mark as usize]
    }

    pub(crate) fn mark_of(&self, seat: usize) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.seat_of(mark) == Some(seat))
    }

    pub(crate) fn empty_seat(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.seat_of(mark).is_none())
    }

    /// Nobody is on turn until both seats are taken.
    pub(super) fn seat_on_turn(&self) -> Option<usize> {
        self.seat_of(self.grid.turn()).filter(|_| self.empty_seat().is_none())
    }
}

impl Gameplay {
    pub(super) fn new_duel(&mut self, x: Option<&str>, o: Option<&str>) -> Result<(), Reason> {
        let x = x.map(|name| self.find_or_admit(name)).transpose()?;
        let o = o.map(|name| self.find_or_admit(name)).transpose()?;
        match x {
            Some(seat) if x == o => Err(Reason::AgainstYourself(self.state.name(seat))),
            _ => self.begin_duel([x, o]),
        }
    }

    pub(super) fn rematch(&mut self, last: Duel) -> Result<(), Reason> {
        self.begin_duel([last.seat_of(Mark::O), last.seat_of(Mark::X)])
    }

    fn find_or_admit(&mut self, name: &str) -> Result<usize, Reason> {
        match self.state.find(name) {
            Some(seat) => Ok(seat),
            None if name.eq_ignore_ascii_case(COMPUTER) => self.admit(COMPUTER, Some(Level::default())),
            None => self.admit(name, None),
        }
    }

    /// Starts a game, giving the seats that are not `chosen` to the first members who have none.
    fn begin_duel(&mut self, chosen: [Option<usize>; 2]) -> Result<(), Reason> {
        let mut others = (0..self.state.members().len()).filter(|&seat| !chosen.contains(&Some(seat)));
        let seats = chosen.map(|seat| seat.or_else(|| others.next()));
        self.state.ending = None;
        self.events.extend([Event::Began, Event::Seats]);
        self.carry_on(Duel { grid: Grid::default(), seats });
        Ok(())
    }

    pub(super) fn offer_empty_seat(&mut self, seat: usize) {
        if let (Game::TicTacToe(duel), None) = (&mut self.state.game, &self.state.ending)
            && let Some(mark) = duel.empty_seat()
        {
            duel.seats[mark as usize] = Some(seat);
            let duel = *duel;
            self.events.push(Event::Seats);
            match duel.empty_seat() {
                Some(_) => self.events.push(Event::Standing),
                None => self.carry_on(duel),
            }
        }
    }

    /// `seat` has already been taken out of the members.
    pub(super) fn leave_duel(&mut self, mut duel: Duel, seat: usize) {
        let gave_up = duel.mark_of(seat).filter(|_| !self.is_over());
        duel.seats = duel
            .seats
            .map(|other| other.filter(|&other| other != seat).map(|other| other - usize::from(other > seat)));
        self.state.game = Game::TicTacToe(duel);
        if let Some(winner) = gave_up.and_then(|mark| duel.seat_of(mark.other())) {
            self.state.end_with_winner(winner);
            self.events.push(Event::Standing);
        }
    }

    /// Claims a field for `seat`, or for whoever is on turn.
    pub(super) fn claim(&mut self, seat: Option<usize>, typed: Option<i32>) -> Result<(), Reason> {
        let mut duel = self.duel()?;
        let on_turn = self.next_seat()?;
        if let Some(seat) = seat.filter(|&seat| seat != on_turn) {
            let name = self.state.name(seat);
            return Err(match duel.mark_of(seat) {
                Some(_) => Reason::NotYourTurn { name, on_turn: self.state.name(on_turn) },
                None => Reason::NotInGame(name),
            });
        }
        let field = Field::new(typed.ok_or(Reason::NoField)?).ok_or(Reason::BadField)?;
        duel.grid = duel.grid.claim(field).ok_or_else(|| {
            let owner = duel.grid.mark_on(field).and_then(|mark| duel.seat_of(mark));
            Reason::FieldTaken { field, by: self.state.name(owner.unwrap_or(on_turn)) }
        })?;
        self.events.push(Event::Claimed { seat: on_turn, field });
        self.carry_on(duel);
        Ok(())
    }

    /// Lets the computer reply if it is on turn, records an ending, and shows where things stand.
    fn carry_on(&mut self, mut duel: Duel) {
        if duel.grid.outcome().is_none()
            && let Some(seat) = duel.seat_on_turn()
            && let Some(level) = self.state.members()[seat].computer
            && let Some(field) = level.choose(duel.grid, &mut self.state.generator)
            && let Some(grid) = duel.grid.claim(field)
        {
            duel.grid = grid;
            self.events.push(Event::Claimed { seat, field });
        }
        self.state.game = Game::TicTacToe(duel);
        match duel.grid.outcome() {
            Some(Outcome::Won(mark)) => {
                duel.seat_of(mark).into_iter().for_each(|seat| self.state.end_with_winner(seat))
            }
            Some(Outcome::Draw) => {
                self.state.ending = Some(Ending::Draw);
                self.state.setup_mut().draws = self.state.draws().saturating_add(1);
            }
            None => {}
        }
        self.events.extend([Event::Show(View::Board), Event::Standing]);
    }

    pub(super) fn hint(&mut self) -> Result<(), Reason> {
        let duel = self.duel()?;
        self.next_seat()?;
        self.tell([Event::Show(View::Hint(prospects(duel.grid)))])
    }

    fn duel(&self) -> Result<Duel, Reason> {
        match self.state.game {
            Game::TicTacToe(duel) => Ok(duel),
            Game::Goose(_) => Err(Reason::TicTacToeOnly),
        }
    }
}
