//! The seeded generator behind every throw and every choice of the computer.

use std::hash::{BuildHasher, RandomState};

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// A PCG32 stream. A seed gives the same numbers on every platform and in every version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Generator {
    stream: Pcg32,
    seed: u64,
    used: u64,
}

impl Generator {
    pub(crate) fn new(seed: u64) -> Self {
        Self { stream: Pcg32::seed_from_u64(seed), seed, used: 0 }
    }

    /// The generator as it stands once that many numbers are `used`, which is how a save describes it.
    pub(crate) fn resumed(seed: u64, used: u64) -> Self {
        let mut generator = Self { used, ..Self::new(seed) };
        generator.stream.advance(used);
        generator
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn used(&self) -> u64 {
        self.used
    }

    /// A fair number in `0..bound`. The mapping is ours because `rand` may change its own between releases.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        let fair_limit = u32::MAX - u32::MAX % bound;
        loop {
            self.used = self.used.wrapping_add(1);
            let drawn = self.stream.next_u32();
            if drawn < fair_limit {
                return drawn % bound;
            }
        }
    }

    /// Puts `items` in an order of which each is equally likely.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// One of `choices`, or `None` if there are none.
    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let count = u32::try_from(choices.len()).ok().filter(|&count| count > 0)?;
        Some(choices[self.below(count) as usize])
    }
}

/// A seed that differs from run to run: the standard library keys its hashers from the system's entropy.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_generator_goes_on_where_the_original_stands() {
        let mut original = Generator::new(7);
        for _ in 0..100 {
            original.below(6);
        }
        assert_eq!(Generator::resumed(original.seed(), original.used()), original);
    }

    #[test]
    fn every_face_comes_up_about_equally_often() {
        let mut generator = Generator::new(1);
        let mut counts = [0; 6];
        for _ in 0..60_000 {
            counts[generator.below(6) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }
}
