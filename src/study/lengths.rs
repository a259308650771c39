//! The distribution of a lone player's throws, and what is read from it.

use super::Means;
use crate::odds::OddsError;
use crate::odds::solo::SoloGame;
use crate::odds::work::{Meter, Work};

const MOST_THROWS: Work = 100_000;
const BUDGET: Work = 500_000_000;
/// The share of the finished games that may be left uncounted.
const UNCOUNTED: f64 = 1e-12;

/// The chance to finish on each throw.
pub(super) fn distribution(
    game: &SoloGame,
    means: &Means,
    start: usize,
    meter: &Meter,
) -> Result<Vec<f64>, OddsError> {
    let mut chances = vec![0.0; game.squares()];
    chances[start] = 1.0;
    let mut lengths = vec![0.0];
    let work = game.work();
    for _ in 0..MOST_THROWS.min(BUDGET / work) {
        let to_finish: f64 = chances.iter().zip(&means.finish).map(|(here, finish)| here * finish).sum();
        if to_finish <= UNCOUNTED * means.finish[start] {
            break;
        }
        let mut next = vec![0.0; game.squares()];
        for (from, &chance) in chances.iter().enumerate().filter(|(_, chance)| chance.is_normal()) {
            game.moves(from).iter().for_each(|step| next[step.to.index()] += chance * step.chance);
        }
        lengths.push(std::mem::take(&mut next[game.last()]));
        chances = next;
        meter.spend(work)?;
    }
    Ok(lengths)
}

/// The first of the likeliest lengths, unless a likelier one could be among those that are not counted.
pub(super) fn mode(lengths: &[f64], finish: f64) -> Option<usize> {
    let highest = lengths.iter().copied().fold(0.0, f64::max);
    let uncounted = finish - lengths.iter().sum::<f64>();
    if highest <= uncounted {
        return None;
    }
    lengths.iter().position(|&chance| reaches(chance, highest))
}

/// The fewest throws within which the player finishes with this chance.
pub(super) fn quantile(lengths: &[f64], chance: f64) -> Option<usize> {
    let mut finished = 0.0;
    lengths.iter().position(|&more| {
        finished += more;
        reaches(finished, chance)
    })
}

/// Ties are common on small boards, and rounding must not decide them.
fn reaches(chance: f64, mark: f64) -> bool {
    chance > 0.0 && chance >= mark * (1.0 - UNCOUNTED)
}
