//! The dice of one simulated game, and its answers. They are the same on every platform.
//!
//! These are not the `Generator` of a real game, which is exactly fair at the price of two divisions a throw.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

#[derive(Clone)]
pub(crate) struct GameDice(Pcg64Mcg);

impl GameDice {
    pub(crate) fn new(seed: u64, game: u64) -> Self {
        // An odd multiplier with mixed bits, so that nearby seeds share no games.
        Self(Pcg64Mcg::seed_from_u64(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(game)))
    }

    /// One of the `outcomes`, by its number. It is unfair by at most 1 part in 10^15.
    #[inline]
    pub(crate) fn throw(&mut self, outcomes: usize) -> usize {
        ((u128::from(self.0.next_u64()) * outcomes as u128) >> 64) as usize
    }

    #[inline]
    pub(crate) fn is_right(&mut self, right_percent: u8) -> bool {
        self.throw(100) < usize::from(right_percent)
    }

    #[inline]
    pub(super) fn kind_of_throw(&mut self, kind_of_outcome: &[u16]) -> usize {
        kind_of_outcome[self.throw(kind_of_outcome.len())].into()
    }
}
