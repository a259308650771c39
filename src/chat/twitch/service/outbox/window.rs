//! Counts what was done lately, to stay within a limit of so many in so long.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// Twitch counts by when things arrive, which can be closer together than they were sent.
const MARGIN: Duration = Duration::from_secs(1);

pub(super) struct Window {
    span: Duration,
    times: VecDeque<Instant>,
}

impl Window {
    pub(super) fn new(span: Duration) -> Self {
        Self { span: span + MARGIN, times: VecDeque::new() }
    }

    pub(super) fn count(&mut self, now: Instant) -> usize {
        self.times.retain(|&time| now - time < self.span);
        self.times.len()
    }

    pub(super) fn record(&mut self, now: Instant) {
        self.times.push_back(now);
    }
}
