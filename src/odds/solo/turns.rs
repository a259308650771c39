//! How a lone player's game stands after each turn, from every square at once.

use std::collections::VecDeque;

use super::{Equations, SoloGame};
use crate::odds::work::Work;

/// Smaller values are dropped before they turn subnormal, which many processors are very slow at.
const NEGLIGIBLE: f64 = 1e-200;

/// One turn of one player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnOdds {
    /// The chance that they have not finished before it.
    pub(crate) before: f64,
    /// The chance that they have not finished after it.
    pub(crate) after: f64,
    /// What its throws are expected to count for. It has none if they have finished or rest, and more than one
    /// where they earn some.
    pub(crate) count: f64,
}

impl TurnOdds {
    /// The chance that they finish in it.
    pub(super) fn finishes(self) -> f64 {
        (self.before - self.after).max(0.0)
    }
}

pub(crate) struct SoloTurns<'a> {
    game: &'a SoloGame,
    /// They sum over the throws of one turn.
    within_turn: Equations,
    /// The latest turns, newest first. By square: the `after` and `count` of a player who began there.
    recent: VecDeque<Vec<[f64; 2]>>,
    /// By square: what a throw from there counts for. The first turn takes these, and later ones build on it.
    weights: Vec<f64>,
    /// The chance that the player takes a turn, and does not let it pass.
    pub(super) taken: f64,
}

impl<'a> SoloTurns<'a> {
    /// Before the first turn, for players who must first miss at most `most_rest` turns. A throw counts for the
    /// weight of its square: 1 to count throws, or its chance of a question to count those.
    pub(crate) fn new(game: &'a SoloGame, most_rest: u8, weights: Vec<f64>) -> Self {
        let kept = usize::from(game.most_turns()).max(usize::from(most_rest) + 1);
        let before = (0..game.squares()).map(|square| [f64::from(square != game.last()), 0.0]).collect();
        let within_turn = Equations::new(game, |step| step.turns == 0);
        Self { game, within_turn, recent: vec![before; kept + 1].into(), weights, taken: 1.0 }
    }

    /// For a player who must earn each turn by a right answer. The game has no rests.
    pub(crate) fn taken_with_chance(self, taken: f64) -> Self {
        Self { taken, ..self }
    }

    /// By square: whether a player could come to a turn that never passes. Nothing here holds for those.
    pub(crate) fn can_keep_turn(&self) -> Vec<bool> {
        self.game.leads_to(|square| self.within_turn.is_closed(square))
    }

    /// The work of one [`Self::advance`].
    pub(crate) fn work(&self) -> Work {
        self.game.work() + self.within_turn.solving_work()
    }

    /// Goes on to the next turn. The game has no traps.
    pub(crate) fn advance(&mut self) {
        let weights = std::mem::take(&mut self.weights);
        let mut next = self.recent.pop_back().unwrap_or_default();
        let recent = &*self.recent.make_contiguous();
        for (from, value) in next.iter_mut().enumerate().take(self.game.last()) {
            let passing = self.game.moves(from).iter().filter(|step| step.turns > 0);
            let weight = weights.get(from).copied().unwrap_or(0.0);
            let sums = passing.fold([0.0, weight], |[after, count], step| {
                let later = recent[usize::from(step.turns) - 1][step.to.index()];
                [after + step.chance * later[0], count + step.chance * later[1]]
            });
            *value = sums.map(|sum| if sum < NEGLIGIBLE { 0.0 } else { sum });
        }
        self.within_turn.solve(&mut next);
        if self.taken < 1.0 {
            for (played, passed) in next.as_flattened_mut().iter_mut().zip(self.recent[0].as_flattened()) {
                let mean = self.taken * *played + (1.0 - self.taken) * passed;
                *played = if mean < NEGLIGIBLE { 0.0 } else { mean };
            }
        }
        self.recent.push_front(next);
    }

    /// The latest turn of a player who began on `square`, with `rest` turns to miss.
    pub(crate) fn latest(&self, square: usize, rest: u8) -> TurnOdds {
        let rest = usize::from(rest);
        let [after, count] = self.recent[rest][square];
        TurnOdds { before: self.recent[rest + 1][square][0], after, count }
    }
}
