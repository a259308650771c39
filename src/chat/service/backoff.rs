//! How long to wait before connecting again.

use std::time::Duration;

use tokio::time::sleep;
use tracing::warn;

/// Twitch allows 20 logins in 10 seconds.
const SHORTEST: Duration = Duration::from_millis(500);
const LONGEST: Duration = Duration::from_secs(60);
/// A connection that lasts this long has worked. Being accepted is not enough: a server may drop each at once.
const STEADY: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(in crate::chat) struct Backoff {
    last: Duration,
}

impl Backoff {
    /// Logs the `cause` of a lost connection, and waits until it is time for the next.
    pub(in crate::chat) async fn wait(&mut self, cause: &str, lasted: Duration) {
        let pause = self.after(lasted);
        warn!("{cause}; connecting again in {pause:?}");
        sleep(pause).await;
    }

    /// The pause after an attempt that was connected for `lasted`.
    fn after(&mut self, lasted: Duration) -> Duration {
        self.last = if lasted >= STEADY { SHORTEST } else { (self.last * 2).clamp(SHORTEST, LONGEST) };
        self.last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_doubles_up_to_a_minute_until_a_connection_lasts() {
        let mut backoff = Backoff::default();
        let pauses =
            [0, 0, 1, 0, 9, 0, 0, 0, 0, 10, 0].map(|lasted| backoff.after(Duration::from_secs(lasted)));
        assert_eq!(
            pauses.map(|pause| pause.as_secs_f32()),
            [0.5, 1., 2., 4., 8., 16., 32., 60., 60., 0.5, 1.]
        );
    }
}
