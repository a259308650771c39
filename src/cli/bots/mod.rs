//! The chat bots' subcommands.

#[cfg(not(all(feature = "slack", feature = "twitch")))]
mod absent;
#[cfg(any(feature = "slack", feature = "twitch"))]
mod service;
#[cfg(feature = "slack")]
mod slack;
#[cfg(feature = "twitch")]
mod twitch;

use std::io::{self, IsTerminal};

use clap::{Subcommand, ValueEnum};

use super::Failure;
use super::shared::SharedFlags;
use crate::chat::{self, BotOptions};
use crate::render::Canvas;
use crate::terminal::{Console, StreamError};
#[cfg(not(feature = "slack"))]
use absent::Absent as SlackArguments;
#[cfg(not(feature = "twitch"))]
use absent::Absent as TwitchArguments;
#[cfg(feature = "slack")]
use slack::SlackArguments;
#[cfg(feature = "twitch")]
use twitch::TwitchArguments;

const DRY_RUN_EXAMPLES: &str = "\
Each line of the input is a channel, a user and what they type:
  echo 'general alice: /ttt @bob' | goose_game chat slack
  echo 'lobby alice: #ttt @bob' | goose_game chat twitch

In Slack, `general bob: [5]` clicks that button. The line `wait 60` lets a minute pass.";

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(super) enum BotCommand {
    /// Run the Slack bot (in a build with the feature `slack`)
    Slack(Box<SlackArguments>),
    /// Run the Twitch bot (in a build with the feature `twitch`)
    Twitch(Box<TwitchArguments>),
    /// Try a chat bot without an account
    #[command(after_help = DRY_RUN_EXAMPLES)]
    Chat {
        /// The bot to try
        service: Service,
    },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Service {
    Slack,
    Twitch,
}

pub(super) fn run(command: BotCommand, console: Console, flags: &SharedFlags) -> Result<(), Failure> {
    let options = BotOptions { seed: flags.seed, language: flags.language.unwrap_or_default() };
    match command {
        #[cfg(feature = "slack")]
        BotCommand::Slack(arguments) => arguments.run(options),
        #[cfg(not(feature = "slack"))]
        BotCommand::Slack(absent) => absent.refuse("slack"),
        #[cfg(feature = "twitch")]
        BotCommand::Twitch(arguments) => arguments.run(options),
        #[cfg(not(feature = "twitch"))]
        BotCommand::Twitch(absent) => absent.refuse("twitch"),
        BotCommand::Chat { service } => dry_run(service, console, options),
    }
}

fn dry_run(service: Service, mut console: Console, options: BotOptions) -> Result<(), Failure> {
    let bot = match service {
        Service::Slack => chat::slack::DRY_RUN,
        Service::Twitch => chat::twitch::DRY_RUN,
    };
    let is_interactive = io::stdin().is_terminal();
    if is_interactive {
        console.remark(&format!(
            "Type a channel, a user and what they say, such as `{}`. Ctrl-D ends",
            bot.example
        ));
    }
    let mut was_all_read = true;
    for (outcome, line) in bot.run(options, io::stdin().lock()).zip(1_u64..) {
        match outcome.map_err(|cause| StreamError::Input { name: "standard input".into(), cause })? {
            Ok(answers) => answers.iter().for_each(|answer| console.paragraph(|out| out.text(answer))),
            Err(fault) => {
                was_all_read = false;
                console.remark(&format!("line {line}: {fault}"));
            }
        }
        console.flush()?;
    }
    if was_all_read || is_interactive { Ok(()) } else { Err(Failure::Reported) }
}
