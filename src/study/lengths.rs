//! The distribution of a lone player's throws.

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
