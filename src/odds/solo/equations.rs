//! Solves "the value of a square is what a throw from it yields, plus the value of where that leads".

use super::{SoloGame, SoloMove};
use crate::odds::work::Work;

/// The equations after Gaussian elimination from the last square to Start, which keeps them sparse because most
/// moves go on a little way. Nothing is ever subtracted (Grassmann, Taksar and Heyman's way), so a game of a
/// billion throws is solved as precisely as one of ten.
pub(crate) struct Equations {
    /// For each square that has a move to follow, the last first.
    rows: Vec<Equation>,
    /// The work that the elimination took.
    pub(crate) work: Work,
}

struct Equation {
    square: usize,
    /// Later squares and their weights.
    ahead: Vec<(usize, f64)>,
    /// Earlier squares, and the chance that each is the first of them that the player comes to.
    behind: Vec<(usize, f64)>,
    /// The visits to this square before any to an earlier one. Infinite if the player never gets away.
    visits: f64,
    /// The chance of a move that is not followed, before any visit to an earlier square.
    leaves: f64,
}

impl Equations {
    /// The sum goes on through the moves that `follows` picks, and ends with any other.
    pub(crate) fn new(game: &SoloGame, follows: impl Fn(&SoloMove) -> bool) -> Self {
        let mut this = Self { rows: Vec::new(), work: game.work() };
        let mut row_of = vec![None::<usize>; game.squares()];
        let mut weights = vec![0.0; game.squares()];
        for square in (0..game.squares()).rev().filter(|&square| game.moves(square).iter().any(&follows)) {
            let mut leaves = 0.0;
            let mut lowest = square;
            let mut highest = square;
            for step in game.moves(square) {
                let to = step.to.index();
                if follows(step) {
                    weights[to] += step.chance;
                    lowest = lowest.min(to);
                    highest = highest.max(to);
                } else {
                    leaves += step.chance;
                }
            }
            let mut ahead = Vec::new();
            for later in (square + 1..=highest).rev() {
                let weight = std::mem::take(&mut weights[later]);
                if weight == 0.0 {
                    continue;
                }
                ahead.push((later, weight));
                let row = row_of[later].map(|row| &this.rows[row]);
                leaves += weight * row.map_or(1.0, |row| row.leaves);
                for &(earlier, chance) in row.map_or(&[][..], |row| &row.behind) {
                    weights[earlier] += weight * chance;
                    lowest = lowest.min(earlier);
                    this.work += 2;
                }
            }
            weights[square] = 0.0;
            let taken = (lowest..square).map(|earlier| (earlier, std::mem::take(&mut weights[earlier])));
            let mut behind: Vec<_> = taken.filter(|&(_, weight)| weight > 0.0).collect();
            let away = behind.iter().fold(leaves, |sum, &(_, weight)| sum + weight);
            behind.iter_mut().for_each(|(_, weight)| *weight /= away);
            row_of[square] = Some(this.rows.len());
            let leaves = if away > 0.0 { leaves / away } else { 1.0 };
            this.rows.push(Equation { square, ahead, behind, visits: 1.0 / away, leaves });
        }
        this
    }

    /// Whether the moves that are followed lead back to `square` for ever. Of the squares of one such round,
    /// this is true of the first. Their values mean nothing.
    pub(crate) fn is_closed(&self, square: usize) -> bool {
        let row = self.rows.binary_search_by(|row| square.cmp(&row.square));
        row.is_ok_and(|row| self.rows[row].visits.is_infinite())
    }

    /// The work of one solution.
    pub(crate) fn solving_work(&self) -> Work {
        self.rows.iter().map(|row| 6 + 2 * (row.ahead.len() + row.behind.len()) as Work).sum()
    }

    /// Turns what a throw from each square yields into the square's value.
    pub(crate) fn solved(&self, mut values: Vec<f64>) -> Vec<f64> {
        self.solve(values.as_chunks_mut::<1>().0);
        values
    }

    /// As [`Self::solved`], in place and for several quantities at once.
    pub(crate) fn solve<const N: usize>(&self, values: &mut [[f64; N]]) {
        let plus = |first: [f64; N], terms: &[(usize, f64)], values: &[[f64; N]]| {
            terms.iter().fold(first, |sum, &(square, weight)| {
                std::array::from_fn(|part| sum[part] + weight * values[square][part])
            })
        };
        for row in &self.rows {
            let sum = plus(values[row.square], &row.ahead, values);
            values[row.square] = sum.map(|sum| if sum > 0.0 { sum * row.visits } else { 0.0 });
        }
        for row in self.rows.iter().rev() {
            values[row.square] = plus(values[row.square], &row.behind, values);
        }
    }
}
