//! `goose_game slack`: takes slash commands and clicks over HTTP or Socket Mode, and answers them in time.

mod api;
mod bot;
mod cache;
mod http;
mod manifest;
mod members;
mod message;
mod payload;
mod responder;
mod server;
mod signature;
mod socket;
mod user;
mod user_list;

use std::sync::Arc;

pub(crate) use manifest::manifest;

use crate::chat::service::{self, Api, BaseUrl, Database, Fatal, GameSettings, Secret};
use api::SlackApi;
use bot::Bot;
use members::Members;
use responder::Responder;

pub(crate) struct SlackSettings {
    pub(crate) games: GameSettings,
    pub(crate) api_url: BaseUrl,
    pub(crate) bot_token: Secret,
    pub(crate) delivery: Delivery,
}

/// How the commands arrive.
pub(crate) enum Delivery {
    Http { address: String, signing_secret: Secret },
    Socket { app_token: Secret },
}

/// Serves until the program is told to stop.
pub(crate) fn serve(settings: SlackSettings) -> Result<(), Fatal> {
    #[cfg(unix)]
    allow_enough_files();
    service::run(async |stop| {
        let api = Api::new(settings.api_url)?;
        let database = Database::open(&settings.games)?;
        let members = Members::new(SlackApi::new(api.clone(), settings.bot_token));
        let bot = Arc::new(Bot {
            database: database.clone(),
            members,
            responder: Responder::new(api.clone()),
            thinking: Default::default(),
        });
        let outcome = match settings.delivery {
            Delivery::Http { address, signing_secret } => {
                http::serve(bot.clone(), &address, signing_secret, stop).await
            }
            Delivery::Socket { app_token } => {
                socket::serve(bot.clone(), SlackApi::new(api, app_token), stop).await
            }
        };
        bot.responder.finish().await;
        database.close().await;
        outcome
    })
}

/// The server's connections and the responder's are together more than the 256 files that macOS allows at first.
#[cfg(unix)]
fn allow_enough_files() {
    use nix::sys::resource::{Resource::RLIMIT_NOFILE, getrlimit, setrlimit};
    // With fewer the bot still runs, and logs each connection that it cannot take.
    let _ = getrlimit(RLIMIT_NOFILE)
        .and_then(|(now, most)| setrlimit(RLIMIT_NOFILE, now.max(1024).min(most), most));
}
