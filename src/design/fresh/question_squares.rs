//! The squares of a draft that ask, which are kept spread out while they are changed at random.

use super::Lean;
use crate::chance::Generator;
use crate::design::texts::spread;
use crate::goose::Square;

/// So many in a row, or so far apart, still look evenly spread. From this far a throw can always reach the next.
const LONGEST_RUN: usize = 3;
const WIDEST_GAP: u16 = 6;

/// In order. Each method is given the `free` squares, in order too: those that no cell is on or leads to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct QuestionSquares(pub(super) Vec<Square>);

impl QuestionSquares {
    pub(super) fn new(free: &[Square], count: usize, size: u16) -> Self {
        Self(spread(free, count.min(free.len()), size).collect())
    }

    /// Adds one, takes one away, or moves one to a square nearby.
    pub(super) fn vary(&mut self, free: &[Square], lean: Lean, random: &mut Generator) {
        let unused: Vec<Square> = self.unused(free).collect();
        let index = random.below(self.0.len() as u32) as usize;
        match (lean, random.below(4)) {
            (Lean::Longer, 0..3) | (Lean::Neither, 0) => self.0.extend(random.pick(&unused)),
            (Lean::Shorter, 0..3) | (Lean::Neither, 1) => drop(self.0.remove(index)),
            _ => {
                let from = self.0[index];
                let near: Vec<Square> = unused.into_iter().filter(|to| to.0.abs_diff(from.0) <= 3).collect();
                self.0[index] = random.pick(&near).unwrap_or(from);
            }
        }
        self.0.sort_unstable();
    }

    /// Moves each that is no longer free to the nearest square that is, if one is left.
    pub(super) fn make_way(&mut self, free: &[Square]) {
        let displaced: Vec<Square> =
            self.0.extract_if(.., |square| free.binary_search(square).is_err()).collect();
        for from in displaced {
            let nearest = self.unused(free).min_by_key(|to| to.0.abs_diff(from.0));
            self.0.extend(nearest);
            self.0.sort_unstable();
        }
    }

    fn unused(&self, free: &[Square]) -> impl Iterator<Item = Square> {
        free.iter().copied().filter(|square| self.0.binary_search(square).is_err())
    }

    /// By how many squares the runs and the gaps are too long.
    pub(super) fn clumping(&self, size: u16) -> usize {
        let runs = self.0.chunk_by(|one, next| one.0 + 1 == next.0);
        let in_runs: usize = runs.map(|run| run.len().saturating_sub(LONGEST_RUN)).sum();
        let numbers = || self.0.iter().map(|square| square.0);
        let gaps = [0].into_iter().chain(numbers()).zip(numbers().chain([size]));
        let in_gaps: u16 = gaps.map(|(one, next)| (next - one).saturating_sub(WIDEST_GAP)).sum();
        in_runs + usize::from(in_gaps)
    }
}
