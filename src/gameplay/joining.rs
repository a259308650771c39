//! Joining and leaving.

use super::dispatch::Done;
use super::player::Seat;
use super::{Account, Ending, Event, Game, Gameplay, PlayerId, Reason, Tally};
use crate::goose::MAX_PLAYERS;
use crate::text::{Name, excerpt, is_blank};
use crate::tictactoe::Level;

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
        let name = Name::new(name).map_err(Reason::BadName)?;
        match self.state.find(name.as_str()).filter(|twin| twin.id().account().is_none()) {
            Some(twin) => Err(Reason::DuplicatePlayer(twin.id().clone())),
            None => self.give_seat(name, None, computer),
        }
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
        match (&mut self.state.game, mark) {
            (Game::Goose(position), _) => position.join(&self.state.setup.board.board),
            (Game::TicTacToe(game), Some(mark)) => game.seats[mark as usize] = Some(seat),
            (Game::TicTacToe(_), None) => {}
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
        Ok(seat)
    }

    pub(super) fn remove_player(&mut self, name: Option<&str>) -> Done {
        self.leave(name.map_or_else(|| self.state.next_seat(), |name| self.state.seat_of(name))?)
    }

    pub(super) fn leave(&mut self, seat: usize) -> Done {
        let player = self.state.setup_mut().seats.remove(seat).player;
        if self.state.winner() == Some(&player) {
            self.state.ending = Some(Ending::Won(PlayerId::unseated(player.checked_name().clone())));
        }
        self.tell(Event::Left { player });
        match self.state.game {
            Game::Goose(_) => self.leave_goose(seat),
            Game::TicTacToe(game) => self.leave_tictactoe(game, seat),
        }
        Ok(())
    }
}
