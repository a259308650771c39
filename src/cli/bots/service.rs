//! What the two live bots' flags have in common.

use std::path::PathBuf;

use crate::chat::BotOptions;
use crate::chat::service::{Fatal, GameSettings};
use crate::cli::{Failure, state_folder};

#[derive(Debug, clap::Args)]
pub(super) struct DatabaseArguments {
    /// The SQLite file that keeps the games [default: chat.db in the state folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
}

impl DatabaseArguments {
    pub(super) fn games(self, options: BotOptions) -> Result<GameSettings, Failure> {
        Ok(GameSettings { database: self.db.map_or_else(|| state_file("chat.db"), Ok)?, options })
    }
}

pub(super) fn state_file(name: &str) -> Result<PathBuf, Failure> {
    let homeless = || Failure::Unusable(format!("there is no home folder for {name}; set GOOSE_GAME_HOME"));
    Ok(state_folder().ok_or_else(homeless)?.join(name))
}

impl From<Fatal> for Failure {
    fn from(fatal: Fatal) -> Self {
        match fatal {
            Fatal::Setup(cause) => Self::Unusable(cause),
            Fatal::Service(cause) => Self::Failed(cause),
        }
    }
}
