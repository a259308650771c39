//! Answers a slash command in time, however it has arrived.

use std::time::{Duration, Instant};

use rusqlite::Transaction;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{timeout, timeout_at};
use tracing::{debug, error};

use super::members::{Members, Workspace};
use super::signature::Receipt;
use crate::chat::audience::Audience;
use crate::chat::people::NotFound;
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::Request;
use crate::chat::service::{Access, Database, Lookups};
use crate::chat::slack::Call;
use crate::chat::slack::command::{Invitee, SlackIntent, quoted};
use crate::chat::slack::reply::{SlackReply, SlackVoice};
use crate::chat::store::{ChannelKey, StoreError};

// Slack waits 3 seconds from when it sent a command. These count from when that arrived.
const LOOK_UP_WITHIN: Duration = Duration::from_millis(1800);
const START_WITHIN: Duration = Duration::from_millis(2000);
pub(super) const ANSWER_WITHIN: Duration = Duration::from_millis(2700);

/// What Slack sends for a slash command, as a form or as JSON.
#[derive(Deserialize)]
pub(super) struct SlashCommand {
    command: String,
    text: Option<String>,
    user_id: String,
    channel_id: String,
    team_id: String,
    enterprise_id: Option<String>,
    api_app_id: Option<String>,
}

impl SlashCommand {
    fn call(&self) -> Call {
        // In an Enterprise Grid one channel can arrive under several teams.
        let organisation = self.enterprise_id.as_ref().filter(|id| !id.is_empty()).unwrap_or(&self.team_id);
        let text = self.text.as_deref().unwrap_or_default();
        Call::new(organisation, &self.channel_id, &self.user_id, &self.command, text)
    }
}

pub(super) struct Bot {
    pub(super) database: Database,
    pub(super) members: Members,
}

impl Bot {
    /// The message that answers `command`, which is carried out at most once for one `receipt`.
    pub(super) async fn answer(
        &self,
        command: &SlashCommand,
        receipt: Option<Receipt>,
        arrived: Instant,
    ) -> Value {
        let deadline = (arrived + ANSWER_WITHIN).into();
        let reply =
            timeout_at(deadline, self.carry_out(command, receipt, arrived)).await.unwrap_or_else(|_| {
                error!("the database did not answer in time");
                SlackReply::to_caller(
                    "The bot's database is slow, so that may or may not have happened. `/ttt status` tells",
                )
            });
        debug!(channel = command.channel_id, user = command.user_id, to = ?reply.audience, "answered");
        let response_type = match reply.audience {
            Audience::Channel => "in_channel",
            Audience::Caller => "ephemeral",
        };
        json!({ "response_type": response_type, "text": reply.text })
    }

    /// Whether a game can be read from the database in the time that a command has.
    pub(super) async fn is_healthy(&self) -> bool {
        let read = self
            .database
            .transact(Access::Read, None, |referee, _| referee.store.game(&ChannelKey(String::new())));
        matches!(timeout(START_WITHIN, read).await, Ok(Ok(_)))
    }

    async fn carry_out(
        &self,
        command: &SlashCommand,
        receipt: Option<Receipt>,
        arrived: Instant,
    ) -> SlackReply {
        let call = command.call();
        let (access, lookups) = match &call.intent {
            SlackIntent::Answered(reply) => return reply.clone(),
            SlackIntent::Board | SlackIntent::Play(Request::Show) => (Access::Read, Lookups::none()),
            SlackIntent::Play(Request::Start { invitees, .. }) => {
                let workspace = Workspace { team: &command.team_id, app: command.api_app_id.as_deref() };
                if let Some(refusal) = self.refusal_to_start(&call, invitees, workspace, receipt).await {
                    return refusal;
                }
                let deadline = (arrived + LOOK_UP_WITHIN).into();
                let find = |invitee| self.members.find(invitee, workspace, deadline);
                (Access::Write, Lookups::gather(invitees, find).await)
            }
            SlackIntent::Play(_) => (Access::Write, Lookups::none()),
        };
        let outcome =
            self.database.transact(access, Some(arrived + START_WITHIN), move |referee, transaction| {
                if let Some(refusal) = refusal_of_replay(receipt, transaction)? {
                    return Ok(refusal);
                }
                let reply = call.answer(referee, &lookups)?;
                if let (Some(receipt), Audience::Channel) = (receipt, reply.audience) {
                    receipt.keep(transaction, referee.clock.now())?;
                }
                Ok(reply)
            });
        outcome.await.unwrap_or_else(|error| SlackReply::refusing(&error.into()))
    }

    /// What can be said against a start before anyone is looked up. The whole team shares Slack's allowance.
    async fn refusal_to_start(
        &self,
        call: &Call,
        invitees: &[Invitee],
        workspace: Workspace<'_>,
        receipt: Option<Receipt>,
    ) -> Option<SlackReply> {
        let channel = call.channel.clone();
        let found = self.database.transact(Access::Read, None, move |referee, transaction| {
            Ok((refusal_of_replay(receipt, transaction)?, referee.store.game(&channel)?))
        });
        let refusal = match found.await {
            Err(error) => error.into(),
            Ok((Some(replay), _)) => return Some(replay),
            Ok((None, Some(_))) => self.refusal_in_mid_game(invitees, workspace),
            Ok((None, None)) if invitees.contains(&Invitee::Id(call.caller.id.clone())) => {
                ChatRefusal::Yourself
            }
            Ok((None, None)) => return None,
        };
        Some(SlackReply::refusing(&refusal))
    }

    /// A bare word may be a mistyped command rather than a name. Only a list that is at hand can tell.
    fn refusal_in_mid_game(&self, invitees: &[Invitee], workspace: Workspace<'_>) -> ChatRefusal {
        let [invitee @ Invitee::Word(word), ..] = invitees else { return ChatRefusal::GameRunning };
        match self.members.is_listed(word, workspace.team) {
            Some(true) => ChatRefusal::GameRunning,
            Some(false) => invitee.not_in_team().into(),
            None => {
                let running = ChatRefusal::GameRunning.sentence(&SlackVoice);
                NotFound(format!("I did not understand {} as a command. {running}", quoted(word))).into()
            }
        }
    }
}

fn refusal_of_replay(
    receipt: Option<Receipt>,
    transaction: &Transaction<'_>,
) -> Result<Option<SlackReply>, StoreError> {
    let is_replay = receipt.map_or(Ok(false), |receipt| receipt.is_kept(transaction))?;
    Ok(is_replay.then(|| SlackReply::to_caller("That request has already been carried out")))
}
