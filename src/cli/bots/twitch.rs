//! `goose_game twitch` and `goose_game twitch login`.

use std::io::{self, Write};
use std::time::Duration;

use super::service::{DatabaseArguments, state_file};
use crate::chat::BotOptions;
use crate::chat::service::{BaseUrl, Secret};
use crate::chat::twitch::service::{Credentials, IrcUrl, TwitchSettings, log_in, serve};
use crate::chat::twitch::{DEFAULT_LIFETIME_SECONDS, Login};
use crate::cli::Failure;

const TOKEN_FILE: &str = "twitch-tokens.json";

const EXAMPLES: &str = "\
Examples:
  goose_game twitch login --client-id ID  sign in, once
  goose_game twitch --channel NAME        play in that channel's chat

Environment:
  TWITCH_TOKEN  a user token to use instead of signing in; it is not refreshed
  RUST_LOG      how much to log, such as warn or goose_game=debug";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, subcommand_negates_reqs = true)]
pub(in crate::cli) struct TwitchArguments {
    /// A channel to play in; may be repeated
    #[arg(long = "channel", value_name = "NAME", required = true)]
    #[arg(value_parser = |name: &str| name.trim_start_matches(['#', '@']).parse::<Login>())]
    channels: Vec<Login>,

    /// End a game this long after its last move, or a short one such as tic-tac-toe after its start
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_LIFETIME_SECONDS)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    expire_after: u64,

    #[command(flatten)]
    database: DatabaseArguments,

    /// The address of Twitch's chat: ircs://HOST:PORT, or irc://HOST:PORT without TLS
    #[arg(long, global = true, value_name = "URL", default_value = "ircs://irc.chat.twitch.tv:6697")]
    irc_url: IrcUrl,

    /// The address of Twitch's API
    #[arg(long, global = true, value_name = "URL", default_value = "https://api.twitch.tv/helix/")]
    api_url: BaseUrl,

    /// The address of Twitch's sign-in service
    #[arg(long, global = true, value_name = "URL", default_value = "https://id.twitch.tv/oauth2/")]
    auth_url: BaseUrl,

    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Debug, clap::Subcommand)]
enum Task {
    /// Sign in as the account that the bot is to use, and keep its tokens in the state folder
    Login {
        /// The client id of your application in Twitch's developer console
        #[arg(long, value_name = "ID", value_parser = clap::builder::NonEmptyStringValueParser::new())]
        client_id: String,
    },
}

impl TwitchArguments {
    pub(super) fn run(self, options: BotOptions) -> Result<(), Failure> {
        if let Some(Task::Login { client_id }) = self.task {
            // Signing in goes on without a reader: its result is the file.
            let say = |line: &str| drop(writeln!(io::stdout(), "{line}"));
            return Ok(log_in(&client_id, self.auth_url, state_file(TOKEN_FILE)?, say)?);
        }
        let credentials = match Secret::from_environment("TWITCH_TOKEN")? {
            Some(token) => Credentials::Token(token),
            None => Credentials::File(state_file(TOKEN_FILE)?),
        };
        Ok(serve(TwitchSettings {
            games: self.database.games(options)?,
            channels: self.channels,
            lifetime: Duration::from_secs(self.expire_after),
            credentials,
            irc_url: self.irc_url,
            api_url: self.api_url,
            auth_url: self.auth_url,
        })?)
    }
}
