//! What the bot does in one channel.

use std::time::Duration;

use super::command::TwitchCommand;
use super::login::Login;
use super::prefix::{Prefix, is_prefix};
use super::reply::{Kind, Line, note_ignored, reporting};
use crate::chat::findings::{Findings, Halt};
use crate::chat::lineup::Choice;
use crate::chat::people::Invitee;
use crate::chat::referee::{Expiry, Referee};
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::{ChatMove, Request};
use crate::chat::store::StoreError;
use crate::chat::voice::Voice;
use crate::gameplay::Account;
use crate::text::{Language, read_number};
use crate::words::messages::chat;

/// A command, and who has typed it.
#[derive(Clone)]
pub(super) struct ReceivedCommand {
    pub(super) caller: Account,
    /// The broadcaster counts as one.
    pub(super) is_moderator: bool,
    pub(super) command: TwitchCommand,
}

impl ReceivedCommand {
    pub(super) fn refused(&self, refusal: &ChatRefusal, language: Language) -> Line {
        let voice = Voice { markup: &self.command.prefix, language };
        Line::to(&self.caller, Kind::Refusal, &self.command.reading.refused(refusal, voice))
    }
}

pub(super) struct Room {
    pub(super) channel: Login,
    /// The account that the bot runs on.
    pub(super) bot: Login,
    pub(super) lifetime: Duration,
}

pub(super) struct RoomState {
    pub(super) prefix: Prefix,
    pub(super) expiry: Expiry,
}

impl RoomState {
    /// What the channel has to be told.
    pub(super) fn notice(&self, language: Language) -> Option<Line> {
        let text = match self.expiry {
            Expiry::GameExpired => language.text(&chat::GameExpired),
            Expiry::OfferLapsed => language.text(&chat::OfferLapsed),
            Expiry::Nothing | Expiry::Due(_) => return None,
        };
        Some(Line::new(Kind::Result, &text))
    }
}

impl Room {
    /// Deletes the game or the offer if its time is up, and says how the channel stands then.
    pub(super) fn expire_and_read(&self, referee: &mut Referee<'_>) -> Result<RoomState, StoreError> {
        let prefix = referee.prefix()?.filter(|prefix| is_prefix(prefix)).map(Prefix).unwrap_or_default();
        Ok(RoomState { prefix, expiry: referee.expire(self.lifetime)? })
    }

    /// Carries out a command that has the channel's prefix.
    pub(super) fn answer(
        &self,
        referee: &mut Referee<'_>,
        received: &ReceivedCommand,
        findings: &Findings,
    ) -> Result<Vec<Line>, Halt> {
        let ReceivedCommand { caller, command, .. } = received;
        let request = self.as_meant(received, referee)?;
        let was_offered = referee.record.lineup.as_ref().is_some_and(|lineup| lineup.was_offered);
        let report = match referee.decide(caller, &request, findings) {
            Err(Halt::Refused(refusal)) if command.may_be_for_others => match (request, refusal) {
                // The bot has told the channel to type this, so it is meant for no other.
                (Request::Join { .. }, ChatRefusal::GameRunning) if was_offered => {
                    let has_seat = referee.is_playing(caller);
                    return Err(
                        if has_seat { ChatRefusal::AlreadySeated } else { ChatRefusal::NoSeatLeft }.into()
                    );
                }
                (_, refusal) if has_nothing_to_apply_to(&refusal) => return Ok(Vec::new()),
                (_, refusal) => return Err(refusal.into()),
            },
            decision => decision?,
        };
        let voice = Voice { markup: &command.prefix, language: referee.options.language };
        let mut lines = reporting(&report, caller, voice);
        note_ignored(&mut lines, caller, command.reading.ignored.len(), voice);
        Ok(lines)
    }

    /// What the command asks for in this channel, if its caller may.
    fn as_meant(&self, received: &ReceivedCommand, referee: &Referee<'_>) -> Result<Request, ChatRefusal> {
        match received.command.reading.request.clone()? {
            Request::End | Request::SetPrefix(_) if !received.is_moderator => {
                Err(ChatRefusal::ModeratorsOnly)
            }
            Request::SetPrefix(prefix) if !is_prefix(&prefix) => Err(ChatRefusal::BadPrefix),
            // From a player, `#ttt 5` is `#tic 5`. From anyone else it names the account `5`.
            Request::Invite { game: Choice::Grid(_, None), ref invitees }
                if let [Invitee::Word(word)] = &invitees[..]
                    && let Some(number) = read_number(word)
                    && referee.is_playing(&received.caller) =>
            {
                Ok(Request::Move(ChatMove::Claim(Some(number))))
            }
            // On the broadcaster's own account the bot's name means the broadcaster.
            Request::Invite { game, mut invitees } if self.bot != self.channel => {
                for invitee in invitees.iter_mut().filter(|invitee| invitee.name() == self.bot.as_str()) {
                    *invitee = Invitee::Computer;
                }
                Ok(Request::Invite { game, invitees })
            }
            request => Ok(request),
        }
    }
}

/// Whether `refusal` says that there is no offer to join or to start, or no race to skip in.
fn has_nothing_to_apply_to(refusal: &ChatRefusal) -> bool {
    refusal.is_channel_busy()
        || matches!(refusal, ChatRefusal::NoOffer | ChatRefusal::NoGame | ChatRefusal::OtherGame(_))
}
