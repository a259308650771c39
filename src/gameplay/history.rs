//! The last changes, for `undo`, `redo` and `log`.

use std::collections::VecDeque;
use std::mem;

use super::{Event, State};

const DEPTH: usize = 1000;
pub(crate) const MOST_LOGGED_MOVES: usize = DEPTH;
/// The facts kept of any change but the newest. On a freak board the computer's turn alone can have a million.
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
    /// Adds a change that can be undone, and lends its facts. `events` is left with the room of the change that is
    /// forgotten for it.
    pub(super) fn record(&mut self, before: State, events: &mut Vec<Event>, after: &State) -> &[Event] {
        self.undoable = DEPTH.min(self.undoable + 1);
        self.undone.clear();
        if let Some(last) = self.done.back_mut()
            && last.events.len() > MOST_EVENTS
        {
            last.events.truncate(MOST_EVENTS);
            last.events.shrink_to_fit();
        }
        let forgotten = if self.done.len() == DEPTH { self.done.pop_front() } else { None };
        let events = mem::replace(events, forgotten.map(|change| change.events).unwrap_or_default());
        &self.done.push_back_mut(Change { other_state: before, events, game: after.game_number() }).events
    }

    pub(super) fn can_undo(&self) -> bool {
        self.undoable > 0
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
}
