//! What differs between the REPL, a guided game and a chat channel, so that no front end holds a rule.

#[cfg(any(feature = "cli", feature = "web"))]
use std::mem;

use super::Gameplay;
#[cfg(any(feature = "cli", feature = "web"))]
use super::Reply;
#[cfg(feature = "cli")]
use super::State;

/// The REPL, scripts and the library play with none of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TableRules {
    /// Players move in order, also on a board whose turns are free.
    pub(crate) keeps_turns: bool,
    /// The computer throws until a person is on turn, rather than once after a person's move.
    pub(crate) computer_plays_on: bool,
    /// When all others have left a Goose game, the last player wins.
    pub(crate) last_player_wins: bool,
    /// In a Goose rematch everyone moves up a seat, so that the next player begins.
    pub(crate) rematch_rotates: bool,
}

impl Gameplay {
    /// Plays by `rules` from now on, which may let the computer throw. `undo` goes no further back than this.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub(crate) fn set_table_rules(&mut self, rules: TableRules) -> Reply<'_> {
        let before = self.begin_change();
        self.state.rules = rules;
        self.let_computer_reply();
        let events = self.history.record_for_good(before, mem::take(&mut self.events), &self.state);
        Reply::new(&self.state, events, self.language)
    }

    /// Goes on with another game, with nothing to undo.
    #[cfg(feature = "cli")]
    pub(crate) fn resume(&mut self, state: State) {
        self.replace_state(state);
        self.history.forbid_undo();
    }
}
