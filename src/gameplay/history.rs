//! The last changes, for `undo`, `redo` and `log`.

use std::collections::VecDeque;
use std::mem;

use super::{Event, State};

const DEPTH: usize = 1000;
pub(crate) const MOST_LOGGED_MOVES: usize = DEPTH;
/// The facts kept of one change. On a freak board the computer's turn alone can have a million.
const MOST_EVENTS: usize = 500;

/// What one command changed.
#[derive(Debug)]
struct Change {
    /// The state on its far side: before it, or after it once it is undone.
    other_state: State,
    events: Vec<Event>,
    /// The number of the game that it led to.
    game: u64,
}

#[derive(Debug, Default)]
pub(super) struct History {
    done: VecDeque<Change>,
    /// How many of `done` may be undone.
    undoable: usize,
    undone: Vec<Change>,
}

impl History {
    pub(super) fn record(&mut self, before: State, events: &[Event], after: &State) {
        // The oldest change makes room, and its list is used again.
        let oldest = (self.done.len() == DEPTH).then(|| self.done.pop_front()).flatten();
        let mut kept = oldest.map(|change| change.events).unwrap_or_default();
        kept.clear();
        kept.extend(events.iter().take(MOST_EVENTS).cloned());
        self.done.push_back(Change { other_state: before, events: kept, game: after.game_number() });
        self.undoable = DEPTH.min(self.undoable + 1);
        self.undone.clear();
    }

    pub(super) fn forbid_undo(&mut self) {
        self.undoable = 0;
        self.undone.clear();
    }

    /// Steps back; `None` if there is no step to take.
    pub(super) fn undo(&mut self, state: &mut State) -> Option<()> {
        self.undoable = self.undoable.checked_sub(1)?;
        let mut change = self.done.pop_back()?;
        mem::swap(state, &mut change.other_state);
        self.undone.push(change);
        Some(())
    }

    /// Steps forward again; `None` if there is no step to take.
    pub(super) fn redo(&mut self, state: &mut State) -> Option<()> {
        let mut change = self.undone.pop()?;
        mem::swap(state, &mut change.other_state);
        self.done.push_back(change);
        self.undoable += 1;
        Some(())
    }

    /// The changes of one game, the newest first: the state before each, and its facts.
    pub(super) fn changes_of(&self, game: u64) -> impl Iterator<Item = (&State, &[Event])> {
        let changes = self.done.iter().rev().take_while(move |change| change.game == game);
        changes.map(|change| (&change.other_state, &change.events[..]))
    }

    /// The facts of the last `count` moves of one game, the oldest first.
    pub(super) fn last_moves(&self, game: u64, count: usize) -> Vec<Vec<Event>> {
        let parts = self
            .changes_of(game)
            .flat_map(|(_, events)| events.chunk_by(|_, next| !next.begins_move()).rev());
        let mut moves: Vec<_> =
            parts.filter(|facts| facts[0].begins_move()).take(count).map(<[_]>::to_vec).collect();
        moves.reverse();
        moves
    }
}
