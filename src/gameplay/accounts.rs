//! What a command does for a name, for chat players, who are known by an account.

use super::dispatch::Done;
use super::{Account, Event, Gameplay, NoHost, Player, PlayerId, Reason, Refusal, Reply, State};
use crate::command::Numbers;
use crate::text::Name;

impl State {
    pub(crate) fn find_account(&self, account: &Account) -> Option<Player<'_>> {
        self.players().find(|player| player.id().account() == Some(account))
    }
}

impl Gameplay {
    /// The caller has checked that `account` has no seat yet.
    pub(crate) fn add_account(&mut self, account: Account) -> Result<Reply<'_>, Refusal> {
        self.change_or_refuse(|this| this.give_seat(name_of(&account)?, Some(account), None).map(drop))
    }

    pub(crate) fn move_seat(&mut self, seat: usize, numbers: Numbers) -> Result<Reply<'_>, Refusal> {
        self.change_or_refuse(|this| this.make_move(&mut NoHost, seat, numbers))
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
