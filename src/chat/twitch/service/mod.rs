//! `goose_game twitch`: one IRC connection, a task for each channel, and an outbox between them.

mod account;
mod channel_task;
mod connection;
mod helix;
mod inbox;
mod irc;
mod oauth;
mod outbox;
mod token_file;
mod transport;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;
use tracing::warn;

pub(crate) use account::Credentials;
pub(crate) use transport::IrcUrl;

use super::login::Login;
use super::room::Room;
use crate::chat::service::{self, Api, BaseUrl, Database, Fatal, GameSettings};
use account::BotAccount;
use channel_task::ChannelTask;
use connection::IrcClient;
use helix::Helix;
use oauth::{AuthError, OAuth};
use outbox::Outbox;
use token_file::TokenFile;

/// Twitch lets one account be in this many channels.
const MOST_CHANNELS: usize = 100;

pub(crate) struct TwitchSettings {
    pub(crate) games: GameSettings,
    pub(crate) channels: Vec<Login>,
    pub(crate) lifetime: Duration,
    pub(crate) credentials: Credentials,
    pub(crate) irc_url: IrcUrl,
    pub(crate) api_url: BaseUrl,
    pub(crate) auth_url: BaseUrl,
}

/// Plays until the program is told to stop or the token dies.
pub(crate) fn serve(mut settings: TwitchSettings) -> Result<(), Fatal> {
    settings.channels.sort_by(|a, b| a.as_str().cmp(b.as_str()));
    settings.channels.dedup();
    if settings.channels.len() > MOST_CHANNELS {
        return Err(Fatal::Setup(format!("Twitch lets a bot join at most {MOST_CHANNELS} channels")));
    }
    service::run(async |stop| {
        let signing_in = BotAccount::sign_in(OAuth::new(settings.auth_url)?, settings.credentials);
        let Some(account) = stop.run_until_cancelled(signing_in).await.transpose()? else { return Ok(()) };
        let database = Database::open(&settings.games)?;
        let helix = Arc::new(Helix::new(Api::new(settings.api_url)?, account.clone()));
        let outbox = watch::Sender::new(Outbox::new(&settings.channels, settings.games.options.language));

        let mut tasks = JoinSet::new();
        let mut inboxes = HashMap::new();
        for channel in settings.channels {
            let room =
                Room { channel: channel.clone(), bot: account.login.clone(), lifetime: settings.lifetime };
            let (task, inbox) = ChannelTask::new(room, database.clone(), helix.clone(), outbox.clone());
            tasks.spawn(task.run());
            inboxes.insert(channel, inbox);
        }
        let chat = IrcClient::new(settings.irc_url, account.clone(), inboxes, outbox);
        let outcome = tokio::select! {
            outcome = chat.run(&stop) => outcome,
            dead = account.keep_valid() => Err(dead),
        };
        tasks.shutdown().await;
        database.close().await;
        outcome
    })
}

/// Signs in by the device-code flow and stores the tokens. `say` shows a line to the person who does so.
pub(crate) fn log_in(
    client_id: &str,
    auth_url: BaseUrl,
    file: PathBuf,
    mut say: impl FnMut(&str),
) -> Result<(), Fatal> {
    service::run(async |stop| {
        let oauth = OAuth::new(auth_url)?;
        let file = TokenFile(file);
        let failed = |cause| Fatal::Service(format!("cannot sign in: {cause}"));
        let authorised = async {
            let device = oauth.begin_device_flow(client_id).await?;
            say(&device.instructions());
            let first = oauth.finish_device_flow(client_id, &device).await?;
            // Only a refresh shows whether the application may refresh. Otherwise the bot would die of it in hours.
            match oauth.refresh(&first).await {
                Err(AuthError::Unreachable(cause)) => {
                    warn!("cannot check that the application is Public: {cause}");
                    Ok(first)
                }
                refreshed => refreshed,
            }
        };
        let tokens = stop.run_until_cancelled(authorised).await;
        let tokens =
            tokens.ok_or_else(|| Fatal::Service("stopped before signing in".into()))?.map_err(failed)?;
        let _lock = file.lock().await;
        file.write(&tokens).map_err(Fatal::Setup)?;
        let login = oauth.validate(tokens.access_token.reveal()).await.map_err(failed)?.login;
        say(&format!("Signed in as {login}. The tokens are in {}", file.0.display()));
        say("Now start the bot with `goose_game twitch --channel NAME`");
        Ok(())
    })
}
