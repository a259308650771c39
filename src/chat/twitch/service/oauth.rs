//! Twitch's sign-in service: validating, refreshing and the device-code flow.

use std::time::Duration;

use reqwest::{Method, RequestBuilder, StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep};
use tracing::warn;

use super::token_file::OAuthTokens;
use crate::chat::service::{Api, BaseUrl, Fatal, Secret, causes};
use crate::chat::twitch::login::Login;
use crate::text::{excerpt, printable};

pub(super) const SCOPES: [&str; 2] = ["chat:read", "chat:edit"];
pub(super) const MUST_BE_PUBLIC: &str = "the application's client type is Confidential, so its tokens cannot be refreshed. \
                              It must be Public: register such an application, and sign in with its client id";
const SLOW_DOWN: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub(super) enum AuthError {
    /// Asking again would not help. It holds the cause.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Unreachable(String),
}

/// What Twitch knows of a valid token.
pub(super) struct Validity {
    pub(super) login: Login,
    pub(super) client_id: String,
    /// `None` if it never expires.
    pub(super) expires_in: Option<Duration>,
}

#[derive(Deserialize)]
pub(super) struct Device {
    device_code: Secret,
    user_code: String,
    verification_uri: String,
    interval: u16,
    expires_in: u32,
}

impl Device {
    pub(super) fn instructions(&self) -> String {
        let address = printable(&self.verification_uri);
        let code = printable(&self.user_code);
        format!("Open {address} as the account that the bot is to use, and enter the code {code}")
    }
}

pub(super) struct OAuth(Api);

impl OAuth {
    pub(super) fn new(url: BaseUrl) -> Result<Self, Fatal> {
        Api::new(url).map(Self)
    }

    pub(super) async fn validate(&self, token: &str) -> Result<Validity, AuthError> {
        #[derive(Deserialize)]
        struct Validated {
            client_id: String,
            login: Option<String>,
            scopes: Option<Vec<String>>,
            expires_in: Option<u64>,
        }
        let request =
            self.0.request(Method::GET, "validate").header(header::AUTHORIZATION, format!("OAuth {token}"));
        let Validated { client_id, login, scopes, expires_in } = answer(request).await?;
        let login = (login.and_then(|login| login.parse().ok()))
            .ok_or_else(|| AuthError::Refused("it is an app's token, not a user's".into()))?;
        if let Some(lacking) =
            scopes.and_then(|has| SCOPES.into_iter().find(|scope| !has.iter().any(|own| own == scope)))
        {
            return Err(AuthError::Refused(format!("it lacks the scope {lacking}")));
        }
        let expires_in = expires_in.filter(|&seconds| seconds > 0).map(Duration::from_secs);
        Ok(Validity { login, client_id, expires_in })
    }

    pub(super) async fn refresh(&self, old: &OAuthTokens) -> Result<OAuthTokens, AuthError> {
        let proof = [("refresh_token", old.refresh_token.reveal())];
        self.grant(&old.client_id, "refresh_token", &proof).await.map_err(|error| match error {
            AuthError::Refused(cause) if cause.to_lowercase().contains("client secret") => {
                AuthError::Refused(MUST_BE_PUBLIC.into())
            }
            other => other,
        })
    }

    pub(super) async fn begin_device_flow(&self, client_id: &str) -> Result<Device, AuthError> {
        let form = [("client_id", client_id), ("scopes", &SCOPES.join(" "))];
        answer(self.0.request(Method::POST, "device").form(&form)).await
    }

    /// Waits until the user has agreed.
    pub(super) async fn finish_device_flow(
        &self,
        client_id: &str,
        device: &Device,
    ) -> Result<OAuthTokens, AuthError> {
        const GRANT: &str = "urn:ietf:params:oauth:grant-type:device_code";
        let began = Instant::now();
        let mut interval = Duration::from_secs(device.interval.max(1).into());
        let proof = [("device_code", device.device_code.reveal()), ("scopes", &SCOPES.join(" "))];
        while began.elapsed().as_secs() < u64::from(device.expires_in) {
            sleep(interval).await;
            match self.grant(client_id, GRANT, &proof).await {
                Err(AuthError::Refused(cause)) if cause == "authorization_pending" => {}
                Err(AuthError::Refused(cause)) if cause == "slow_down" => interval += SLOW_DOWN,
                Err(AuthError::Unreachable(cause)) => warn!("{cause}; trying again"),
                outcome => return outcome,
            }
        }
        Err(AuthError::Refused("the code has expired; run the command again".into()))
    }

    async fn grant(
        &self,
        client_id: &str,
        kind: &str,
        proof: &[(&str, &str)],
    ) -> Result<OAuthTokens, AuthError> {
        #[derive(Deserialize)]
        struct Granted {
            access_token: Secret,
            refresh_token: Secret,
        }
        let form = [&[("client_id", client_id), ("grant_type", kind)], proof].concat();
        let Granted { access_token, refresh_token } =
            answer(self.0.request(Method::POST, "token").form(&form)).await?;
        Ok(OAuthTokens { client_id: client_id.into(), access_token, refresh_token })
    }
}

async fn answer<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, AuthError> {
    let unreachable = |error: reqwest::Error| AuthError::Unreachable(causes(&error));
    let response = request.send().await.map_err(unreachable)?;
    let status = response.status();
    let body: Value =
        serde_json::from_slice(&response.bytes().await.map_err(unreachable)?).unwrap_or_default();
    let unexpected =
        || AuthError::Unreachable(format!("the answer (HTTP {status}) is not as Twitch documents"));
    match status {
        StatusCode::OK => serde_json::from_value(body).map_err(|_| unexpected()),
        StatusCode::BAD_REQUEST | StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
            Err(AuthError::Refused(excerpt(body["message"].as_str().unwrap_or(status.as_str()))))
        }
        _ => Err(unexpected()),
    }
}
