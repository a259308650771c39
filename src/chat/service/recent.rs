//! Spots a message that is delivered twice.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};

const REMEMBERED: usize = 4096;

/// The latest ids, as hashes, so that their length does not matter.
#[derive(Default)]
pub(in crate::chat) struct RecentIds {
    hasher: RandomState,
    seen: VecDeque<u64>,
}

impl RecentIds {
    /// Remembers `id`, and says whether it had come before.
    pub(in crate::chat) fn is_repeat(&mut self, id: &str) -> bool {
        let hash = self.hasher.hash_one(id);
        if self.seen.contains(&hash) {
            return true;
        }
        if self.seen.len() == REMEMBERED {
            self.seen.pop_front();
        }
        self.seen.push_back(hash);
        false
    }
}
