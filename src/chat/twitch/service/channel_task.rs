//! The task that runs one channel's games: it takes the commands in order, and watches the clock.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, watch};
use tokio::time::sleep;
use tracing::debug;

use super::helix::Helix;
use super::inbox::Inbox;
use super::outbox::Outbox;
use crate::chat::clock::Timestamp;
use crate::chat::findings::{Findings, Halt};
use crate::chat::people::Invitee;
use crate::chat::referee::Expiry;
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::Request;
use crate::chat::service::{Access, Database};
use crate::chat::store::ChannelKey;
use crate::chat::twitch::prefix::Prefix;
use crate::chat::twitch::reply::Line;
use crate::chat::twitch::room::{ReceivedCommand, Room, RoomState};

/// The time of day is looked at this often, since it can jump, as after a machine has slept.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(super) struct ChannelTask {
    room: Arc<Room>,
    database: Database,
    helix: Arc<Helix>,
    outbox: watch::Sender<Outbox>,
    inbox: Inbox,
    prefix: Prefix,
    /// When to see whether the game or the offer has expired; `None` while there is neither.
    check_at: Option<Timestamp>,
}

impl ChannelTask {
    pub(super) fn new(
        room: Room,
        database: Database,
        helix: Arc<Helix>,
        outbox: watch::Sender<Outbox>,
    ) -> (Self, mpsc::Sender<ReceivedCommand>) {
        let (inbox, sender) = Inbox::new();
        let prefix = Prefix::default();
        (Self { room: Arc::new(room), database, helix, outbox, inbox, prefix, check_at: None }, sender)
    }

    pub(super) async fn run(mut self) {
        self.catch_up().await;
        loop {
            let pause = self.time_to_check().map(|left| left.min(LONGEST_SLEEP));
            tokio::select! {
                received = self.inbox.next() => match received {
                    Some(received) if received.command.prefix == self.prefix => {
                        self.answer(received).await;
                        // Lets the connection send this before the next reply, or a mere burst would overflow the queue.
                        tokio::task::yield_now().await;
                    }
                    Some(_) => {}
                    None => return,
                },
                () = sleep(pause.unwrap_or_default()), if pause.is_some() => self.catch_up().await,
            }
        }
    }

    fn time_to_check(&self) -> Option<Duration> {
        Some(self.check_at?.since(Timestamp::now()))
    }

    /// Reads the channel's prefix and game from the database, and ends the game if its time is up.
    async fn catch_up(&mut self) {
        let room = self.room.clone();
        let found = self
            .database
            .transact(self.key(), Access::Write, None, move |referee, _| Ok(room.expire_and_read(referee)?));
        match found.await {
            Ok(state) => self.adopt(state),
            Err(_) => self.check_at = Some(Timestamp::now().after(RETRY_AFTER)),
        }
    }

    fn adopt(&mut self, state: RoomState) {
        if let Some(notice) = state.notice(self.database.options.language) {
            self.say(notice);
        }
        self.prefix = state.prefix;
        self.check_at = match state.expiry {
            Expiry::Due(end) => Some(end),
            Expiry::Nothing | Expiry::GameExpired | Expiry::OfferLapsed => None,
        };
    }

    async fn answer(&mut self, received: ReceivedCommand) {
        if self.time_to_check() == Some(Duration::ZERO) {
            self.catch_up().await;
        }
        match self.carry_out(&received).await {
            Ok((lines, state)) => {
                lines.into_iter().for_each(|line| self.say(line));
                self.adopt(state);
            }
            Err(refusal) => self.say(received.refused(&refusal, self.database.options.language)),
        }
    }

    async fn carry_out(&mut self, received: &ReceivedCommand) -> Result<(Vec<Line>, RoomState), ChatRefusal> {
        let request = received.command.reading.request.clone()?;
        let mut players = vec![received.caller.handle.as_str()];
        if let Request::Invite { invitees, .. } = &request {
            players.extend(invitees.iter().map(Invitee::name));
        }
        // A new game waits until the last one's result has been sent.
        if request.needs_free_channel() {
            let mut outbox = self.outbox.subscribe();
            let sent =
                async { outbox.wait_for(|outbox| !outbox.holds_result(&self.room.channel)).await.is_ok() };
            self.inbox.during(sent, &players).await;
        }
        let mut findings = Findings::default();
        loop {
            match self.attempt(received.clone(), findings.clone()).await {
                Ok(answer) => return Ok(answer),
                Err(Halt::Refused(refusal)) => return Err(refusal),
                Err(Halt::Needs(need)) => {
                    self.inbox
                        .during(findings.gather(need, |invitee| self.helix.find(invitee)), &players)
                        .await?;
                }
            }
        }
    }

    async fn attempt(
        &self,
        received: ReceivedCommand,
        findings: Findings,
    ) -> Result<(Vec<Line>, RoomState), Halt> {
        let room = self.room.clone();
        let access = Access::of(&received.command.reading.request);
        let outcome = self.database.transact(self.key(), access, None, move |referee, _| {
            Ok((room.answer(referee, &received, &findings)?, room.expire_and_read(referee)?))
        });
        outcome.await
    }

    fn key(&self) -> ChannelKey {
        ChannelKey(format!("twitch/{}", self.room.channel))
    }

    fn say(&self, line: Line) {
        debug!(channel = %self.room.channel, kind = ?line.kind, "answered");
        self.outbox.send_modify(|outbox| outbox.push(&self.room.channel, line, Instant::now()));
    }
}
