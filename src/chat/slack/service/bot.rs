//! Answers a slash command or a click in time, however it has arrived.

use std::time::{Duration, Instant};

use tokio::time::{timeout, timeout_at};
use tracing::{debug, error, warn};

use super::members::Members;
use super::payload::{Interaction, Origin, SlashCommand};
use super::responder::Responder;
use super::signature::Receipt;
use crate::chat::audience::Audience;
use crate::chat::findings::{Findings, Halt};
use crate::chat::refusal::ChatRefusal;
use crate::chat::service::{Access, Database};
use crate::chat::slack::call::Call;
use crate::chat::slack::reply::SlackReply;
use crate::chat::store::ChannelKey;

// Slack waits 3 seconds from when it sent a request. These count from when that arrived.
const LOOK_UP_WITHIN: Duration = Duration::from_millis(1800);
const START_WITHIN: Duration = Duration::from_millis(2000);
pub(super) const ANSWER_WITHIN: Duration = Duration::from_millis(2700);

/// When a request has come, and what tells it from others.
#[derive(Clone, Copy)]
pub(super) struct RequestStamp {
    pub(super) arrived: Instant,
    /// A request is carried out at most once for one receipt.
    pub(super) receipt: Option<Receipt>,
}

pub(super) struct Bot {
    pub(super) database: Database,
    pub(super) members: Members,
    pub(super) responder: Responder,
}

impl Bot {
    pub(super) async fn answer(&self, command: &SlashCommand, stamp: RequestStamp) -> SlackReply {
        let (call, origin) = command.call();
        self.reply_in_time(&call, &origin, stamp).await
    }

    /// Carries a click out, and leaves its answer to be posted. One that could not be answered changes nothing.
    pub(super) async fn click(&self, interaction: &Interaction, stamp: RequestStamp) {
        let Some((call, origin)) = interaction.call() else {
            return warn!("ignored an interaction that is no click on a game's button");
        };
        let Some(url) = interaction.response_url.as_deref().and_then(|url| self.responder.check(url)) else {
            return warn!("ignored a click whose response_url is not Slack's");
        };
        let reply = self.reply_in_time(&call, &origin, stamp).await;
        self.responder.post(url, &origin.channel, &reply);
    }

    /// Whether a game can be read from the database in the time that a command has.
    pub(super) async fn is_healthy(&self) -> bool {
        let read = self.database.transact(ChannelKey::default(), Access::Read, None, |_, _| Ok(()));
        matches!(timeout(START_WITHIN, read).await, Ok(Ok(_)))
    }

    async fn reply_in_time(&self, call: &Call, origin: &Origin, stamp: RequestStamp) -> SlackReply {
        let deadline = (stamp.arrived + ANSWER_WITHIN).into();
        let outcome = timeout_at(deadline, self.carry_out(call, origin, stamp)).await.unwrap_or_else(|_| {
            error!("the database did not answer in time");
            Err(ChatRefusal::SlowStore)
        });
        let reply = outcome.unwrap_or_else(|refusal| call.refused(&refusal, self.database.options.language));
        debug!(channel = origin.channel.0, user = call.caller.id, to = ?reply.audience, "answered");
        reply
    }

    async fn carry_out(
        &self,
        call: &Call,
        origin: &Origin,
        stamp: RequestStamp,
    ) -> Result<SlackReply, ChatRefusal> {
        let deadline = (stamp.arrived + LOOK_UP_WITHIN).into();
        let mut findings = Findings::default();
        loop {
            match self.attempt(call.clone(), findings.clone(), origin, stamp).await {
                Ok(reply) => return Ok(reply),
                Err(Halt::Refused(refusal)) => return Err(refusal),
                Err(Halt::Needs(need)) => {
                    findings.gather(need, |invitee| self.members.find(invitee, origin, deadline)).await;
                }
            }
        }
    }

    async fn attempt(
        &self,
        call: Call,
        findings: Findings,
        origin: &Origin,
        stamp: RequestStamp,
    ) -> Result<SlackReply, Halt> {
        let RequestStamp { arrived, receipt } = stamp;
        let access = Access::of(&call.reading.request);
        let start_by = Some(arrived + START_WITHIN);
        let outcome =
            self.database.transact(origin.channel.clone(), access, start_by, move |referee, transaction| {
                let Some(receipt) = receipt else { return call.answer(referee, &findings) };
                if receipt.is_kept(transaction)? {
                    return Err(ChatRefusal::Replay.into());
                }
                let reply = call.answer(referee, &findings)?;
                if reply.audience != Audience::Caller {
                    receipt.keep(transaction, referee.now)?;
                }
                Ok(reply)
            });
        outcome.await
    }
}
