//! `goose_game slack`.

use std::io::{self, Write};

use super::service::DatabaseArguments;
use crate::chat::BotOptions;
use crate::chat::service::{BaseUrl, Secret};
use crate::chat::slack::service::{Delivery, SlackSettings, manifest, serve};
use crate::cli::Failure;
use crate::terminal::StreamError;
use crate::text::listed;

const BOT_TOKEN: &str = "SLACK_BOT_TOKEN";
const APP_TOKEN: &str = "SLACK_APP_TOKEN";
const SIGNING_SECRET: &str = "SLACK_SIGNING_SECRET";

const EXAMPLES: &str = "\
Examples:
  goose_game slack --manifest               the app to paste into Slack
  goose_game slack                          Socket Mode
  goose_game slack --listen 127.0.0.1:3000  HTTP

Environment:
  SLACK_BOT_TOKEN       the installed app's token, xoxb-...
  SLACK_APP_TOKEN       for Socket Mode: an app-level token, xapp-...
  SLACK_SIGNING_SECRET  for --listen
  RUST_LOG              how much to log, such as warn or goose_game=debug";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct SlackArguments {
    /// Serve POST /slack/commands, POST /slack/interactions and GET /healthz here, instead of using Socket Mode
    #[arg(long, value_name = "HOST:PORT")]
    listen: Option<String>,

    #[command(flatten)]
    database: DatabaseArguments,

    /// The address of Slack's API
    #[arg(long, value_name = "URL", default_value = "https://slack.com/api/")]
    api_url: BaseUrl,

    /// Print an app manifest to paste into Slack, and stop
    #[arg(long)]
    manifest: bool,

    /// Make the manifest one for HTTP, with the bot at this https:// address
    #[arg(long, value_name = "URL", requires = "manifest")]
    public_url: Option<BaseUrl>,
}

impl SlackArguments {
    pub(super) fn run(self, options: BotOptions) -> Result<(), Failure> {
        if self.manifest {
            if self.listen.is_some() && self.public_url.is_none() {
                return Err(Failure::Unusable("a manifest for --listen needs --public-url".into()));
            }
            let manifest = manifest(self.public_url.as_ref(), options.language)?;
            return Ok(io::stdout().write_all(manifest.as_bytes()).map_err(StreamError::Output)?);
        }
        let (bot_token, delivery) = match self.listen {
            Some(address) => {
                let (bot_token, signing_secret) = secrets(SIGNING_SECRET, "")?;
                (bot_token, Delivery::Http { address, signing_secret })
            }
            None => {
                let otherwise = format!(" for Socket Mode; for HTTP, give --listen and set {SIGNING_SECRET}");
                let (bot_token, app_token) = secrets(APP_TOKEN, &otherwise)?;
                (bot_token, Delivery::Socket { app_token })
            }
        };
        Ok(serve(SlackSettings {
            games: self.database.games(options)?,
            api_url: self.api_url,
            bot_token,
            delivery,
        })?)
    }
}

/// The bot token and the `other` secret, or a failure that names all that is missing.
fn secrets(other: &str, advice: &str) -> Result<(Secret, Secret), Failure> {
    let missing: &[&str] = match (Secret::from_environment(BOT_TOKEN)?, Secret::from_environment(other)?) {
        (Some(bot_token), Some(other)) => return Ok((bot_token, other)),
        (None, Some(_)) => return Err(Failure::Unusable(format!("set {BOT_TOKEN} in the environment"))),
        (Some(_), None) => &[other],
        (None, None) => &[BOT_TOKEN, other],
    };
    Err(Failure::Unusable(format!("set {} in the environment{advice}", listed(missing, "and"))))
}
