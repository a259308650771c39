//! Who takes part in a running game, and who only has a seat.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::clock::Timestamp;
use super::people::Opponent;
use crate::gameplay::{Account, Event};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Attendance {
    /// A player who leaves without a move stays listed, so that the game does not count.
    yet_to_move: Vec<Opponent>,
    /// How often in a row a player has been skipped, by the id of their account.
    skips: BTreeMap<String, u8>,
    /// Since when the game has been waiting for the player on turn.
    pub(super) waiting_since: Timestamp,
}

impl Attendance {
    pub(super) fn new(yet_to_move: Vec<Opponent>, waiting_since: Timestamp) -> Self {
        Self { yet_to_move, skips: BTreeMap::new(), waiting_since }
    }

    pub(super) fn has_everyone_moved(&self) -> bool {
        self.yet_to_move.is_empty()
    }

    /// Notes the moves among `events`. A throw that the game made for the `skipped` player is not theirs.
    pub(super) fn note_moves(&mut self, events: &[Event], skipped: Option<&Account>) {
        for event in events {
            let (Event::Threw { player, .. } | Event::Claimed { player, .. }) = event else { continue };
            match player.account() {
                Some(account) if Some(account) == skipped => continue,
                Some(account) => _ = self.skips.remove(&account.id),
                None => {}
            }
            self.yet_to_move.retain(|waiting| waiting.account() != player.account());
        }
    }

    /// Returns how often in a row that has now happened.
    pub(super) fn note_skip(&mut self, idle: &Account) -> u8 {
        let skips = self.skips.entry(idle.id.clone()).or_default();
        *skips = skips.saturating_add(1);
        *skips
    }
}
