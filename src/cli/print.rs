//! `goose_game print`.

use super::Failure;
use super::arguments::Arguments;
use crate::terminal::Console;

#[derive(Debug, clap::Args)]
pub(super) struct PrintArguments {}

impl PrintArguments {
    pub(super) fn run(&self, _: &Arguments, _: Console) -> Result<(), Failure> {
        Err(Failure::Unusable("this build cannot print a board".into()))
    }
}
