//! Carries out a slash command or a click.

use std::time::Duration;

use super::button::read_value;
use super::command::{Invitee, SlackIntent};
use super::reply::SlackReply;
use crate::chat::audience::Audience;
use crate::chat::people::Directory;
use crate::chat::referee::Referee;
use crate::chat::refusal::ChatRefusal;
use crate::chat::report::ChatReport;
use crate::chat::request::Request;
use crate::chat::store::{Channel, ChannelKey, Revision, StoreError};
use crate::gameplay::Account;

/// A redrawn message notifies nobody, so after a longer pause than this a click posts a new one.
const REDRAWN_WITHIN: Duration = Duration::from_secs(120);

/// A slash command or a click, understood, with who gave it and where.
#[derive(Clone)]
pub(super) struct Call {
    pub(super) channel: ChannelKey,
    pub(super) caller: Account,
    pub(super) intent: SlackIntent,
    /// What the reply says of words that are no part of the command.
    note: Option<String>,
    pub(super) click: Option<Click>,
}

#[derive(Clone, Copy)]
pub(super) struct Click {
    /// What its button was drawn for.
    revision: Revision,
    /// Who sees the message that has the button.
    seen_by: Audience,
}

/// Where a call comes from, and from whom.
#[derive(Clone, Copy)]
pub(super) struct CallOrigin<'a> {
    pub(super) organisation: &'a str,
    pub(super) channel: &'a str,
    pub(super) user: &'a str,
}

impl CallOrigin<'_> {
    pub(super) fn command(self, command: &str, text: &str) -> Call {
        let (intent, note) = SlackIntent::read(command, text);
        Call { note, ..self.call(intent) }
    }

    /// A click in a message that is `seen_by` the channel or the caller. `None` if no button of this bot has
    /// that `value`.
    pub(super) fn click(self, value: &str, seen_by: Audience) -> Option<Call> {
        let (revision, request) = read_value(value)?;
        Some(Call { click: Some(Click { revision, seen_by }), ..self.call(SlackIntent::Play(request)) })
    }

    fn call(self, intent: SlackIntent) -> Call {
        let channel = ChannelKey(format!("slack/{}/{}", self.organisation, self.channel));
        Call { channel, caller: Account::known_as(self.user), intent, note: None, click: None }
    }
}

impl Call {
    pub(super) fn answer(
        &self,
        referee: &mut Referee<'_>,
        directory: &dyn Directory<Invitee>,
    ) -> Result<SlackReply, StoreError> {
        let outcome = match &self.intent {
            SlackIntent::Answered(reply) => Ok(reply.clone()),
            SlackIntent::Play(request) => self.carry_out(request, referee, directory),
            SlackIntent::Board => self.carry_out(&Request::Show, referee, directory),
        };
        match outcome {
            Ok(reply) => Ok(self.with_note(reply)),
            Err(refusal) => Ok(SlackReply::refusing(&refusal.unless_store_failed()?)),
        }
    }

    pub(super) fn with_note(&self, mut reply: SlackReply) -> SlackReply {
        if let Some(note) = &self.note {
            reply.add_note(note);
        }
        reply
    }

    /// Refuses a click on a button of an earlier move or game.
    pub(super) fn check_button(&self, channel: &Channel<'_>) -> Result<(), ChatRefusal> {
        match self.click {
            Some(click) if click.revision != channel.record.revision => Err(ChatRefusal::OldButton),
            _ => Ok(()),
        }
    }

    fn carry_out(
        &self,
        request: &Request<Invitee>,
        referee: &mut Referee<'_>,
        directory: &dyn Directory<Invitee>,
    ) -> Result<SlackReply, ChatRefusal> {
        let mut channel = referee.channel(&self.channel)?;
        self.check_button(&channel)?;
        let pause = referee.clock.now().since(channel.record.revised);
        let decision = referee.decide(&mut channel, &self.caller, request, directory);
        let report = decision.map_err(|refusal| with_hint(request, refusal))?;
        let draws_track = self.intent == SlackIntent::Board;
        let mut reply = SlackReply::reporting(&report, draws_track, channel.record.revision);
        // A private message stays private when it is redrawn, and the channel has to see the change.
        let can_redraw = self.click.is_some_and(|click| click.seen_by != Audience::Caller);
        // A seat that is taken puts nobody on turn, so there is nobody to notify.
        let needs_to_notify = pause > REDRAWN_WITHIN && !matches!(report, ChatReport::Offer(..));
        if can_redraw && !needs_to_notify {
            reply.audience = Audience::ChannelInPlace;
        }
        Ok(reply)
    }
}

/// In a busy channel nobody is looked up, so a word that is close to a command may be a slip or a name.
fn with_hint(request: &Request<Invitee>, refusal: ChatRefusal) -> ChatRefusal {
    let Request::Invite { invitees, .. } = request else { return refusal };
    match invitees.first() {
        Some(word @ Invitee::Word(_, Some(_))) if refusal.is_channel_busy() => word.in_doubt(refusal),
        _ => refusal,
    }
}
