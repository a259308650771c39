//! The task that runs one channel's games: it takes the commands in order, and watches the clock.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, watch};
use tokio::time::sleep;
use tracing::debug;

use super::helix::Helix;
use super::inbox::Inbox;
use super::irc::ReceivedCommand;
use super::outbox::Outbox;
use crate::chat::clock::{Clock, SystemClock, Timestamp};
use crate::chat::referee::Expiry;
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::Request;
use crate::chat::service::{Access, Database, Lookups};
use crate::chat::twitch::command::TwitchIntent;
use crate::chat::twitch::login::Login;
use crate::chat::twitch::prefix::DEFAULT_PREFIX;
use crate::chat::twitch::reply::Line;
use crate::chat::twitch::room::{Room, RoomState};

/// The time of day is looked at this often, since it can jump, as after a machine has slept.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(super) struct ChannelTask {
    room: Arc<Room>,
    database: Database,
    helix: Arc<Helix>,
    outbox: watch::Sender<Outbox>,
    inbox: Inbox,
    prefix: String,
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
        let prefix = DEFAULT_PREFIX.into();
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
        Some(self.check_at?.since(SystemClock.now()))
    }

    /// Reads the channel's prefix and game from the database, and ends the game if its time is up.
    async fn catch_up(&mut self) {
        let room = self.room.clone();
        let found = self
            .database
            .transact(Access::Write, None, move |referee, prefixes| room.expire_and_read(referee, &prefixes))
            .await;
        match found {
            Ok(state) => self.adopt(state),
            Err(_) => self.check_at = Some(SystemClock.now().after(RETRY_AFTER)),
        }
    }

    fn adopt(&mut self, state: RoomState) {
        if let Some(notice) = state.notice() {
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
        let lookups = match self.prepare(&received).await {
            Ok(lookups) => lookups,
            Err(refusal) => return self.say(received.command.refused(&received.caller, &refusal)),
        };
        let access = if received.command.intent.may_write() { Access::Write } else { Access::Read };
        let room = self.room.clone();
        let ReceivedCommand { caller, command } = received.clone();
        let outcome = self.database.transact(access, None, move |referee, mut prefixes| {
            Ok((
                room.answer(referee, &mut prefixes, &caller, &command, &lookups)?,
                room.expire_and_read(referee, &prefixes)?,
            ))
        });
        match outcome.await {
            Ok((lines, state)) => {
                for line in lines {
                    let user = &received.caller.person.id;
                    debug!(channel = %self.room.channel, user, kind = ?line.kind, "answered");
                    self.say(line);
                }
                self.adopt(state);
            }
            Err(error) => self.say(received.command.refused(&received.caller, &error.into())),
        }
    }

    /// Before a game can start or be offered: waits until the last one's result has been sent, and looks the invitees up.
    /// Nobody is looked up for a start that will be refused anyway.
    async fn prepare(&mut self, received: &ReceivedCommand) -> Result<Lookups<Login>, ChatRefusal> {
        let invitees = match &received.command.intent {
            TwitchIntent::Play(Request::Invite { invitees, .. }) => &invitees[..],
            TwitchIntent::Play(request) if request.needs_free_channel() => &[],
            _ => return Ok(Lookups::none()),
        };
        let channel = self.room.key();
        let person = received.caller.person.clone();
        let is_free = self.database.transact(Access::Read, None, move |referee, _| {
            Ok(referee.ensure_free_for(&channel, &person).is_ok())
        });
        if !is_free.await? {
            return Ok(Lookups::none());
        }
        let viewers: Vec<_> =
            invitees.iter().filter(|name| !self.room.means_computer(name)).cloned().collect();
        let caller = received.caller.person.handle.as_str();
        if viewers.iter().any(|name| name.as_str() == caller) {
            return Err(ChatRefusal::Yourself);
        }
        let mut outbox = self.outbox.subscribe();
        let preparing = async {
            // It cannot fail while this task holds a sender.
            let _ = outbox.wait_for(|outbox| !outbox.holds_result(&self.room.channel)).await;
            Lookups::gather(&viewers, |login| self.helix.find(login)).await
        };
        let players: Vec<_> = viewers.iter().map(Login::as_str).chain([caller]).collect();
        Ok(self.inbox.during(preparing, &players).await)
    }

    fn say(&self, line: Line) {
        self.outbox.send_modify(|outbox| outbox.push(&self.room.channel, line, Instant::now()));
    }
}
