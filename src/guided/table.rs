//! Where a guided game is played.

use crate::command::Command;
use crate::gameplay::{Gameplay, Refusal, Reply, State};

/// The game, with whatever a front end adds to it: files, and the keeping of each change.
pub(crate) trait Table {
    fn gameplay(&self) -> &Gameplay;

    fn gameplay_mut(&mut self) -> &mut Gameplay;

    fn carry_out(&mut self, command: &Command<'_>) -> Result<Reply<'_>, Refusal>;

    /// The games that the menu offers to go on with, the newest first.
    fn unfinished(&self) -> Vec<State> {
        Vec::new()
    }

    /// Goes on with one of [`Self::unfinished`].
    fn resume(&mut self, _index: usize) {}
}

/// A table without files or kept games.
impl Table for Gameplay {
    fn gameplay(&self) -> &Gameplay {
        self
    }

    fn gameplay_mut(&mut self) -> &mut Gameplay {
        self
    }

    fn carry_out(&mut self, command: &Command<'_>) -> Result<Reply<'_>, Refusal> {
        self.execute(command)
    }
}
