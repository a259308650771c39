//! What the bot does in one channel.

use std::time::Duration;

use super::command::{TwitchCommand, TwitchIntent};
use super::login::Login;
use super::prefix::{DEFAULT_PREFIX, PREFIX_RULE, Prefixes, is_prefix};
use super::reply::{Kind, Line, TwitchVoice};
use crate::chat::lineup::Choice;
use crate::chat::people::{Directory, Lookup, Opponent};
use crate::chat::referee::{Expiry, Referee};
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::{ChatMove, Request, hint_for};
use crate::chat::store::{ChannelKey, StoreError};
use crate::gameplay::{Account, COMPUTER};
use crate::text::read_number;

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
        let text = match self.expiry {
            Expiry::GameExpired => "Time is up: the game has expired, with no winner",
            Expiry::OfferLapsed => "Time is up: the offer of a game has lapsed",
            Expiry::Nothing | Expiry::Due(_) => return None,
        };
        Some(Line::new(Kind::Result, text))
    }
}

impl Room {
    pub(super) fn key(&self) -> ChannelKey {
        ChannelKey(format!("twitch/{}", self.channel))
    }

    /// On the broadcaster's own account the bot's name means the broadcaster.
    pub(super) fn means_computer(&self, name: &Login) -> bool {
        name.as_str().eq_ignore_ascii_case(COMPUTER) || (*name == self.bot && self.bot != self.channel)
    }

    /// Deletes the game or the offer if its time is up, and says how the channel stands then.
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
    ) -> Result<Vec<Line>, StoreError> {
        let voice = TwitchVoice { prefix: command.prefix.clone() };
        let tell = |kind, text: &str| vec![voice.addressing(&caller.person, kind, text)];
        let directory = WithComputer { room: self, viewers };
        let claim = self.claim_in(command, referee, caller)?;
        let key = self.key();
        let mut channel = referee.channel(&key)?;
        let was_offered = channel.record.lineup.as_ref().is_some_and(|lineup| lineup.was_offered);
        let mut decide = |request| {
            referee
                .decide(&mut channel, &caller.person, request, &directory)
                .map(|report| voice.reporting(&report))
        };
        let answer = match &command.intent {
            TwitchIntent::Play(Request::End) | TwitchIntent::SetPrefix(_) if !caller.is_moderator => {
                return Ok(tell(Kind::Refusal, MODERATORS_ONLY));
            }
            TwitchIntent::Play(request) => decide(claim.as_ref().unwrap_or(request))
                .map_err(|refusal| command.in_doubt(refusal, &directory)),
            TwitchIntent::PlayIfMeant(request) => match decide(request) {
                // The bot has told the channel to type this, so it is meant for no other.
                Err(ChatRefusal::GameRunning) if *request == Request::Join && was_offered => {
                    let has_seat = referee.is_playing(&key, &caller.person)?;
                    Err(if has_seat { ChatRefusal::AlreadySeated } else { ChatRefusal::NoSeatLeft })
                }
                Err(refusal) if has_nothing_to_apply_to(&refusal) => Ok(Vec::new()),
                answer => answer,
            },
            TwitchIntent::Refused(refusal) => Err(refusal.clone()),
            TwitchIntent::Help => Ok(tell(Kind::Information, &voice.help())),
            TwitchIntent::SetPrefix(None) => return Ok(tell(Kind::Refusal, PREFIX_RULE)),
            TwitchIntent::SetPrefix(Some(prefix)) => {
                prefixes.set_prefix(&key, prefix)?;
                Ok(tell(Kind::Setting, &format!("The prefix is now {prefix} as in {prefix}help")))
            }
        };
        match answer {
            Ok(mut lines) => {
                voice.note_ignored(&mut lines, &caller.person, command.ignored_words);
                Ok(lines)
            }
            Err(refusal) => Ok(vec![command.refused(caller, &refusal.unless_store_failed()?)]),
        }
    }

    /// From a player, `#ttt 5` is `#tic 5`. From anyone else it names the account `5`.
    fn claim_in(
        &self,
        command: &TwitchCommand,
        referee: &Referee<'_>,
        caller: &Viewer,
    ) -> Result<Option<Request<Login>>, StoreError> {
        let Some((Choice::TicTacToe(None), word)) = command.bare_word() else { return Ok(None) };
        let Some(field) = read_number(word.as_str()) else { return Ok(None) };
        Ok(referee
            .is_playing(&self.key(), &caller.person)?
            .then_some(Request::Move(ChatMove::Claim(Some(field)))))
    }
}

/// Whether `refusal` says that there is no offer to join or to start, or no game of Goose to skip in.
fn has_nothing_to_apply_to(refusal: &ChatRefusal) -> bool {
    refusal.is_channel_busy()
        || matches!(refusal, ChatRefusal::NoOffer | ChatRefusal::NoGame | ChatRefusal::OtherGame(_))
}

impl TwitchCommand {
    /// `refusal`, with the command that was perhaps meant by a word that has not served as a name.
    fn in_doubt(&self, refusal: ChatRefusal, directory: &dyn Directory<Login>) -> ChatRefusal {
        let Some((game, word)) = self.bare_word() else { return refusal };
        let is_unknown = matches!(refusal, ChatRefusal::NotFound(_)) && directory.find(word).is_err();
        if !is_unknown && !refusal.is_channel_busy() {
            return refusal;
        }
        match hint_for(game.kind(), word.as_str()) {
            None => refusal,
            hint => ChatRefusal::NotACommand { shown: "that".into(), hint, as_name: Box::new(refusal) },
        }
    }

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
