//! Calls to Slack's Web API.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::{Method, Response, StatusCode, header};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::chat::service::{Api, Secret, causes};
use crate::text::excerpt;

const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum ApiError {
    /// With Slack's code for the cause, such as `user_not_found`.
    #[error("Slack answered `{0}`")]
    Refused(String),
    #[error("Slack's rate limit is reached")]
    RateLimited,
    #[error("Slack did not answer in time")]
    TooSlow,
    #[error("{0}")]
    Failed(String),
}

impl ApiError {
    /// Whether no later call with this token can work either.
    pub(super) fn condemns_token(&self) -> bool {
        const CODES: [&str; 7] = [
            "not_authed",
            "invalid_auth",
            "token_revoked",
            "token_expired",
            "account_inactive",
            "missing_scope",
            "not_allowed_token_type",
        ];
        matches!(self, Self::Refused(code) if CODES.contains(&code.as_str()))
    }
}

/// The API as one token sees it.
pub(super) struct SlackApi {
    api: Api,
    token: Secret,
    /// When each method that has reached its rate limit may be called again.
    pauses: Mutex<HashMap<&'static str, Instant>>,
}

impl SlackApi {
    pub(super) fn new(api: Api, token: Secret) -> Self {
        Self { api, token, pauses: Mutex::default() }
    }

    /// Calls the method `name`, waiting out a rate limit if that ends before `deadline`.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        verb: Method,
        name: &'static str,
        query: &[(&str, &str)],
        deadline: Instant,
    ) -> Result<T, ApiError> {
        let patiently = async {
            loop {
                let pause = self.pauses().get(name).copied();
                match pause {
                    Some(end) if end >= deadline => return Err(ApiError::RateLimited),
                    Some(end) => sleep_until(end).await,
                    None => {}
                }
                match self.call_once(verb.clone(), name, query).await {
                    Err(ApiError::RateLimited) => {}
                    outcome => return outcome,
                }
            }
        };
        timeout_at(deadline, patiently).await.unwrap_or(Err(ApiError::TooSlow))
    }

    async fn call_once<T: DeserializeOwned>(
        &self,
        verb: Method,
        name: &'static str,
        query: &[(&str, &str)],
    ) -> Result<T, ApiError> {
        let failed = |error: reqwest::Error| ApiError::Failed(causes(&error.without_url()));
        let request = self.api.request(verb, name).bearer_auth(self.token.reveal()).query(query);
        let response = request.send().await.map_err(failed)?;
        if response.status() == StatusCode::TOO_MANY_REQUESTS {
            let pause = retry_after(&response).unwrap_or_default().clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
            self.pauses().insert(name, Instant::now() + pause);
            return Err(ApiError::RateLimited);
        }
        let status = response.status();
        let unexpected =
            || ApiError::Failed(format!("the answer to {name} (HTTP {status}) is not as Slack documents"));
        let answer: Value =
            serde_json::from_slice(&response.bytes().await.map_err(failed)?).map_err(|_| unexpected())?;
        match answer["error"].as_str() {
            _ if answer["ok"] == true => serde_json::from_value(answer).map_err(|_| unexpected()),
            Some(code) => Err(ApiError::Refused(excerpt(code))),
            None => Err(unexpected()),
        }
    }

    fn pauses(&self) -> MutexGuard<'_, HashMap<&'static str, Instant>> {
        self.pauses.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How long `response` asks the bot to wait.
pub(super) fn retry_after(response: &Response) -> Option<Duration> {
    let seconds = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?.parse().ok()?;
    Some(Duration::from_secs(seconds))
}
