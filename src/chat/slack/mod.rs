//! The Slack bot: the slash commands `/ttt` and `/goose`.

mod command;
mod dry_run;
mod reply;
#[cfg(feature = "slack")]
pub(crate) mod service;

pub(crate) use dry_run::DRY_RUN;

use super::people::Directory;
use super::referee::Referee;
use super::request::Request;
use super::store::{ChannelKey, StoreError};
use crate::gameplay::Account;
use command::{Invitee, SlackIntent};
use reply::SlackReply;

/// A slash command, understood, with who gave it and where.
struct Call {
    channel: ChannelKey,
    caller: Account,
    intent: SlackIntent,
}

impl Call {
    fn new(organisation: &str, channel: &str, user: &str, command: &str, text: &str) -> Self {
        Self {
            channel: ChannelKey(format!("slack/{organisation}/{channel}")),
            caller: Account::known_as(user),
            intent: SlackIntent::read(command, text),
        }
    }

    fn answer(
        &self,
        referee: &mut Referee<'_>,
        directory: &dyn Directory<Invitee>,
    ) -> Result<SlackReply, StoreError> {
        let (request, draws_track) = match &self.intent {
            SlackIntent::Answered(reply) => return Ok(reply.clone()),
            SlackIntent::Play(request) => (request, false),
            SlackIntent::Board => (&Request::Show, true),
        };
        // A word that names nobody is most likely a mistyped command, also while a game is running.
        if let Request::Start { invitees, .. } = request
            && let [word @ Invitee::Word(_), ..] = &invitees[..]
            && let Err(not_found) = directory.find(word)
        {
            return Ok(SlackReply::refusing(&not_found.into()));
        }
        Ok(match referee.decide(&self.channel, &self.caller, request, directory) {
            Ok(report) => SlackReply::reporting(&report, draws_track),
            Err(refusal) => SlackReply::refusing(&refusal.unless_store_failed()?),
        })
    }
}
