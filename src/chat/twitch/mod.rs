//! The Twitch bot: commands such as `#ttt @bob`, picked out of a channel's chat.

mod command;
mod dry_run;
mod login;
mod prefix;
mod reply;
mod room;
#[cfg(feature = "twitch")]
pub(crate) mod service;

pub(crate) use dry_run::DRY_RUN;
#[cfg(feature = "twitch")]
pub(crate) use login::Login;

/// How long a game lasts unless the streamer says otherwise.
pub(crate) const DEFAULT_LIFETIME_SECONDS: u64 = 600;
