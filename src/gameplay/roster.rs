//! Joining and leaving.

use super::{Event, Game, Gameplay, Member, Reason};
use crate::goose::MAX_PLAYERS;
use crate::text::{Name, excerpt, is_blank};
use crate::tictactoe::Level;

/// The name that the computer plays under.
pub(crate) const COMPUTER: &str = "Computer";

impl Gameplay {
    pub(super) fn add_player(&mut self, name: &str, quoted: bool) -> Result<(), Reason> {
        if !quoted && name.contains(',') {
            let names =
                name.split(',').map(|part| part.trim_matches(is_blank)).filter(|part| !part.is_empty());
            return Err(Reason::CommaInName(names.take(MAX_PLAYERS).map(excerpt).collect()));
        }
        let seat = self.admit(name, None)?;
        self.announce_arrival(seat);
        Ok(())
    }

    pub(super) fn add_computer(&mut self, level: Level) -> Result<(), Reason> {
        let seat = self.admit(COMPUTER, Some(level))?;
        self.announce_arrival(seat);
        Ok(())
    }

    /// Adds a member, and returns their seat.
    pub(super) fn admit(&mut self, name: &str, computer: Option<Level>) -> Result<usize, Reason> {
        let name = Name::new(name).map_err(Reason::BadName)?;
        let members = self.state.members();
        if let Some(member) = members.iter().find(|member| member.name == name) {
            return Err(Reason::DuplicatePlayer(member.name.clone()));
        }
        // There are as many colours as seats.
        let colour = (0..MAX_PLAYERS as u8)
            .find(|&colour| members.iter().all(|member| member.colour != colour))
            .ok_or(Reason::TooManyPlayers)?;
        let seat = members.len();
        self.state.setup_mut().members.push(Member { name, colour, computer, wins: 0 });
        if let Game::Goose(position) = &mut self.state.game {
            position.join();
        }
        Ok(seat)
    }

    fn announce_arrival(&mut self, seat: usize) {
        self.events.push(Event::Joined);
        self.offer_empty_seat(seat);
    }

    pub(super) fn remove_player(&mut self, name: Option<&str>) -> Result<(), Reason> {
        let seat = match name {
            Some(name) => self.state.seat_of(name)?,
            None => self.next_seat()?,
        };
        let Member { name, colour, .. } = self.state.setup_mut().members.remove(seat);
        self.events.push(Event::Left { name, colour });
        match self.state.game {
            Game::Goose(_) => self.leave_race(seat),
            Game::TicTacToe(duel) => self.leave_duel(duel, seat),
        }
        Ok(())
    }

    /// Who is meant by a command that names nobody.
    pub(super) fn next_seat(&self) -> Result<usize, Reason> {
        self.state.ensure_not_over()?;
        self.state.next_seat().ok_or_else(|| match self.state.game {
            Game::TicTacToe(duel) => duel.empty_seat().map_or(Reason::NoPlayers, Reason::SeatEmpty),
            Game::Goose(_) => Reason::NoPlayers,
        })
    }
}
