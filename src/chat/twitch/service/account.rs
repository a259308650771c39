//! The bot's account: keeps its token alive, and notices when that is no longer possible.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, SetOnce};
use tokio::time::sleep;
use tracing::{error, info, warn};

use super::oauth::{AuthError, MUST_BE_PUBLIC, OAuth, SCOPES, Validity};
use super::token_file::{OAuthTokens, TokenFile};
use crate::chat::service::{Fatal, Secret};
use crate::chat::twitch::login::Login;

/// Twitch requires this.
const VALIDATE_EVERY: Duration = Duration::from_secs(3600);
const RETRY_AFTER: Duration = Duration::from_secs(60);

pub(crate) enum Credentials {
    /// From the environment. It cannot be refreshed.
    Token(Secret),
    /// Written by `twitch login`.
    File(PathBuf),
}

pub(super) struct BotAccount {
    pub(super) login: Login,
    pub(super) client_id: String,
    /// How long the first token had to live at the start.
    first_expiry: Option<Duration>,
    current: Mutex<CurrentToken>,
    failure: SetOnce<Fatal>,
}

/// The token in use, and the means to get another.
struct CurrentToken {
    oauth: OAuth,
    source: TokenSource,
}

enum TokenSource {
    Environment(Secret),
    /// `on_disk` differs from `tokens` only if they could not be written.
    File {
        file: TokenFile,
        tokens: OAuthTokens,
        on_disk: OAuthTokens,
    },
}

impl CurrentToken {
    fn token(&self) -> Secret {
        match &self.source {
            TokenSource::Environment(token)
            | TokenSource::File { tokens: OAuthTokens { access_token: token, .. }, .. } => token.clone(),
        }
    }

    /// Replaces a token that Twitch has refused for `cause`.
    async fn renew(&mut self, cause: String) -> Result<(), AuthError> {
        let TokenSource::File { file, tokens, on_disk } = &mut self.source else {
            return Err(AuthError::Refused(cause));
        };
        let _lock = file.lock().await;
        // A refresh token works once, so if another copy of the bot has used it, its successor is in the file.
        if let Some(newer) = file.read().ok().filter(|found| found != on_disk) {
            (*tokens, *on_disk) = (newer.clone(), newer);
            if self.oauth.validate(bare(&tokens.access_token)).await.is_ok() {
                return Ok(());
            }
        }
        *tokens = self.oauth.refresh(tokens).await?;
        info!("refreshed the token");
        match file.write(tokens) {
            Ok(()) => on_disk.clone_from(tokens),
            Err(cause) => error!("{cause}; the next start will need `goose_game twitch login`"),
        }
        Ok(())
    }

    async fn validate(&mut self) -> Result<Validity, AuthError> {
        match self.oauth.validate(bare(&self.token())).await {
            Err(AuthError::Refused(cause)) => self.renew(cause).await?,
            outcome => return outcome,
        }
        self.oauth.validate(bare(&self.token())).await
    }

    fn fatal(&self, cause: &str) -> Fatal {
        let remedy = match &self.source {
            TokenSource::Environment(_) => format!(
                "Set TWITCH_TOKEN to a user token with {}, or unset it and run `goose_game twitch login --client-id ID`",
                SCOPES.join(" and ")
            ),
            TokenSource::File { .. } if cause == MUST_BE_PUBLIC => {
                "Run `goose_game twitch login --client-id ID`".into()
            }
            TokenSource::File { tokens, .. } => {
                format!("Run `goose_game twitch login --client-id {}`", tokens.client_id)
            }
        };
        Fatal::Service(format!("Twitch does not accept the token: {cause}. {remedy}"))
    }
}

/// The token itself. Tools that hand out tokens often put IRC's `oauth:` in front.
pub(super) fn bare(token: &Secret) -> &str {
    token.reveal().trim_start_matches("oauth:")
}

impl BotAccount {
    pub(super) async fn sign_in(oauth: OAuth, credentials: Credentials) -> Result<Arc<Self>, Fatal> {
        let source = match credentials {
            Credentials::Token(token) => TokenSource::Environment(token),
            Credentials::File(path) => {
                let file = TokenFile(path);
                let tokens = file.read().map_err(Fatal::Setup)?;
                TokenSource::File { file, on_disk: tokens.clone(), tokens }
            }
        };
        let mut current = CurrentToken { oauth, source };
        let Validity { login, client_id, expires_in } =
            current.validate().await.map_err(|error| match error {
                AuthError::Refused(cause) => current.fatal(&cause),
                AuthError::Unreachable(cause) => {
                    Fatal::Service(format!("cannot validate the token: {cause}"))
                }
            })?;
        info!("signed in as {login}");
        let current = Mutex::new(current);
        Ok(Arc::new(Self { login, client_id, first_expiry: expires_in, current, failure: SetOnce::new() }))
    }

    pub(super) async fn token(&self) -> Secret {
        self.current.lock().await.token()
    }

    /// Replaces the `refused` token, unless that has happened already. If it cannot be, the account is dead.
    pub(super) async fn renew(self: &Arc<Self>, refused: Secret, cause: String) -> Result<(), AuthError> {
        let account = self.clone();
        // In a task of its own, because giving up halfway would lose the only valid refresh token.
        let renewal = tokio::spawn(async move {
            let mut current = account.current.lock().await;
            let outcome = if current.token() == refused { current.renew(cause).await } else { Ok(()) };
            if let Err(AuthError::Refused(cause)) = &outcome {
                let _ = account.failure.set(current.fatal(cause));
            }
            outcome
        });
        renewal.await.unwrap_or_else(|error| Err(AuthError::Unreachable(error.to_string())))
    }

    /// The message that ends the program when Twitch refuses even a new token for `cause`.
    pub(super) async fn fatal(&self, cause: &str) -> Fatal {
        self.current.lock().await.fatal(cause)
    }

    /// Validates the token hourly and as it expires. It returns only when the token is dead.
    pub(super) async fn keep_valid(&self) -> Fatal {
        let mut pause = until_validation(self.first_expiry);
        loop {
            tokio::select! {
                dead = self.failure.wait() => return dead.clone(),
                () = sleep(pause) => {}
            }
            let mut current = self.current.lock().await;
            pause = match current.validate().await {
                Ok(validity) => until_validation(validity.expires_in),
                Err(AuthError::Refused(cause)) => return current.fatal(&cause),
                Err(AuthError::Unreachable(cause)) => {
                    warn!("cannot validate the token: {cause}");
                    RETRY_AFTER
                }
            };
        }
    }
}

fn until_validation(expires_in: Option<Duration>) -> Duration {
    expires_in.map_or(VALIDATE_EVERY, |left| left.saturating_add(Duration::from_secs(1)).min(VALIDATE_EVERY))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_validated_hourly_and_just_after_it_expires() {
        let pauses = [None, Some(u64::MAX), Some(14_400), Some(90)]
            .map(|left| until_validation(left.map(Duration::from_secs)));
        assert_eq!(pauses.map(|pause| pause.as_secs()), [3600, 3600, 3600, 91]);
    }
}
