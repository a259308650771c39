//! Keeps what takes long to read from Slack, and goes on using it until its successor is whole.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};
use tracing::warn;

use super::api::ApiError;

/// Slack allows about 20 pages of users a minute, so a list is used for a while.
const FRESH_FOR: Duration = Duration::from_secs(60);
/// A reading that is this quick is waited for, so a small team is never answered from an old list.
const QUICK_READING: Duration = Duration::from_secs(1);

pub(super) struct Cache<T>(watch::Sender<Cached<T>>);

struct Cached<T> {
    /// The newest value, or why there has been none yet.
    value: Result<Arc<T>, ApiError>,
    reading: LastReading,
}

#[derive(Clone, Copy)]
enum LastReading {
    Never,
    Began(Instant),
    Ended(Instant),
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(watch::Sender::new(Cached { value: Err(ApiError::TooSlow), reading: LastReading::Never }))
    }
}

impl<T: Send + Sync + 'static> Cache<T> {
    /// The newest value, however old.
    fn held(&self) -> Result<Arc<T>, ApiError> {
        self.0.borrow().value.clone()
    }

    /// Starts `read` unless the value is fresh or is being read. The reading goes on past the `deadline`, so
    /// that a later try finds its value.
    pub(super) async fn get(
        &self,
        read: impl Future<Output = Result<T, ApiError>> + Send + 'static,
        now: Instant,
        deadline: Instant,
    ) -> Result<Arc<T>, ApiError> {
        let has_value = self.held().is_ok();
        let reading = self.0.borrow().reading;
        let began = match reading {
            LastReading::Ended(at) if has_value && now < at + FRESH_FOR => return self.held(),
            LastReading::Began(at) => at,
            LastReading::Ended(_) | LastReading::Never => {
                self.0.send_modify(|cached| cached.reading = LastReading::Began(now));
                tokio::spawn(keep(read, self.0.clone()));
                now
            }
        };
        let deadline = if has_value { deadline.min(began + QUICK_READING) } else { deadline };
        let mut changes = self.0.subscribe();
        let ended = changes.wait_for(|cached| matches!(cached.reading, LastReading::Ended(_)));
        let is_late = timeout_at(deadline, ended).await.is_err();
        self.held().map_err(|cause| if is_late { ApiError::TooSlow } else { cause })
    }
}

async fn keep<T>(read: impl Future<Output = Result<T, ApiError>>, cache: watch::Sender<Cached<T>>) {
    let value = read.await.map(Arc::new);
    cache.send_modify(|cached| {
        cached.reading = LastReading::Ended(Instant::now());
        match value {
            Err(cause) if cached.value.is_ok() => warn!("keeping the old list of users: {cause}"),
            value => cached.value = value,
        }
    });
}

#[cfg(test)]
mod tests {
    use std::future::{pending, ready};

    use tokio::sync::oneshot;

    use super::*;

    /// Asks when `minutes` have passed, waits for nothing, and then lets a reading that can end do so.
    async fn ask(
        cache: &Cache<u8>,
        minutes: u32,
        read: impl Future<Output = Result<u8, ApiError>> + Send + 'static,
    ) -> Option<u8> {
        let _ = cache.get(read, Instant::now() + FRESH_FOR * minutes, Instant::now()).await;
        tokio::task::yield_now().await;
        cache.get(pending(), Instant::now(), Instant::now()).await.ok().map(|value| *value)
    }

    #[tokio::test]
    async fn the_old_value_answers_until_a_new_one_is_whole() {
        let cache = Cache::default();
        let (finish, slow) = oneshot::channel();
        assert_eq!(ask(&cache, 0, ready(Ok(1))).await, Some(1));
        assert_eq!(ask(&cache, 0, ready(Ok(2))).await, Some(1), "it is still fresh");
        assert_eq!(ask(&cache, 2, ready(Err(ApiError::RateLimited))).await, Some(1));
        assert_eq!(ask(&cache, 2, async { Ok(slow.await.unwrap()) }).await, Some(1));
        assert_eq!(ask(&cache, 9, ready(Ok(3))).await, Some(1), "one reading at a time");
        finish.send(4).unwrap();
        assert_eq!(ask(&cache, 0, ready(Ok(5))).await, Some(4));
    }
}
