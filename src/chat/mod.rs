//! The chat bots: one game per channel, in Slack and on Twitch.
//!
//! The files of this folder are what every chat service shares. A service's own folder reads what people type
//! into a `Request`, hands it to the `Referee`, and puts the `ChatReport` or the `ChatRefusal` into its own words. All
//! that is synchronous and always built, and the dry runs use nothing else. The folders named `service` add the
//! database and the network, behind the Cargo features.

mod attendance;
mod audience;
mod clock;
mod dry_run;
mod game;
mod lineup;
mod people;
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

/// What the bot is called, unless its owner names it otherwise.
const BOT_NAME: &str = "goosebot";
