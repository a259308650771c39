//! The commands of a game on a grid: who has which mark, and who may move where.

mod looking_back;
#[cfg(test)]
mod tests;
mod thinking;

use super::dispatch::Done;
use super::{COMPUTER, Ending, Event, Gameplay, Host, InPlay, PlayerId, Reason, State};
use crate::command::{Family, GameKind};
use crate::grid::{Field, Grid, Level, Mark, Outcome};

/// A game between two of the players at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GridGame {
    pub(crate) kind: GameKind,
    pub(crate) grid: Grid,
    /// The seats of X and of O.
    pub(super) seats: [Option<usize>; 2],
}

impl GridGame {
    pub(super) fn seat_of(&self, mark: Mark) -> Option<usize> {
        self.seats[mark as usize]
    }

    pub(super) fn mark_of(&self, seat: usize) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.seat_of(mark) == Some(seat))
    }

    pub(super) fn free_mark(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.seat_of(mark).is_none())
    }

    /// Nobody is on turn until both marks have a player.
    pub(super) fn seat_on_turn(&self) -> Option<usize> {
        if self.free_mark().is_some() { None } else { self.seat_of(self.grid.turn()) }
    }
}

impl State {
    /// The field that the move of that number would take, unless the rules forbid it.
    fn free_field(&self, grid: Grid, number: i32) -> Result<Field, Reason> {
        let field = grid.aimed_at(number).ok_or(Reason::BadField(grid.rules()))?;
        match grid.mark_on(field).and_then(|mark| self.player_with(mark)) {
            None => Ok(field),
            Some(_) if grid.rules().gravity => Err(Reason::ColumnFull(grid.number_of(field))),
            Some(_) if grid.vanishes_now() == Some(field) => Err(Reason::FieldNotYetFree(field)),
            Some(owner) => Err(Reason::FieldTaken { field, by: owner.id().clone() }),
        }
    }
}

impl Gameplay {
    pub(super) fn new_on_grid(&mut self, kind: GameKind, x: Option<&str>, o: Option<&str>) -> Done {
        // The game that is being left must not offer its free mark to a newcomer.
        self.state.ending = Some(Ending::Stopped);
        let newcomers = self.state.setup.seats.len()..;
        let x = x.map(|name| self.find_or_admit(name)).transpose()?;
        let o = o.map(|name| self.find_or_admit(name)).transpose()?;
        match x {
            Some(seat) if x == o && newcomers.contains(&seat) => {
                Err(Reason::AgainstYourself(PlayerId::unseated(self.state.id(seat).checked_name().clone())))
            }
            Some(seat) if x == o => Err(Reason::AgainstYourself(self.state.id(seat))),
            _ => self.begin_grid(kind, [x, o]),
        }
    }

    pub(super) fn grid_rematch(&mut self, last: GridGame) -> Done {
        self.begin_grid(last.kind, [last.seat_of(Mark::O), last.seat_of(Mark::X)])
    }

    fn find_or_admit(&mut self, name: &str) -> Result<usize, Reason> {
        match self.state.seat_of(name) {
            Ok(seat) => Ok(seat),
            Err(_) if name.eq_ignore_ascii_case(COMPUTER) => self.admit_computer(Level::default()),
            Err(_) => self.admit(name, None),
        }
    }

    /// Starts a game, giving the marks that are not `chosen` to the first players who have none.
    fn begin_grid(&mut self, kind: GameKind, chosen: [Option<usize>; 2]) -> Done {
        let Family::Grid(rules) = kind.family() else { return Err(Reason::GridOnly) };
        let mut others = (0..self.state.setup.seats.len()).filter(|&seat| !chosen.contains(&Some(seat)));
        let seats = chosen.map(|seat| seat.or_else(|| others.next()));
        self.begin(InPlay::Grid(GridGame { kind, grid: Grid::empty(rules), seats }));
        let [x, o] = seats.map(|seat| seat.map(|seat| self.state.id(seat)));
        self.tell(Event::TicTacToeBegan { game: kind, x, o });
        Ok(())
    }

    /// The player has already left `seat`. If they had a mark, the other one wins.
    pub(super) fn leave_grid(&mut self, mut game: GridGame, seat: usize) {
        let gave_up = if self.is_over() { None } else { game.mark_of(seat) };
        let moved_up = |other: usize| (other != seat).then(|| other - usize::from(other > seat));
        game.seats = game.seats.map(|other| other.and_then(moved_up));
        self.state.in_play = InPlay::Grid(game);
        if let Some(winner) = gave_up.and_then(|mark| game.seat_of(mark.other())) {
            self.end(Ending::Won(self.state.id(winner)));
        }
    }

    /// Claims a field for `seat`, or for whoever is on turn, and lets the computer reply.
    pub(super) fn claim(&mut self, host: &mut dyn Host, seat: Option<usize>, typed: Option<i32>) -> Done {
        let game = *self.state.grid_game().ok_or(Reason::GridOnly)?;
        let on_turn = self.state.mover()?;
        if let Some(seat) = seat.filter(|&seat| seat != on_turn) {
            let player = self.state.id(seat);
            return Err(match game.mark_of(seat) {
                Some(_) => Reason::NotYourTurn { player, on_turn: self.state.id(on_turn) },
                None => Reason::NotInGame(player),
            });
        }
        let field = self.state.free_field(game.grid, typed.ok_or(Reason::NoField(game.grid.rules()))?)?;
        self.mark_field(game, on_turn, field);
        self.let_computer_claim(host)
    }

    /// `seat` is on turn, and `field` is free.
    fn mark_field(&mut self, game: GridGame, seat: usize, field: Field) {
        let grid = game.grid.after(field);
        self.state.in_play = InPlay::Grid(GridGame { grid, ..game });
        self.tell(Event::Claimed {
            player: self.state.id(seat),
            field,
            mark: game.grid.turn(),
            column: grid.rules().gravity.then(|| grid.number_of(field)),
            vanished: game.grid.vanishes_now(),
        });
        match grid.outcome() {
            Some(Outcome::Won(mark)) => {
                self.end(Ending::Won(self.state.id(game.seat_of(mark).unwrap_or(seat))))
            }
            Some(Outcome::Draw) => self.end(Ending::Draw),
            None => {}
        }
    }
}
