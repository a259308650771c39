//! Snapshots for `undo` and `redo`, and for rolling back a command that is refused halfway.

use super::State;

const DEPTH: usize = 1000;
/// One more than the depth, so that staging a snapshot never costs the oldest step.
const SLOTS: usize = DEPTH + 1;

/// A ring of snapshots, whose storage is reused once it is full.
#[derive(Debug, Default)]
pub(super) struct History {
    ring: Vec<State>,
    /// The slot that the next snapshot goes to.
    staging: usize,
    /// How many slots before `staging` can be gone back to.
    steps: usize,
    undone: Vec<State>,
}

impl History {
    /// Copies the state before a command changes it.
    #[inline(always)]
    pub(super) fn stage(&mut self, state: &State) {
        match self.ring.get_mut(self.staging) {
            Some(slot) => slot.clone_from(state),
            None => self.ring.push(state.clone()),
        }
    }

    /// Makes the staged snapshot a step that can be undone.
    #[inline]
    pub(super) fn commit(&mut self) {
        self.advance();
        if !self.undone.is_empty() {
            self.undone.clear();
        }
    }

    /// Puts the staged snapshot back.
    pub(super) fn roll_back(&self, state: &mut State) {
        state.clone_from(&self.ring[self.staging]);
    }

    /// Steps back, and says whether there was a step to take.
    pub(super) fn undo(&mut self, state: &mut State) -> bool {
        if self.steps == 0 {
            return false;
        }
        self.steps -= 1;
        self.staging = (self.staging + SLOTS - 1) % SLOTS;
        self.undone.push(state.clone());
        self.roll_back(state);
        true
    }

    /// Steps forward again, and says whether there was a step to take.
    pub(super) fn redo(&mut self, state: &mut State) -> bool {
        let Some(later) = self.undone.pop() else { return false };
        self.stage(state);
        self.advance();
        *state = later;
        true
    }

    #[inline]
    fn advance(&mut self) {
        self.staging = if self.staging + 1 == SLOTS { 0 } else { self.staging + 1 };
        self.steps = DEPTH.min(self.steps + 1);
    }
}
