//! The Slack bot: a slash command for each game, and the buttons under their replies.

mod button;
mod call;
mod command;
mod dry_run;
pub(super) mod markup;
mod reply;
#[cfg(feature = "slack")]
pub(crate) mod service;
#[cfg(test)]
mod tests;
mod track;
mod words;

pub(crate) use dry_run::DRY_RUN;
