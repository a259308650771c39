//! `goose_game slack`: takes slash commands over HTTP or Socket Mode, and answers them in time.

mod api;
mod http;
mod manifest;
mod members;
mod signature;
mod socket;
mod user;
mod user_list;

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout_at;
use tracing::{debug, error};

pub(crate) use manifest::manifest;

use super::Call;
use super::command::SlackIntent;
use super::reply::SlackReply;
use crate::chat::audience::Audience;
use crate::chat::request::Request;
use crate::chat::service::{self, Access, Api, BaseUrl, Database, Fatal, GameSettings, Lookups, Secret};
use api::SlackApi;
use members::{Members, Workspace};
use signature::Receipt;

// Slack waits 3 seconds from when it sent a command. These count from when that arrived.
const LOOK_UP_WITHIN: Duration = Duration::from_millis(1800);
const START_WITHIN: Duration = Duration::from_millis(2000);
const ANSWER_WITHIN: Duration = Duration::from_millis(2700);

pub(crate) struct SlackSettings {
    pub(crate) games: GameSettings,
    pub(crate) api_url: BaseUrl,
    pub(crate) bot_token: Secret,
    pub(crate) delivery: Delivery,
}

/// How the commands arrive.
pub(crate) enum Delivery {
    Http { address: String, signing_secret: Secret },
    Socket { app_token: Secret },
}

/// Serves until the program is told to stop.
pub(crate) fn serve(settings: SlackSettings) -> Result<(), Fatal> {
    service::run(async |stop| {
        let api = Api::new(settings.api_url)?;
        let database = Database::open(&settings.games)?;
        let members = Members::new(SlackApi::new(api.clone(), settings.bot_token));
        let bot = Arc::new(Bot { database, members });
        match settings.delivery {
            Delivery::Http { address, signing_secret } => {
                http::serve(bot, &address, signing_secret, stop).await
            }
            Delivery::Socket { app_token } => socket::serve(bot, SlackApi::new(api, app_token), stop).await,
        }
    })
}

/// What Slack sends for a slash command, as a form or as JSON.
#[derive(Deserialize)]
struct SlashCommand {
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

struct Bot {
    database: Database,
    members: Members,
}

impl Bot {
    /// The message that answers `command`, which is carried out at most once for one `receipt`.
    async fn answer(&self, command: &SlashCommand, receipt: Option<Receipt>, arrived: Instant) -> Value {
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

    async fn carry_out(
        &self,
        command: &SlashCommand,
        receipt: Option<Receipt>,
        arrived: Instant,
    ) -> SlackReply {
        let call = command.call();
        let (access, invitees) = match &call.intent {
            SlackIntent::Answered(reply) => return reply.clone(),
            SlackIntent::Board | SlackIntent::Play(Request::Show) => (Access::Read, &[][..]),
            SlackIntent::Play(Request::Start { invitees, .. }) => (Access::Write, &invitees[..]),
            SlackIntent::Play(_) => (Access::Write, &[][..]),
        };
        let workspace = Workspace { team: &command.team_id, app: command.api_app_id.as_deref() };
        let deadline = (arrived + LOOK_UP_WITHIN).into();
        let lookups =
            Lookups::gather(invitees, |invitee| self.members.find(invitee, workspace, deadline)).await;

        let outcome =
            self.database.transact(access, Some(arrived + START_WITHIN), move |referee, transaction| {
                let Some(receipt) = receipt else { return call.answer(referee, &lookups) };
                if receipt.is_kept(transaction)? {
                    return Ok(SlackReply::to_caller("That request has already been carried out"));
                }
                let reply = call.answer(referee, &lookups)?;
                if reply.audience == Audience::Channel {
                    receipt.keep(transaction, referee.clock.now())?;
                }
                Ok(reply)
            });
        outcome.await.unwrap_or_else(|error| SlackReply::refusing(&error.into()))
    }
}
