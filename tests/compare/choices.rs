//! The seeded choices from which a case is made.

use std::ops::RangeInclusive;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub struct Choices {
    seed: u64,
    stream: Pcg32,
}

impl Choices {
    pub fn new(seed: u64) -> Self {
        Self { seed, stream: Pcg32::seed_from_u64(seed) }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.stream.next_u32() as usize % (range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.within(1..=times) == 1
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.within(0..=options.len() - 1)]
    }

    /// `count` different options, in any order.
    pub fn several<T: Copy>(&mut self, count: usize, options: &[T]) -> Vec<T> {
        let mut left = options.to_vec();
        (0..count).map(|_| left.swap_remove(self.within(0..=left.len() - 1))).collect()
    }
}
