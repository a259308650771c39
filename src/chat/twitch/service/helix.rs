//! Asks Twitch's API who has a login.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use reqwest::{Method, Response, StatusCode};
use serde::Deserialize;
use tokio::time::timeout;
use tracing::warn;

use super::account::{BotAccount, bare};
use crate::chat::clock::Timestamp;
use crate::chat::people::{Invitee, Lookup, Opponent};
use crate::chat::refusal::ChatRefusal;
use crate::chat::service::{Api, causes};
use crate::gameplay::Account;

const LOOK_UP_WITHIN: Duration = Duration::from_secs(5);
/// The limit counts by the minute, so a later end of it means that the two clocks differ.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub(super) struct Helix {
    api: Api,
    account: Arc<BotAccount>,
    /// The timestamp at which the rate limit ends.
    paused_until: AtomicI64,
}

#[derive(Deserialize)]
struct HelixUsers {
    data: Vec<HelixUser>,
}

#[derive(Deserialize)]
struct HelixUser {
    id: String,
}

impl Helix {
    pub(super) fn new(api: Api, account: Arc<BotAccount>) -> Self {
        Self { api, account, paused_until: AtomicI64::new(0) }
    }

    pub(super) async fn find(&self, invitee: Invitee) -> Lookup {
        let login = invitee.name();
        let found = timeout(LOOK_UP_WITHIN, self.id_of(login)).await;
        match found.unwrap_or_else(|_| Err("Twitch did not answer in time".into())) {
            Ok(Some(id)) => Ok(Opponent::Person(Account { id, handle: login.to_string() })),
            Ok(None) => Err(ChatRefusal::NoSuchUser),
            Err(cause) => {
                warn!("cannot look {login} up: {cause}");
                Err(ChatRefusal::LookupFailed("Twitch"))
            }
        }
    }

    async fn id_of(&self, login: &str) -> Result<Option<String>, String> {
        if Timestamp::now().0 < self.paused_until.load(Ordering::Relaxed) {
            return Err("Twitch's rate limit is reached".into());
        }
        let mut may_retry = true;
        loop {
            let token = self.account.token().await;
            let request = (self.api.request(Method::GET, "users").query(&[("login", login)]))
                .bearer_auth(bare(&token))
                .header("Client-Id", &self.account.client_id);
            let response = request.send().await.map_err(|error| causes(&error))?;
            match response.status() {
                StatusCode::OK => {
                    let users: HelixUsers = response.json().await.map_err(|error| causes(&error))?;
                    return Ok(users.data.into_iter().next().map(|user| user.id));
                }
                // Twitch takes the login for malformed, so nobody has it.
                StatusCode::BAD_REQUEST => return Ok(None),
                StatusCode::UNAUTHORIZED if may_retry => {
                    self.account
                        .renew(token, "its API refuses it".into())
                        .await
                        .map_err(|error| error.to_string())?;
                }
                StatusCode::SERVICE_UNAVAILABLE if may_retry => {}
                status => {
                    if status == StatusCode::TOO_MANY_REQUESTS {
                        self.pause(&response);
                    }
                    return Err(format!("Twitch answered HTTP {status}"));
                }
            }
            may_retry = false;
        }
    }

    fn pause(&self, limited: &Response) {
        let reset =
            limited.headers().get("Ratelimit-Reset").and_then(|value| value.to_str().ok()?.parse().ok());
        let end = reset.map_or(0, |seconds: i64| seconds.saturating_mul(1000));
        self.paused_until.store(end.min(Timestamp::now().after(LONGEST_PAUSE).0), Ordering::Relaxed);
    }
}
