//! The messages that wait for one channel, and which of them a flood costs.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::chat::twitch::reply::{Kind, Line};

/// Room for a whole short game.
pub(super) const CAPACITY: usize = 10;
/// A little longer than Twitch's limit can hold a message up.
const WORTH_SENDING_FOR: Duration = Duration::from_secs(35);
const FLOOD_LASTS: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct Queue {
    waiting: VecDeque<(Line, Instant)>,
    last_overflow: Option<Instant>,
}

impl Queue {
    pub(super) fn push(&mut self, line: Line, now: Instant) {
        self.waiting.push_back((line, now));
        self.trim(now);
    }

    /// Puts back a message that did not get through.
    pub(super) fn push_front(&mut self, line: Line, now: Instant) {
        self.waiting.push_front((line, now));
        self.trim(now);
    }

    fn trim(&mut self, now: Instant) {
        if self.waiting.len() > CAPACITY {
            self.last_overflow = Some(now);
            let cheapest = self.expendable().min_by_key(|&index| self.waiting[index].0.kind);
            cheapest.and_then(|index| self.waiting.remove(index));
        }
    }

    /// All but the results, the newest position and the newest setting; oldest first.
    fn expendable(&self) -> impl Iterator<Item = usize> {
        (0..self.waiting.len()).filter(|&index| match self.waiting[index].0.kind {
            Kind::Refusal | Kind::Information => true,
            kind @ (Kind::Position | Kind::Setting) => {
                self.waiting.range(index + 1..).any(|(later, _)| later.kind == kind)
            }
            Kind::Result => false,
        })
    }

    pub(super) fn drop_stale(&mut self, now: Instant) {
        let is_stale = |queue: &Self, index: usize| now - queue.waiting[index].1 > WORTH_SENDING_FOR;
        while let Some(index) = { self.expendable().find(|&index| is_stale(self, index)) } {
            self.waiting.remove(index);
        }
    }

    /// The place of the message to send next. In a flood the game goes first, and the rest only if
    /// `has_plenty` of the limit left, so that the next move is not kept waiting.
    pub(super) fn next(&self, now: Instant, has_plenty: bool) -> Option<usize> {
        let first = (!self.is_empty()).then_some(0);
        if self.last_overflow.is_none_or(|overflow| now - overflow > FLOOD_LASTS) {
            return first;
        }
        let first_of_game = self.waiting.iter().position(|(line, _)| line.kind >= Kind::Position);
        if has_plenty { first_of_game.or(first) } else { first_of_game }
    }

    /// Takes a message out. Any that it overtakes would be out of date after it, and go too.
    pub(super) fn take(&mut self, index: usize) -> Option<Line> {
        self.waiting.drain(..=index).next_back().map(|(line, _)| line)
    }

    pub(super) fn holds_result(&self) -> bool {
        self.waiting.iter().any(|(line, _)| line.kind == Kind::Result)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}
