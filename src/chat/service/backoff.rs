//! How long to wait before connecting again.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use tokio::time::sleep;
use tracing::{info, warn};

/// Twitch allows 20 logins in 10 seconds.
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(500))
    .with_max_delay(Duration::from_secs(60))
    .without_max_times();
/// A connection that lasts this long has worked. Being accepted is not enough: a server may drop each at once.
const STEADY: Duration = Duration::from_secs(10);
/// A service that asks for more new connections than this, with no steady one between, is failing.
const MOST_REFRESHES: usize = 5;

pub(in crate::chat) struct Backoff {
    pauses: ExponentialBackoff,
    refreshes: usize,
}

impl Backoff {
    pub(in crate::chat) fn new() -> Self {
        Self { pauses: PAUSES.build(), refreshes: 0 }
    }

    /// Logs the `cause` of a lost connection, and waits until it is time for the next.
    pub(in crate::chat) async fn after_failure(&mut self, cause: &str, lasted: Duration) {
        let pause = self.pause(lasted);
        warn!("{cause}; connecting again in {pause:?}");
        sleep(pause).await;
    }

    /// The same when the service has asked for a new connection, which is routine and needs no pause.
    pub(in crate::chat) async fn after_refresh(&mut self, cause: &str, lasted: Duration) {
        if self.is_routine(lasted) { info!("{cause}") } else { self.after_failure(cause, lasted).await }
    }

    fn pause(&mut self, lasted: Duration) -> Duration {
        self.reset_if_steady(lasted);
        self.pauses.next().unwrap_or_default()
    }

    fn is_routine(&mut self, lasted: Duration) -> bool {
        self.reset_if_steady(lasted);
        self.refreshes += 1;
        self.refreshes <= MOST_REFRESHES
    }

    fn reset_if_steady(&mut self, lasted: Duration) {
        if lasted >= STEADY {
            *self = Self::new();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_doubles_up_to_a_minute_until_a_connection_lasts() {
        let mut backoff = Backoff::new();
        let pauses =
            [0, 0, 1, 0, 9, 0, 0, 0, 0, 10, 0].map(|lasted| backoff.pause(Duration::from_secs(lasted)));
        assert_eq!(
            pauses.map(|pause| pause.as_secs_f32()),
            [0.5, 1., 2., 4., 8., 16., 32., 60., 60., 0.5, 1.]
        );
    }

    #[test]
    fn refreshes_are_routine_unless_no_connection_lasts() {
        let mut backoff = Backoff::new();
        let routine =
            [0, 0, 0, 0, 0, 9, 0, 10, 0].map(|lasted| backoff.is_routine(Duration::from_secs(lasted)));
        assert_eq!(routine, [true, true, true, true, true, false, false, true, true]);
    }
}
