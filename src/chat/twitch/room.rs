//! What the bot does in one channel.

use std::time::Duration;

use super::command::{Command, DEFAULT_PREFIX, Intent, PREFIX_RULE, is_prefix};
use super::login::Login;
use super::reply::{Kind, Line, TwitchVoice};
use crate::chat::people::{Caller, Directory, Lookup, Opponent};
use crate::chat::referee::{Life, Referee};
use crate::chat::refusal::Refusal;
use crate::chat::store::{ChannelKey, StoreError};
use crate::gameplay::COMPUTER;

pub(super) struct Room {
    pub(super) channel: Login,
    /// The account that the bot runs on.
    pub(super) bot: Login,
    pub(super) lifetime: Duration,
}

pub(super) struct Review {
    pub(super) prefix: String,
    pub(super) life: Life,
}

impl Review {
    /// What the channel has to be told.
    pub(super) fn notice(&self) -> Option<Line> {
        let expired = || Line::new(Kind::Result, "Time is up: the game has expired, with no winner");
        (self.life == Life::JustExpired).then(expired)
    }
}

impl Room {
    fn key(&self) -> ChannelKey {
        ChannelKey(format!("twitch/{}", self.channel))
    }

    /// On the broadcaster's own account the bot's name means the broadcaster.
    pub(super) fn means_computer(&self, name: &Login) -> bool {
        name.as_str().eq_ignore_ascii_case(COMPUTER) || (*name == self.bot && self.bot != self.channel)
    }

    /// Deletes the game if its time is up, and says how the channel stands then.
    pub(super) fn review(&self, referee: &mut Referee<'_>) -> Result<Review, StoreError> {
        let chosen = referee.store.prefix(&self.key())?.filter(|prefix| is_prefix(prefix));
        let life = referee.expire(&self.key(), self.lifetime)?;
        Ok(Review { prefix: chosen.unwrap_or_else(|| DEFAULT_PREFIX.into()), life })
    }

    /// Carries out a command that has the channel's prefix. `viewers` need not know the computer's names.
    pub(super) fn answer(
        &self,
        referee: &mut Referee<'_>,
        caller: &Caller,
        command: &Command,
        viewers: &dyn Directory<Login>,
    ) -> Result<Line, StoreError> {
        let voice = TwitchVoice { prefix: command.prefix.clone() };
        let tell = |kind, text: &str| voice.addressing(&caller.person, kind, text);
        let answer = match &command.intent {
            Intent::Play(request) => referee
                .decide(&self.key(), caller, request, &WithComputer { room: self, viewers })
                .map(|report| voice.reporting(&report)),
            Intent::Refused(refusal) => Err(refusal.clone()),
            Intent::Help => Ok(tell(Kind::Information, &voice.help())),
            Intent::SetPrefix(_) if !caller.is_manager => Err(Refusal::NotAManager),
            Intent::SetPrefix(None) => Ok(tell(Kind::Refusal, PREFIX_RULE)),
            Intent::SetPrefix(Some(prefix)) => {
                referee.store.set_prefix(&self.key(), prefix)?;
                Ok(tell(Kind::Setting, &format!("The prefix is now {prefix} as in {prefix}help")))
            }
        };
        answer.or_else(|refusal| Ok(command.refused(caller, &refusal.unless_store_failed()?)))
    }
}

impl Command {
    pub(super) fn refused(&self, caller: &Caller, refusal: &Refusal) -> Line {
        let voice = TwitchVoice { prefix: self.prefix.clone() };
        voice.addressing(&caller.person, Kind::Refusal, &refusal.sentence(&voice))
    }
}

struct WithComputer<'a> {
    room: &'a Room,
    viewers: &'a dyn Directory<Login>,
}

impl Directory<Login> for WithComputer<'_> {
    fn find(&self, name: &Login) -> Lookup {
        if self.room.means_computer(name) { Ok(Opponent::Computer) } else { self.viewers.find(name) }
    }
}
