//! What differs between the REPL, a guided game and a chat channel, so that no front end holds a rule.

use super::{Event, Gameplay, State};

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
    /// The game is told as a person would tell it, and not in the kata's sentences.
    pub(crate) tells_naturally: bool,
}

impl Gameplay {
    /// Plays by `rules` from now on, and gives the throws that this lets the computer make. `undo` goes no further back than this.
    pub(crate) fn set_table_rules(&mut self, rules: TableRules) -> Vec<Event> {
        let adopt = |this: &mut Self| {
            this.state.rules = rules;
            Ok(())
        };
        let facts = self.change(adopt).expect("nothing refuses it").events().to_vec();
        self.history.forbid_undo();
        facts
    }

    /// Goes on with another game, with nothing to undo.
    pub(crate) fn resume(&mut self, state: State) {
        self.replace_state(state);
        self.history.forbid_undo();
    }
}
