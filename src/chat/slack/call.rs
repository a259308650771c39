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
use crate::chat::store::{ChannelKey, Revision, StoreError};
use crate::gameplay::Account;

/// A redrawn message notifies nobody, so after a longer pause than this a click posts a new one.
const REDRAWN_WITHIN: Duration = Duration::from_secs(120);

/// A slash command or a click, understood, with who gave it and where.
#[derive(Clone)]
pub(super) struct Call {
    pub(super) channel: ChannelKey,
    pub(super) caller: Account,
    pub(super) intent: SlackIntent,
    /// For a click: what its button was drawn for.
    pub(super) clicked: Option<Revision>,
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
        self.call(SlackIntent::read(command, text), None)
    }

    /// `None` if no button of this bot has that `value`.
    pub(super) fn click(self, value: &str) -> Option<Call> {
        read_value(value).map(|(revision, request)| self.call(SlackIntent::Play(request), Some(revision)))
    }

    fn call(self, intent: SlackIntent, clicked: Option<Revision>) -> Call {
        let channel = ChannelKey(format!("slack/{}/{}", self.organisation, self.channel));
        Call { channel, caller: Account::known_as(self.user), intent, clicked }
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
        outcome.or_else(|refusal| Ok(SlackReply::refusing(&refusal.unless_store_failed()?)))
    }

    /// Refuses a click on a button of an earlier move or game. Returns whether its message may be redrawn.
    pub(super) fn check_button(&self, referee: &Referee<'_>) -> Result<bool, ChatRefusal> {
        let Some(clicked) = self.clicked else { return Ok(false) };
        let record = referee.store.channel(&self.channel)?;
        let is_recent = referee.clock.now().since(record.revised) <= REDRAWN_WITHIN;
        if record.revision == clicked { Ok(is_recent) } else { Err(ChatRefusal::OldButton) }
    }

    fn carry_out(
        &self,
        request: &Request<Invitee>,
        referee: &mut Referee<'_>,
        directory: &dyn Directory<Invitee>,
    ) -> Result<SlackReply, ChatRefusal> {
        let is_recent = self.check_button(referee)?;
        let decision = referee.decide(&self.channel, &self.caller, request, directory);
        let report = decision.map_err(|refusal| with_hint(request, refusal))?;
        let revision = referee.store.channel(&self.channel)?.revision;
        let mut reply = SlackReply::reporting(&report, self.intent == SlackIntent::Board, revision);
        // A seat that is taken puts nobody on turn, so there is nobody to notify.
        if is_recent || (self.clicked.is_some() && matches!(report, ChatReport::Offer(..))) {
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
