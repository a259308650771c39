//! The chat bots' subcommands.

use super::Failure;

#[derive(Debug, clap::Subcommand)]
pub(super) enum BotCommand {}

pub(super) fn run(command: BotCommand, _seed: Option<u64>) -> Result<(), Failure> {
    match command {}
}
