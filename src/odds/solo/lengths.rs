//! The length of a race whose players cannot affect each other, in the throws of all of them together.
//!
//! The winner is decided by turns, and a turn may have no throw or several. So each player's game is counted
//! by turns and by throws at once.

use std::collections::BTreeMap;

use super::SoloGame;
use crate::goose::Square;
use crate::odds::OddsError;
use crate::odds::work::{Meter, Work};

/// Smaller chances are dropped, so the answer errs on the low side, by about a millionth at most.
const NEGLIGIBLE: f64 = 1e-13;

/// Chances by number of throws.
type ByThrows = BTreeMap<usize, f64>;

/// A player's throws so far, at the end of one turn.
#[derive(Clone, Default)]
struct ThrowsSoFar {
    /// If they finish in this turn.
    finishing: ByThrows,
    /// If they have not finished by its end.
    playing: ByThrows,
}

/// The chance that players who begin on `starts`, in that order, have a winner within `most` throws.
pub(crate) fn chance_within(
    game: &SoloGame,
    starts: &[Square],
    most: usize,
    meter: &Meter,
) -> Result<f64, OddsError> {
    let mut from_square = BTreeMap::new();
    for &start in starts {
        if let std::collections::btree_map::Entry::Vacant(entry) = from_square.entry(start) {
            entry.insert(throws_by_turn(game, start, most, meter)?);
        }
    }
    let turns = from_square.values().map(Vec::len).max().unwrap_or(0);
    let never = ThrowsSoFar::default();
    let mut within = 0.0;
    for turn in 1..turns {
        // By the throws of the seats so far: the chance that none of them has won, and that one has just now.
        let mut open = vec![0.0; most + 1];
        let mut won = vec![0.0; most + 1];
        open[0] = 1.0;
        for start in starts {
            let [before, now] = [turn - 1, turn].map(|turn| from_square[start].get(turn).unwrap_or(&never));
            won = plus_throws(&won, &before.playing, meter)?;
            let winning = plus_throws(&open, &now.finishing, meter)?;
            won.iter_mut().zip(winning).for_each(|(won, more)| *won += more);
            open = plus_throws(&open, &now.playing, meter)?;
        }
        within += won.iter().sum::<f64>();
    }
    Ok(within)
}

/// The chances by number of throws, with one more player's counted in.
fn plus_throws(chances: &[f64], more: &ByThrows, meter: &Meter) -> Result<Vec<f64>, OddsError> {
    let mut sums = vec![0.0; chances.len()];
    for (&throws, &weight) in more {
        sums[throws..].iter_mut().zip(chances).for_each(|(sum, chance)| *sum += weight * chance);
    }
    meter.spend((chances.len() * (1 + more.len())) as Work / 2)?;
    Ok(sums)
}

/// By turn, where turn 0 is before the game.
fn throws_by_turn(
    game: &SoloGame,
    start: Square,
    most: usize,
    meter: &Meter,
) -> Result<Vec<ThrowsSoFar>, OddsError> {
    let mut by_turn = vec![ThrowsSoFar { playing: [(0, 1.0)].into(), ..ThrowsSoFar::default() }];
    let nowhere = || vec![0.0; game.squares()];
    // By the turn in which the next throw falls, then by square.
    let mut waiting = BTreeMap::from([(1, nowhere())]);
    waiting.entry(1).and_modify(|chances| chances[start.index()] = 1.0);
    let delays = usize::from(game.most_turns()) + 1;
    let work = game.work();
    for throws in 1..=most {
        for (turn, chances) in std::mem::take(&mut waiting) {
            let mut landed = vec![nowhere(); delays];
            for (from, &chance) in chances.iter().enumerate().filter(|&(_, &chance)| chance > NEGLIGIBLE) {
                for step in game.moves(from) {
                    landed[usize::from(step.turns)][step.to.index()] += chance * step.chance;
                }
            }
            by_turn.resize(by_turn.len().max(turn + delays), ThrowsSoFar::default());
            for (delay, mut landed) in landed.into_iter().enumerate() {
                let finishing = std::mem::take(&mut landed[game.last()]);
                if finishing > 0.0 {
                    *by_turn[turn].finishing.entry(throws).or_default() += finishing;
                }
                let playing: f64 = landed.iter().sum();
                if playing > 0.0 {
                    for passed in &mut by_turn[turn..turn + delay] {
                        *passed.playing.entry(throws).or_default() += playing;
                    }
                    let later = waiting.entry(turn + delay).or_insert_with(nowhere);
                    later.iter_mut().zip(landed).for_each(|(sum, more)| *sum += more);
                }
            }
            meter.spend(work)?;
        }
    }
    Ok(by_turn)
}
