//! Stands in for a bot that this build lacks.

use std::ffi::OsString;

use crate::cli::Failure;

// It takes any arguments, `--help` among them, so that every attempt is answered with what to do.
#[derive(Debug, clap::Args)]
#[command(disable_help_flag = true)]
pub(in crate::cli) struct Absent {
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    _ignored: Vec<OsString>,
}

impl Absent {
    pub(super) fn refuse(self, feature: &str) -> Result<(), Failure> {
        // The new build replaces this one, so it must keep the other bot.
        let features =
            if cfg!(any(feature = "slack", feature = "twitch")) { "slack,twitch" } else { feature };
        Err(Failure::Unusable(format!(
            "this build has no {feature} bot. To add it, run this in a checkout of goose_game:\n  \
         cargo install --locked --path . --features {features}\n\
         `goose_game chat {feature}` tries the bot without that"
        )))
    }
}
