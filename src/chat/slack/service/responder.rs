//! Posts the answers to clicks and to slow moves. Nobody waits for that, since each has been acknowledged already.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::{StatusCode, header};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;
use tracing::warn;
use url::{Origin, Url};

use super::api::retry_after;
use crate::chat::audience::Audience;
use crate::chat::service::{Api, causes};
use crate::chat::slack::reply::SlackReply;
use crate::chat::store::ChannelKey;

const SLACKS_DOMAINS: [&str; 2] = ["slack.com", "slack-gov.com"];
const POST_WITHIN: Duration = Duration::from_secs(3);
/// Each needs a connection, and a Slack that stalls must not use up those that requests arrive on.
const MOST_POSTS_AT_ONCE: usize = 256;
/// Slack takes five posts to one address.
const RETRIES: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(250)).with_max_times(3);
/// A gateway's 502 or 504 is not among these: like a timeout, it leaves open whether the message has arrived.
const NOT_TAKEN: [StatusCode; 3] =
    [StatusCode::TOO_MANY_REQUESTS, StatusCode::INTERNAL_SERVER_ERROR, StatusCode::SERVICE_UNAVAILABLE];
/// The channel's later posts wait behind one that is paused.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// A `response_url` that the bot may post to.
pub(super) struct ResponseUrl(Url);

impl ResponseUrl {
    /// It must be HTTPS under one of Slack's domains, or be where the API is.
    fn check(text: &str, api: &Origin) -> Option<Self> {
        let url =
            Url::parse(text).ok().filter(|url| url.username().is_empty() && url.password().is_none())?;
        let is_under = |domain| {
            let subdomain = url.domain().and_then(|host| host.strip_suffix(domain));
            subdomain.is_some_and(|subdomain| subdomain.is_empty() || subdomain.ends_with('.'))
        };
        let is_slacks =
            url.scheme() == "https" && url.port().is_none() && SLACKS_DOMAINS.into_iter().any(is_under);
        (is_slacks || (url.has_host() && url.origin() == *api)).then_some(Self(url))
    }
}

/// Whoever holds it may post to its channel.
type PostingTurn = tokio::sync::Mutex<()>;

pub(super) struct Responder {
    api: Api,
    /// One channel's redraws go one after the other, so that a retry cannot bring an older board back.
    turns: Mutex<HashMap<ChannelKey, Weak<PostingTurn>>>,
    connections: Arc<Semaphore>,
    pub(super) posts: TaskTracker,
}

impl Responder {
    pub(super) fn new(api: Api) -> Self {
        let connections = Arc::new(Semaphore::new(MOST_POSTS_AT_ONCE));
        Self { api, turns: Mutex::default(), connections, posts: TaskTracker::new() }
    }

    pub(super) fn check(&self, response_url: &str) -> Option<ResponseUrl> {
        ResponseUrl::check(response_url, &self.api.origin())
    }

    pub(super) fn post(&self, url: ResponseUrl, channel: &ChannelKey, reply: &SlackReply) {
        let turn = if reply.audience == Audience::Caller { Arc::default() } else { self.turn_in(channel) };
        let api = self.api.clone();
        let connections = self.connections.clone();
        let message = reply.to_response().to_json();
        self.posts.spawn(async move {
            let _turn = turn.lock().await;
            let posting = || async {
                let _connection = connections.acquire().await;
                post_once(&api, &url, &message).await
            };
            if let Err(error) = posting.retry(RETRIES).adjust(PostError::pause).await {
                warn!("cannot post an answer: {error}");
            }
        });
    }

    /// Gives the posts that are under way the time of one more try.
    pub(super) async fn finish(&self) {
        self.posts.close();
        let _ = timeout(POST_WITHIN, self.posts.wait()).await;
    }

    fn turn_in(&self, channel: &ChannelKey) -> Arc<PostingTurn> {
        let mut turns = self.turns.lock().unwrap_or_else(PoisonError::into_inner);
        turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = turns.get(channel).and_then(Weak::upgrade).unwrap_or_default();
        turns.insert(channel.clone(), Arc::downgrade(&turn));
        turn
    }
}

/// Why a post has failed.
#[derive(Debug, thiserror::Error)]
enum PostError {
    /// Slack does not have the message, and may take it after this pause.
    #[error("{cause}")]
    NotTaken { cause: String, pause: Duration },
    /// Another try would fail too, or might show the message twice.
    #[error("{0}")]
    Final(String),
}

impl PostError {
    /// How long to wait before the next try, if there is to be one. `planned` is `None` when the tries are used up.
    fn pause(&self, planned: Option<Duration>) -> Option<Duration> {
        match self {
            Self::NotTaken { pause, .. } => Some(planned?.max(*pause)),
            Self::Final(_) => None,
        }
    }
}

async fn post_once(api: &Api, url: &ResponseUrl, message: &str) -> Result<(), PostError> {
    let request =
        api.post_to(url.0.clone()).timeout(POST_WITHIN).header(header::CONTENT_TYPE, "application/json");
    let response = match request.body(message.to_owned()).send().await {
        Ok(response) => response,
        Err(error) if error.is_connect() => {
            return Err(PostError::NotTaken { cause: causes(&error.without_url()), pause: Duration::ZERO });
        }
        Err(error) => return Err(PostError::Final(causes(&error.without_url()))),
    };
    let status = response.status();
    let pause = retry_after(&response).unwrap_or_default();
    // A connection is used again only when its response has been read. The status has told all that matters.
    let _ = response.bytes().await;
    if status.is_success() {
        return Ok(());
    }
    let cause = format!("Slack answered {status}");
    if pause > LONGEST_PAUSE {
        Err(PostError::Final(format!("{cause}, and asks to wait {} seconds", pause.as_secs())))
    } else if NOT_TAKEN.contains(&status) {
        Err(PostError::NotTaken { cause, pause })
    } else {
        Err(PostError::Final(cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_allowed(url: &str) -> bool {
        ResponseUrl::check(url, &Url::parse("http://127.0.0.1:3000/api/").unwrap().origin()).is_some()
    }

    #[test]
    fn slacks_own_addresses_and_the_origin_of_the_api_are_allowed() {
        for url in [
            "https://hooks.slack.com/actions/T1/1/made-up",
            "https://Team.Slack.com:443/x",
            "https://slack.com/x",
            "https://hooks.slack-gov.com/x",
            "http://127.0.0.1:3000/respond",
        ] {
            assert!(is_allowed(url), "{url}");
        }
    }

    #[test]
    fn no_other_address_is() {
        for url in [
            "http://hooks.slack.com/x",
            "https://hooks.slack.com:8443/x",
            "https://notslack.com/x",
            "https://hooks.slack.com.example/x",
            "https://hooks.slack.com@other.example/x",
            "https://other.example\\@hooks.slack.com/x",
            "https://other.example/hooks.slack.com",
            "https://other.example#.slack.com",
            "https://user@hooks.slack.com/x",
            "http://127.0.0.1:3001/respond",
            "https://127.0.0.1:3000/respond",
            "http://localhost:3000/respond",
            "blob:http://127.0.0.1:3000/respond",
            "file:///slack.com",
            "hooks.slack.com/x",
            "",
        ] {
            assert!(!is_allowed(url), "{url}");
        }
    }
}
