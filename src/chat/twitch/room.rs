//! What the bot does in one channel.

use std::time::Duration;

use super::command::{TwitchCommand, TwitchIntent};
use super::login::Login;
use super::prefix::{DEFAULT_PREFIX, PREFIX_RULE, Prefixes, is_prefix};
use super::reply::{Kind, Line, TwitchVoice};
use crate::chat::people::{Directory, Lookup, Opponent};
use crate::chat::referee::{Expiry, Referee};
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::Request;
use crate::chat::store::{ChannelKey, StoreError};
use crate::gameplay::Account;
use crate::gameplay::COMPUTER;

const MODERATORS_ONLY: &str = "Only the broadcaster or a moderator is allowed to do that";

/// Someone who has typed a command.
#[derive(Clone)]
pub(super) struct Viewer {
    pub(super) person: Account,
    /// The broadcaster counts as one.
    pub(super) is_moderator: bool,
}

pub(super) struct Room {
    pub(super) channel: Login,
    /// The account that the bot runs on.
    pub(super) bot: Login,
    pub(super) lifetime: Duration,
}

pub(super) struct RoomState {
    pub(super) prefix: String,
    pub(super) expiry: Expiry,
}

impl RoomState {
    /// What the channel has to be told.
    pub(super) fn notice(&self) -> Option<Line> {
        let expired = || Line::new(Kind::Result, "Time is up: the game has expired, with no winner");
        (self.expiry == Expiry::JustExpired).then(expired)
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
    pub(super) fn expire_and_read(
        &self,
        referee: &mut Referee<'_>,
        prefixes: &dyn Prefixes,
    ) -> Result<RoomState, StoreError> {
        let chosen = prefixes.prefix(&self.key())?.filter(|prefix| is_prefix(prefix));
        let expiry = referee.expire(&self.key(), self.lifetime)?;
        Ok(RoomState { prefix: chosen.unwrap_or_else(|| DEFAULT_PREFIX.into()), expiry })
    }

    /// Carries out a command that has the channel's prefix. `viewers` need not know the computer's names.
    pub(super) fn answer(
        &self,
        referee: &mut Referee<'_>,
        prefixes: &mut dyn Prefixes,
        caller: &Viewer,
        command: &TwitchCommand,
        viewers: &dyn Directory<Login>,
    ) -> Result<Line, StoreError> {
        let voice = TwitchVoice { prefix: command.prefix.clone() };
        let tell = |kind, text: &str| voice.addressing(&caller.person, kind, text);
        let answer = match &command.intent {
            TwitchIntent::Play(Request::End) | TwitchIntent::SetPrefix(_) if !caller.is_moderator => {
                Ok(tell(Kind::Refusal, MODERATORS_ONLY))
            }
            TwitchIntent::Play(request) => referee
                .decide(&self.key(), &caller.person, request, &WithComputer { room: self, viewers })
                .map(|report| voice.reporting(&report)),
            TwitchIntent::Refused(refusal) => Err(refusal.clone()),
            TwitchIntent::Help => Ok(tell(Kind::Information, &voice.help())),
            TwitchIntent::SetPrefix(None) => Ok(tell(Kind::Refusal, PREFIX_RULE)),
            TwitchIntent::SetPrefix(Some(prefix)) => {
                prefixes.set_prefix(&self.key(), prefix)?;
                Ok(tell(Kind::Setting, &format!("The prefix is now {prefix} as in {prefix}help")))
            }
        };
        answer.or_else(|refusal| Ok(command.refused(caller, &refusal.unless_store_failed()?)))
    }
}

impl TwitchCommand {
    pub(super) fn refused(&self, caller: &Viewer, refusal: &ChatRefusal) -> Line {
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
