//! `goose_game study`.

use super::Failure;
use super::arguments::Arguments;
use crate::terminal::Console;

#[derive(Debug, clap::Args)]
pub(super) struct StudyArguments {}

impl StudyArguments {
    pub(super) fn run(&self, _: &Arguments, _: Console) -> Result<(), Failure> {
        Err(Failure::Unusable("this build cannot study a board".into()))
    }
}
