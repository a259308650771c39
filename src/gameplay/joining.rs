//! Joining, leaving, and changing a name.

use super::dispatch::Done;
use super::player::Seat;
use super::quiz::Open;
use super::{Account, Ending, Event, Gameplay, InPlay, PlayerId, Reason, Tally};
use crate::goose::MAX_PLAYERS;
use crate::grid::Level;
use crate::text::{Name, excerpt, is_blank};

/// What a command calls the computer, which plays under that name in English.
pub(crate) const COMPUTER: &str = "Computer";

impl Gameplay {
    pub(super) fn add_player(&mut self, name: &str, quoted: bool) -> Done {
        if !quoted && name.contains(',') {
            let names =
                name.split(',').map(|part| part.trim_matches(is_blank)).filter(|part| !part.is_empty());
            return Err(Reason::CommaInName(names.take(MAX_PLAYERS).map(excerpt).collect()));
        }
        self.admit(name, None).map(drop)
    }

    pub(super) fn add_computer(&mut self, level: Level) -> Done {
        self.admit_computer(level).map(drop)
    }

    pub(super) fn admit_computer(&mut self, level: Level) -> Result<usize, Reason> {
        match self.state.computer() {
            Some(seated) => Err(Reason::DuplicatePlayer(seated.id().clone())),
            None => self.admit(self.language.computer_name(), Some(level)),
        }
    }

    pub(super) fn set_level(&mut self, level: Level) -> Done {
        let seat = self.state.computer().ok_or(Reason::NoComputer)?.seat;
        self.state.setup_mut().seats[seat].computer = Some(level);
        self.tell(Event::LevelChanged { player: self.state.id(seat), level });
        Ok(())
    }

    /// Seats a player who is known by name, and returns their seat.
    pub(super) fn admit(&mut self, name: &str, computer: Option<Level>) -> Result<usize, Reason> {
        self.give_seat(self.free_name(name, None)?, None, computer)
    }

    /// `typed` as a name, if no seat but `own` has it.
    fn free_name(&self, typed: &str, own: Option<usize>) -> Result<Name, Reason> {
        let name = Name::new(typed).map_err(Reason::BadName)?;
        match self.state.find(name.as_str()) {
            Some(twin) if Some(twin.seat) != own && twin.id().account().is_none() => {
                Err(Reason::DuplicatePlayer(twin.id().clone()))
            }
            _ => Ok(name),
        }
    }

    pub(super) fn rename(&mut self, name: &str, to: &str) -> Done {
        let seat = self.state.seat_of(name)?;
        if self.state.player(seat).level().is_some() {
            return Err(Reason::ComputerKeepsItsName);
        }
        let was = self.state.id(seat);
        let player = PlayerId::new(self.free_name(to, Some(seat))?, was.colour(), was.account().cloned());
        match self.state.winner() {
            Some(winner) if *winner == was => self.state.ending = Some(Ending::Won(player.clone())),
            // A save knows a winner who has left by name alone.
            Some(winner) if winner.checked_name().is_same_but_for_case(player.checked_name()) => {
                return Err(Reason::DuplicatePlayer(winner.clone()));
            }
            _ => {}
        }
        let setup = self.state.setup_mut();
        setup.seats[seat].player = player.clone();
        if let Some(Open::Move(waiting)) = &mut setup.quiz.open
            && waiting.player == was
        {
            waiting.player = player.clone();
        }
        self.tell(Event::Renamed { player, was: was.name().into() });
        Ok(())
    }

    pub(super) fn give_seat(
        &mut self,
        name: Name,
        account: Option<Account>,
        computer: Option<Level>,
    ) -> Result<usize, Reason> {
        // There are as many colours as seats.
        let is_free = |colour: &u8| self.players().all(|player| player.id().colour() != *colour);
        let colour = (0..MAX_PLAYERS as u8).find(is_free).ok_or(Reason::TooManyPlayers)?;
        let player = PlayerId::new(name, colour, account);
        let seat = self.state.setup.seats.len();
        let mark = if self.is_over() { None } else { self.state.free_mark() };
        self.state.setup_mut().seats.push(Seat {
            player: player.clone(),
            computer,
            wins: 0,
            tally: Tally::default(),
        });
        match (&mut self.state.in_play, mark) {
            (InPlay::Race(position), _) => position.join(&self.state.setup.board.board),
            (InPlay::Grid(game), Some(mark)) => game.seats[mark as usize] = Some(seat),
            (InPlay::Grid(_), None) => {}
        }
        // A winner who had left may come back.
        if self
            .state
            .winner()
            .is_some_and(|winner| winner.checked_name().is_same_but_for_case(player.checked_name()))
        {
            self.state.ending = Some(Ending::Won(player.clone()));
        }
        self.tell(Event::Joined { player, mark });
        // A newcomer ends a stalemate, and with it the trapped player's right to throw.
        self.settle_turn();
        Ok(seat)
    }

    pub(super) fn remove_player(&mut self, name: Option<&str>) -> Done {
        self.leave(name.map_or_else(|| self.state.next_seat(), |name| self.state.seat_of(name))?)
    }

    pub(super) fn leave(&mut self, seat: usize) -> Done {
        let player = self.state.setup_mut().seats.remove(seat).player;
        self.state.setup_mut().quiz.forget_seat(seat);
        if self.state.winner() == Some(&player) {
            self.state.ending = Some(Ending::Won(PlayerId::unseated(player.checked_name().clone())));
        }
        self.tell(Event::Left { player });
        match self.state.in_play {
            InPlay::Race(_) => self.leave_race(seat),
            InPlay::Grid(game) => self.leave_grid(game, seat),
        }
        Ok(())
    }
}
