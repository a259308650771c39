//! Notices a connection that has died without closing.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// What a connection's silence calls for.
#[derive(Debug, PartialEq)]
pub(in crate::chat) enum Silence {
    Ping,
    GiveUp,
}

/// Calls for a ping after a quiet spell, and gives up after a second one.
pub(in crate::chat) struct Keepalive {
    quiet: Duration,
    due: Instant,
    has_pinged: bool,
}

impl Keepalive {
    pub(in crate::chat) fn new(quiet: Duration) -> Self {
        Self { quiet, due: Instant::now() + quiet, has_pinged: false }
    }

    /// Anything that arrives shows that the connection is alive.
    pub(in crate::chat) fn heard(&mut self, now: Instant) {
        self.due = now + self.quiet;
        self.has_pinged = false;
    }

    /// Waits for the quiet spell to end. Giving up on this changes nothing.
    pub(in crate::chat) async fn silence(&mut self) -> Silence {
        loop {
            sleep_until(self.due).await;
            if let Some(silence) = self.silence_at(Instant::now()) {
                return silence;
            }
        }
    }

    fn silence_at(&mut self, now: Instant) -> Option<Silence> {
        if now < self.due {
            return None;
        }
        let silence = if self.has_pinged { Silence::GiveUp } else { Silence::Ping };
        self.due = now + self.quiet;
        self.has_pinged = true;
        Some(silence)
    }
}

#[cfg(test)]
mod tests {
    use super::Silence::{GiveUp, Ping};
    use super::*;

    #[test]
    fn only_a_ping_that_gets_no_answer_ends_the_connection() {
        let mut keepalive = Keepalive::new(Duration::from_secs(30));
        let start = Instant::now();
        let mut after_hearing = |heard, checks: [u64; 4]| {
            keepalive.heard(start + Duration::from_secs(heard));
            checks.map(|seconds| keepalive.silence_at(start + Duration::from_secs(seconds)))
        };
        assert_eq!(after_hearing(0, [29, 30, 31, 58]), [None, Some(Ping), None, None]);
        assert_eq!(after_hearing(59, [88, 89, 118, 119]), [None, Some(Ping), None, Some(GiveUp)]);
        // After the machine has slept, the ping still gets its whole time.
        assert_eq!(after_hearing(200, [900, 901, 929, 930]), [Some(Ping), None, None, Some(GiveUp)]);
    }
}
