//! Answers a slash command or a click in time, however it has arrived.

use std::time::{Duration, Instant};

use rusqlite::Transaction;
use tokio::time::{timeout, timeout_at};
use tracing::{debug, error, warn};

use super::members::{Members, Workspace};
use super::payload::{Interaction, SlashCommand};
use super::responder::Responder;
use super::signature::Receipt;
use crate::chat::audience::Audience;
use crate::chat::referee::Referee;
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::Request;
use crate::chat::service::{Access, Database, Lookups};
use crate::chat::slack::call::Call;
use crate::chat::slack::command::{Invitee, SlackIntent};
use crate::chat::slack::reply::SlackReply;
use crate::chat::store::{ChannelKey, StoreError};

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
        let (call, workspace) = command.call();
        self.reply_in_time(&call, workspace, stamp).await
    }

    /// Carries a click out, and leaves its answer to be posted. One that could not be answered changes nothing.
    pub(super) async fn click(&self, interaction: &Interaction, stamp: RequestStamp) {
        let Some((call, workspace)) = interaction.call() else {
            return warn!("ignored an interaction that is no click on a game's button");
        };
        let Some(url) = interaction.response_url.as_deref().and_then(|url| self.responder.check(url)) else {
            return warn!("ignored a click whose response_url is not Slack's");
        };
        let reply = self.reply_in_time(&call, workspace, stamp).await;
        self.responder.post(url, &call.channel, &reply);
    }

    /// Whether a game can be read from the database in the time that a command has.
    pub(super) async fn is_healthy(&self) -> bool {
        let read = self
            .database
            .transact(Access::Read, None, |referee, _| referee.store.game(&ChannelKey(String::new())));
        matches!(timeout(START_WITHIN, read).await, Ok(Ok(_)))
    }

    async fn reply_in_time(&self, call: &Call, workspace: Workspace<'_>, stamp: RequestStamp) -> SlackReply {
        let deadline = (stamp.arrived + ANSWER_WITHIN).into();
        let reply = match timeout_at(deadline, self.carry_out(call, workspace, stamp)).await {
            Ok(outcome) => outcome.unwrap_or_else(|refusal| SlackReply::refusing(&refusal)),
            Err(_) => {
                error!("the database did not answer in time");
                SlackReply::to_caller(
                    "The bot's database is slow, so that may or may not have happened. `/ttt status` tells",
                )
            }
        };
        debug!(channel = call.channel.0, user = call.caller.id, to = ?reply.audience, "answered");
        reply
    }

    async fn carry_out(
        &self,
        call: &Call,
        workspace: Workspace<'_>,
        stamp: RequestStamp,
    ) -> Result<SlackReply, ChatRefusal> {
        let (access, lookups) = match &call.intent {
            SlackIntent::Answered(reply) => return Ok(call.with_note(reply.clone())),
            SlackIntent::Board => (Access::Read, Lookups::none()),
            SlackIntent::Play(request) if request.only_reads() => (Access::Read, Lookups::none()),
            SlackIntent::Play(Request::Invite { invitees, .. }) => {
                (Access::Write, self.look_up_invitees(call, invitees, workspace, stamp).await?)
            }
            // Outsiders cannot type a command, but they can click. Every other button is only for those who
            // have a seat, and so have been checked.
            SlackIntent::Play(Request::Join) if call.click.is_some() => {
                self.check_newcomer(call, workspace, stamp).await?;
                (Access::Write, Lookups::none())
            }
            SlackIntent::Play(_) => (Access::Write, Lookups::none()),
        };
        let call = call.clone();
        let RequestStamp { arrived, receipt } = stamp;
        let outcome =
            self.database.transact(access, Some(arrived + START_WITHIN), move |referee, transaction| {
                if is_replay(receipt, transaction)? {
                    return Ok(SlackReply::refusing(&ChatRefusal::Replay));
                }
                let reply = call.answer(referee, &lookups)?;
                if let Some(receipt) = receipt
                    && reply.audience != Audience::Caller
                {
                    receipt.keep(transaction, referee.clock.now())?;
                }
                Ok(reply)
            });
        Ok(outcome.await?)
    }

    async fn look_up_invitees(
        &self,
        call: &Call,
        invitees: &[Invitee],
        workspace: Workspace<'_>,
        stamp: RequestStamp,
    ) -> Result<Lookups<Invitee>, ChatRefusal> {
        let is_free =
            |call: &Call, referee: &Referee<'_>| referee.ensure_free_for(&call.channel, &call.caller);
        self.before_lookup(call, stamp, is_free).await.map_err(|refusal| match invitees.first() {
            Some(first) if refusal.is_channel_busy() => self.refusal_in_mid_game(first, workspace, refusal),
            _ => refusal,
        })?;
        if invitees.contains(&Invitee::Id(call.caller.id.clone())) {
            return Err(ChatRefusal::Yourself);
        }
        let deadline = (stamp.arrived + LOOK_UP_WITHIN).into();
        Ok(Lookups::gather(invitees, |invitee| self.members.find(invitee, workspace, deadline)).await)
    }

    async fn check_newcomer(
        &self,
        call: &Call,
        workspace: Workspace<'_>,
        stamp: RequestStamp,
    ) -> Result<(), ChatRefusal> {
        let has_seat = |call: &Call, referee: &Referee<'_>| {
            let channel = referee.channel(&call.channel)?;
            call.check_button(&channel)?;
            referee.ensure_seat_for(&channel, &call.caller)
        };
        self.before_lookup(call, stamp, has_seat).await?;
        let deadline = (stamp.arrived + LOOK_UP_WITHIN).into();
        Ok(self.members.find(Invitee::Id(call.caller.id.clone()), workspace, deadline).await.map(drop)?)
    }

    /// Refuses a replay, or what fails `check`, before anyone is looked up: the whole team shares Slack's allowance.
    async fn before_lookup(
        &self,
        call: &Call,
        stamp: RequestStamp,
        check: fn(&Call, &Referee<'_>) -> Result<(), ChatRefusal>,
    ) -> Result<(), ChatRefusal> {
        let call = call.clone();
        let checking = self.database.transact(Access::Read, None, move |referee, transaction| {
            Ok(if is_replay(stamp.receipt, transaction)? {
                Err(ChatRefusal::Replay)
            } else {
                check(&call, referee)
            })
        });
        checking.await?
    }

    /// A bare word may be a mistyped command rather than a name. Only a list that is at hand can tell.
    fn refusal_in_mid_game(
        &self,
        first: &Invitee,
        workspace: Workspace<'_>,
        busy: ChatRefusal,
    ) -> ChatRefusal {
        let Invitee::Word(word, _) = first else { return busy };
        let Some(is_member) = self.members.is_listed(word, workspace.team) else {
            return first.in_doubt(busy);
        };
        if is_member { busy } else { first.not_in_team().into() }
    }
}

fn is_replay(receipt: Option<Receipt>, transaction: &Transaction<'_>) -> Result<bool, StoreError> {
    receipt.map_or(Ok(false), |receipt| receipt.is_kept(transaction))
}
