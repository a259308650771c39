//! The Slack bot: the slash commands `/ttt` and `/goose`, and the buttons under their replies.

mod button;
mod call;
mod command;
mod dry_run;
mod panel;
mod reply;
#[cfg(feature = "slack")]
pub(crate) mod service;
#[cfg(test)]
mod tests;
mod track;
mod voice;
mod words;

pub(crate) use dry_run::DRY_RUN;
