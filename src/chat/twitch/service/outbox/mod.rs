//! All that the bot wants to send, let out within Twitch's limits. It is told the time, and never waits.

mod queue;
#[cfg(test)]
mod tests;
mod window;

use std::time::{Duration, Instant};

use tracing::{info, warn};

use super::irc::ChannelEvent;
use crate::chat::twitch::login::Login;
use crate::chat::twitch::reply::Line;
use crate::text::Language;
use crate::words::messages::chat;
use queue::Queue;
use window::Window;

const MESSAGE_SPAN: Duration = Duration::from_secs(30);
/// In that span, for the whole account: every message counts towards both.
const ORDINARY_MESSAGES: usize = 20;
const PRIVILEGED_MESSAGES: usize = 100;
/// Between messages in a channel where the bot has no privilege, on top of slow mode or Twitch's one second.
const GAP_MARGIN: Duration = Duration::from_millis(100);
const JOIN_SPAN: Duration = Duration::from_secs(10);
const JOINS: usize = 20;
/// Twitch says nothing about a channel that does not exist.
const JOIN_CONFIRMED_WITHIN: Duration = Duration::from_secs(20);
/// A ban may be lifted, and a JOIN may be lost.
const JOIN_AGAIN_AFTER: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, PartialEq)]
enum JoinState {
    Outside,
    Asked(Instant),
    Inside,
    Unwelcome(Instant),
}

struct Channel {
    name: Login,
    queue: Queue,
    join_state: JoinState,
    is_privileged: bool,
    slow_mode: Duration,
    last: Option<Sent>,
    /// Whether the next message is one that was put back. It gets no third try.
    is_retrying: bool,
}

struct Sent {
    /// As it went out.
    text: String,
    at: Instant,
    /// The message, while it may still be put back.
    retry: Option<Line>,
}

pub(super) struct Outbox {
    /// The one that has waited longest for a turn is first.
    channels: Vec<Channel>,
    messages: Window,
    joins: Window,
    language: Language,
}

impl Outbox {
    pub(super) fn new(channels: &[Login], language: Language) -> Self {
        let channel = |name: &Login| Channel {
            name: name.clone(),
            queue: Queue::default(),
            join_state: JoinState::Outside,
            is_privileged: false,
            slow_mode: Duration::ZERO,
            last: None,
            is_retrying: false,
        };
        let channels = channels.iter().map(channel).collect();
        Self { channels, messages: Window::new(MESSAGE_SPAN), joins: Window::new(JOIN_SPAN), language }
    }

    fn channel(&mut self, name: &Login) -> Option<&mut Channel> {
        self.channels.iter_mut().find(|channel| channel.name == *name)
    }

    pub(super) fn push(&mut self, name: &Login, line: Line, now: Instant) {
        if let Some(channel) = self.channel(name) {
            channel.queue.push(line, now);
        }
    }

    pub(super) fn holds_result(&self, name: &Login) -> bool {
        self.channels.iter().any(|channel| channel.name == *name && channel.queue.holds_result())
    }

    /// Whether [`Self::next`] will have nothing urgent until a new message or word from Twitch comes.
    pub(super) fn is_idle(&self) -> bool {
        self.channels.iter().all(|channel| match channel.join_state {
            JoinState::Outside | JoinState::Asked(_) => false,
            JoinState::Inside => channel.queue.is_empty(),
            JoinState::Unwelcome(_) => true,
        })
    }

    /// Every channel has to be joined again. What was sent still counts towards the limits.
    pub(super) fn disconnect(&mut self) {
        for channel in &mut self.channels {
            channel.join_state = JoinState::Outside;
            channel.is_privileged = false;
        }
    }

