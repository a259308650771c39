//! Joining and leaving, by name or by a chat account.

use super::dispatch::Done;
use super::player::Seat;
use super::{Account, Ending, Event, Game, Gameplay, PlayerId, Reason, Refusal, Reply, Tally};
use crate::command::Numbers;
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

    fn give_seat(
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

    fn leave(&mut self, seat: usize) -> Done {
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

/// What a [`Command`](crate::Command) does for a name, for players who are known by an account.
impl Gameplay {
    /// The caller has checked that `account` has no seat yet.
    pub(crate) fn add_account(&mut self, account: Account) -> Result<Reply<'_>, Refusal> {
        self.change_or_refuse(|this| this.give_seat(name_of(&account)?, Some(account), None).map(drop))
    }

    pub(crate) fn move_seat(&mut self, seat: usize, numbers: Numbers) -> Result<Reply<'_>, Refusal> {
        self.change_or_refuse(|this| this.make_move(seat, numbers))
    }

    /// Throws for `seat`, and again for as long as that earns another throw.
    pub(crate) fn throw_turn_of(&mut self, seat: usize) -> Result<Reply<'_>, Refusal> {
        let throw_turn = |this: &mut Self| loop {
            let earlier = this.events.len();
            this.throw(seat, Numbers::default())?;
            if !this.events[earlier..].iter().any(|event| matches!(event, Event::ThrowsAgain { .. })) {
                return Ok(());
            }
        };
        self.change_or_refuse(throw_turn)
    }

    pub(crate) fn remove_seat(&mut self, seat: usize) -> Result<Reply<'_>, Refusal> {
        self.change_or_refuse(|this| this.leave(seat))
    }

    fn change_or_refuse(&mut self, command: impl FnOnce(&mut Self) -> Done) -> Result<Reply<'_>, Refusal> {
        let language = self.language;
        self.change(command).map_err(|reason| Refusal(reason, language))
    }

    /// Says whose `seat` is, or brings their handle up to date.
    pub(crate) fn set_account(&mut self, seat: usize, account: Account) -> Result<(), Refusal> {
        let name = name_of(&account).map_err(|reason| Refusal(reason, self.language))?;
        let colour = self.state.id(seat).colour();
        self.state.setup_mut().seats[seat].player = PlayerId::new(name, colour, Some(account));
        Ok(())
    }
}

/// A mention is made from the handle itself, so one that would not do for a name keeps nobody out.
fn name_of(account: &Account) -> Result<Name, Reason> {
    Name::new(&account.handle).or_else(|_| Name::new("Someone")).map_err(Reason::BadName)
}
