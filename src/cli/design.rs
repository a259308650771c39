//! `goose_game design`.

use super::Failure;
use super::arguments::Arguments;
use crate::terminal::Console;

#[derive(Debug, clap::Args)]
pub(super) struct DesignArguments {}

impl DesignArguments {
    pub(super) fn run(&self, _: &Arguments, _: Console) -> Result<(), Failure> {
        Err(Failure::Unusable("this build cannot design a board".into()))
    }
}
