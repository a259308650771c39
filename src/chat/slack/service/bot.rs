//! Answers a slash command or a click in time, however it has arrived.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::time::{timeout, timeout_at};
use tracing::{debug, error, warn};

use super::members::Members;
use super::payload::{Interaction, Origin, SlashCommand};
use super::responder::Responder;
use super::signature::Receipt;
use crate::chat::audience::Audience;
use crate::chat::findings::{Findings, Halt, Need};
use crate::chat::refusal::ChatRefusal;
use crate::chat::service::{Access, Database};
use crate::chat::slack::call::Call;
use crate::chat::slack::reply::SlackReply;
use crate::chat::store::ChannelKey;
use crate::words::messages::chat;

// Slack waits 3 seconds from when it sent a request. These count from when that arrived.
const THINK_WITHIN: Duration = Duration::from_millis(1000);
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

/// A call that has arrived.
struct Errand {
    call: Call,
    origin: Origin,
    stamp: RequestStamp,
}

pub(super) struct Bot {
    pub(super) database: Database,
    pub(super) members: Members,
    pub(super) responder: Responder,
    /// The channels in which the computer is thinking.
    pub(super) thinking: Mutex<HashSet<ChannelKey>>,
}

impl Bot {
    pub(super) async fn answer(self: &Arc<Self>, command: &SlashCommand, stamp: RequestStamp) -> SlackReply {
        let (call, origin) = command.call();
        self.reply_in_time(&Arc::new(Errand { call, origin, stamp })).await
    }

    /// Carries a click out, and leaves its answer to be posted. One that could not be answered changes nothing.
    pub(super) async fn click(self: &Arc<Self>, interaction: &Interaction, stamp: RequestStamp) {
        let Some((call, origin)) = interaction.call() else {
            return warn!("ignored an interaction that is no click on a game's button");
        };
        let Some(url) = self.responder.check(&origin.response_url) else {
            return warn!("ignored a click whose response_url is not Slack's");
        };
        let errand = Arc::new(Errand { call, origin, stamp });
        self.responder.post(url, &errand.origin.channel, &self.reply_in_time(&errand).await);
    }

    /// Whether a game can be read from the database in the time that a command has.
    pub(super) async fn is_healthy(&self) -> bool {
        let read = self.database.transact(ChannelKey::default(), Access::Read, None, |_, _| Ok(()));
        matches!(timeout(START_WITHIN, read).await, Ok(Ok(_)))
    }

    async fn reply_in_time(self: &Arc<Self>, errand: &Arc<Errand>) -> SlackReply {
        let Errand { call, origin, stamp } = &**errand;
        let outcome = timeout_at((stamp.arrived + ANSWER_WITHIN).into(), self.carry_out(errand)).await;
        let outcome = outcome.unwrap_or_else(|_| {
            error!("the database did not answer in time");
            Err(ChatRefusal::SlowStore)
        });
        let reply = outcome.unwrap_or_else(|refusal| call.refused(&refusal, self.database.options.language));
        debug!(channel = origin.channel.0, user = call.caller.id, to = ?reply.audience, "answered");
        reply
    }

    async fn carry_out(self: &Arc<Self>, errand: &Arc<Errand>) -> Result<SlackReply, ChatRefusal> {
        let start_by = Some(errand.stamp.arrived + START_WITHIN);
        match self.attempt(errand.clone(), Findings::default(), start_by).await {
            Err(Halt::Needs(need @ Need::Reply(_))) => self.think(errand.clone(), need).await,
            Err(Halt::Needs(need)) => self.meet(errand.clone(), need, start_by).await,
            Err(Halt::Refused(refusal)) => Err(refusal),
            Ok(reply) => Ok(reply),
        }
    }

    /// Gets what the errand needs, and runs it again.
    async fn meet(
        &self,
        errand: Arc<Errand>,
        need: Need,
        start_by: Option<Instant>,
    ) -> Result<SlackReply, ChatRefusal> {
        let deadline = (errand.stamp.arrived + LOOK_UP_WITHIN).into();
        let mut findings = Findings::default();
        findings.gather(need, |invitee| self.members.find(invitee, &errand.origin, deadline)).await?;
        self.attempt(errand, findings, start_by).await.map_err(|halt| match halt {
            Halt::Refused(refusal) => refusal,
            Halt::Needs(_) => ChatRefusal::Overtaken,
        })
    }

    /// If the computer takes long, the caller is told so, and the move with its reply is posted when it is ready.
    async fn think(self: &Arc<Self>, errand: Arc<Errand>, need: Need) -> Result<SlackReply, ChatRefusal> {
        if !self.thinking().insert(errand.origin.channel.clone()) {
            return Err(ChatRefusal::Overtaken);
        }
        let language = self.database.options.language;
        let (bot, own) = (self.clone(), errand.clone());
        let mut work = tokio::spawn(async move {
            let outcome = bot.meet(own.clone(), need, None).await;
            bot.thinking().remove(&own.origin.channel);
            outcome.unwrap_or_else(|refusal| own.call.refused(&refusal, language))
        });
        if let Ok(reply) = timeout_at((errand.stamp.arrived + THINK_WITHIN).into(), &mut work).await {
            return reply.map_err(|_| ChatRefusal::SlowStore);
        }
        let bot = self.clone();
        self.responder.posts.spawn(async move {
            match (work.await, bot.responder.check(&errand.origin.response_url)) {
                (Ok(reply), Some(url)) => bot.responder.post(url, &errand.origin.channel, &reply),
                _ => warn!("cannot post the computer's move; is the command's response_url Slack's?"),
            }
        });
        Ok(SlackReply::to_caller(language.text(&chat::Thinking)))
    }

    fn thinking(&self) -> MutexGuard<'_, HashSet<ChannelKey>> {
        self.thinking.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn attempt(
        &self,
        errand: Arc<Errand>,
        findings: Findings,
        start_by: Option<Instant>,
    ) -> Result<SlackReply, Halt> {
        let access = Access::of(&errand.call.reading.request);
        let channel = errand.origin.channel.clone();
        let outcome = self.database.transact(channel, access, start_by, move |referee, transaction| {
            let Some(receipt) = errand.stamp.receipt else { return errand.call.answer(referee, &findings) };
            if receipt.is_kept(transaction)? {
                return Err(ChatRefusal::Replay.into());
            }
            let reply = errand.call.answer(referee, &findings)?;
            if reply.audience != Audience::Caller {
                receipt.keep(transaction, referee.now)?;
            }
            Ok(reply)
        });
        outcome.await
    }
}
