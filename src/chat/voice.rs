//! What differs from service to service in a sentence that they share.

use crate::command::GameKind;
use crate::gameplay::Account;
use crate::goose::BUILT_IN;
use crate::text::listed;

pub(super) trait Voice {
    fn mention(&self, person: &Account) -> String;

    /// `text` in a form that the service shows as it is.
    fn escape(&self, text: &str) -> String;

    /// What to type for `action`.
    fn usage(&self, action: Action) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Start(GameKind),
    Move(GameKind),
    End,
}

/// The boards that a Goose game can be played on, for a help text.
pub(super) fn boards() -> String {
    listed(BUILT_IN.iter().map(|board| board.name), "or")
}