    pub(super) fn observe(&mut self, name: &Login, event: &ChannelEvent, now: Instant) {
        let Some(channel) = self.channel(name) else { return };
        match event {
            ChannelEvent::Parted => {
                warn!("Twitch has put the bot out of #{name}; it may be banned there");
                channel.join_state = JoinState::Unwelcome(now);
                return;
            }
            ChannelEvent::Notice { text, is_passing } => {
                warn!("Twitch says of #{name}: {text}");
                if *is_passing {
                    channel.retry(now);
                }
                return;
            }
            ChannelEvent::Privileged(is_privileged) => channel.is_privileged = *is_privileged,
            ChannelEvent::SlowMode(gap) => channel.slow_mode = *gap,
            ChannelEvent::Joined | ChannelEvent::Command { .. } => {}
        }
        if !matches!(channel.join_state, JoinState::Outside | JoinState::Inside) {
            info!("joined #{name}");
            channel.join_state = JoinState::Inside;
        }
    }

    /// The IRC command that may be sent now, if any. It is counted as sent.
    pub(super) fn next(&mut self, now: Instant) -> Option<String> {
        self.next_join(now).or_else(|| self.next_message(now))
    }

    /// The last command from [`Self::next`] could not be written.
    pub(super) fn take_back(&mut self, command: &str, now: Instant) {
        let was_sent = |channel: &&mut Channel| {
            channel.last.as_ref().is_some_and(|sent| channel.saying(&sent.text) == command)
        };
        if let Some(channel) = self.channels.iter_mut().find(was_sent) {
            channel.retry(now);
        }
    }

    fn next_join(&mut self, now: Instant) -> Option<String> {
        for channel in &mut self.channels {
            match channel.join_state {
                JoinState::Outside if self.joins.count(now) < JOINS => {
                    self.joins.record(now);
                    channel.join_state = JoinState::Asked(now);
                    return Some(format!("JOIN #{}", channel.name));
                }
                JoinState::Asked(at) if now - at > JOIN_CONFIRMED_WITHIN => {
                    warn!("Twitch has not let the bot into #{}; check the name", channel.name);
                    channel.join_state = JoinState::Unwelcome(now);
                }
                JoinState::Unwelcome(since) if now - since > JOIN_AGAIN_AFTER => {
                    channel.join_state = JoinState::Outside
                }
                _ => {}
            }
        }
        None
    }

    fn next_message(&mut self, now: Instant) -> Option<String> {
        let used = self.messages.count(now);
        let (turn, place) = self.channels.iter_mut().enumerate().find_map(|(turn, channel)| {
            channel.queue.drop_stale(now);
            let place = channel.queue.next(now, used < channel.limit() / 2)?;
            channel.is_ready(now).then_some((turn, place))
        })?;
        // No other channel goes ahead meanwhile: a privileged one could keep the lower limit spent for ever.
        if used >= self.channels[turn].limit() {
            return None;
        }
        self.messages.record(now);
        self.channels[turn..].rotate_left(1);
        self.channels.last_mut()?.send(place, now, self.language)
    }
}

impl Channel {
    fn limit(&self) -> usize {
        if self.is_privileged { PRIVILEGED_MESSAGES } else { ORDINARY_MESSAGES }
    }

    fn is_ready(&self, now: Instant) -> bool {
        let gap = self.slow_mode.max(Duration::from_secs(1)) + GAP_MARGIN;
        self.join_state == JoinState::Inside
            && (self.is_privileged || self.last.as_ref().is_none_or(|sent| now - sent.at >= gap))
    }

    fn saying(&self, text: &str) -> String {
        format!("PRIVMSG #{} :{text}", self.name)
    }

    fn send(&mut self, place: usize, now: Instant, language: Language) -> Option<String> {
        let line = self.queue.take(place)?;
        let is_repeat =
            self.last.as_ref().is_some_and(|sent| sent.text == line.text && now - sent.at < 2 * MESSAGE_SPAN);
        // Twitch would refuse the same text again.
        let text = if is_repeat && !self.is_privileged {
            language.text(&chat::Again { text: &line.text })
        } else {
            line.text.clone()
        };
        let is_retry = std::mem::take(&mut self.is_retrying);
        let command = self.saying(&text);
        self.last = Some(Sent { text, at: now, retry: (!is_retry).then_some(line) });
        Some(command)
    }

    fn retry(&mut self, now: Instant) {
        if let Some(line) = self.last.as_mut().and_then(|sent| sent.retry.take()) {
            self.queue.push_front(line, now);
            self.is_retrying = true;
        }
    }
}
