//! The chat bots: one game per channel, in Slack and on Twitch.
//!
//! The files of this folder are what every chat service shares. A service's own folder reads what people type
//! into a `Request`, hands it to the `Referee`, and puts the `ChatReport` or the `ChatRefusal` into its own `Markup`.
//! All that is synchronous and always built, and the dry runs use nothing else. The folders named `service` add the
//! database and the network, behind the Cargo features.

mod attendance;
mod audience;
mod clock;
mod dry_run;
mod findings;
mod game;
mod lineup;
mod people;
mod reading;
mod referee;
mod refusal;
mod report;
mod request;
#[cfg(any(feature = "slack", feature = "twitch"))]
pub(crate) mod service;
pub(crate) mod slack;
mod standings;
mod store;
#[cfg(test)]
mod tests;
pub(crate) mod twitch;
mod voice;

/// What a bot's owner has chosen for all its games.
#[derive(Clone, Copy, Default)]
pub(crate) struct BotOptions {
    /// What every new game's throws start from; without it, each game has its own.
    pub(crate) seed: Option<u64>,
    pub(crate) language: crate::text::Language,
}

/// What the bot is called, unless its owner names it otherwise.
const BOT_NAME: &str = "goosebot";
