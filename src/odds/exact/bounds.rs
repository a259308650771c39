//! What has been decided so far, and how far the final answer can still be from it.
//!
//! Take a *window* of `n` recent checkpoints. Suppose that no state's chance is now more than `r` times its sum
//! over the window. Whatever is still to come, wins or throws, is linear in those chances, so
//! `to_come <= r * (since + n * to_come)`, where `since` adds up what came after each of the checkpoints. The
//! least such ratio bounds `to_come` from below in the same way. The two bounds close in as the chances
//! shrink, and much sooner on boards where they all come to shrink at one rate.
//!
//! One state that dies out quickly spoils the least ratio, however small its chance. So there is a second lower
//! bound, from the upper one alone: see [`RunningOdds::doubt_by_excess`].

use std::f64::consts::LN_2;

use crate::odds::Odds;

/// Half of what is promised, which leaves the other half for rounding.
pub(super) const CHANCE_TOLERANCE: f64 = 5e-8;
const THROWS_TOLERANCE: f64 = 5e-6;
/// How far rounding may have moved a ratio.
const RATIO_SLACK: f64 = 1e-13;
/// How far it may have moved a sum over all states, as a share of the sum.
const SUM_SLACK: f64 = 1e-11;

/// The chances that were decided, and the throws that were made, over some turns.
#[derive(Clone)]
pub(super) struct Totals {
    pub(super) wins: Vec<f64>,
    pub(super) no_winner: f64,
    pub(super) throws: f64,
    /// A throw draws at most one, so what bounds the error in the throws bounds the error in these.
    pub(super) questions: f64,
}

impl Totals {
    pub(super) fn new(players: usize) -> Self {
        Self { wins: vec![0.0; players], no_winner: 0.0, throws: 0.0, questions: 0.0 }
    }

    fn decided(&self) -> f64 {
        self.wins.iter().sum::<f64>() + self.no_winner
    }

    fn add(&mut self, share: f64, other: &Self) {
        for (wins, more) in self.wins.iter_mut().zip(&other.wins) {
            *wins += share * more;
        }
        self.no_winner += share * other.no_winner;
        self.throws += share * other.throws;
        self.questions += share * other.questions;
    }
}

/// What a look at every state found.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    /// The chance that the game is still open.
    pub(super) open: f64,
    /// The chance that has come to states without a winner since the last checkpoint.
    pub(super) lost: f64,
    /// Of a state's chance to its sum over the window.
    least_ratio: f64,
    greatest_ratio: f64,
}

impl Checkpoint {
    pub(super) const EMPTY: Self =
        Self { open: 0.0, lost: 0.0, least_ratio: f64::INFINITY, greatest_ratio: 0.0 };

    /// Counts an open state. Its chance and its sum are not both zero.
    #[inline]
    pub(super) fn count(&mut self, chance: f64, window_sum: f64) {
        self.open += chance;
        // Compared as products, because a division for every state would take longer than all the rest.
        if chance > self.greatest_ratio * window_sum {
            self.greatest_ratio = chance / window_sum;
        }
        if chance < self.least_ratio * window_sum {
            self.least_ratio = chance / window_sum;
        }
    }

    pub(super) fn merge(self, other: Self) -> Self {
        Self {
            open: self.open + other.open,
            lost: self.lost + other.lost,
            least_ratio: self.least_ratio.min(other.least_ratio),
            greatest_ratio: self.greatest_ratio.max(other.greatest_ratio),
        }
    }
}

pub(super) enum Precision {
    Reached(Odds),
    InDoubt {
        /// The most that an answer could be off by, with throws scaled to share the tolerance of the chances.
        doubt: f64,
        /// The doubt cannot be gone in fewer steps, counted from the first.
        fewest_steps: f64,
    },
    /// Games are so long that rounding alone could put the throws outside their tolerance.
    OutOfReach,
}

pub(super) struct RunningOdds {
    total: Totals,
    checkpoints: u32,
    /// How many of the checkpoints are in the window.
    window: u32,
    /// Whether the last window of one checkpoint showed all states shrinking briskly, at about one rate.
    shrinks_evenly: bool,
    /// What came after each checkpoint in the window, summed over them.
    since: Totals,
    turns: f64,
    /// How far rounding may have moved the throws in `total`.
    rounding: f64,
    can_be_endless: bool,
}

impl RunningOdds {
    pub(super) fn new(players: usize, can_be_endless: bool) -> Self {
        let total = Totals::new(players);
        let since = Totals::new(players);
        Self {
            total,
            checkpoints: 0,
            window: 0,
            shrinks_evenly: false,
            since,
            turns: 0.0,
            rounding: 0.0,
            can_be_endless,
        }
    }

    /// Whether the next checkpoint starts a new window. A fresh one gives closer bounds, but they have to grow:
    /// on a board where games go round in step, only a window as long as the cycle gives any. Where a fresh
    /// one serves well, they stay fresh.
    pub(super) fn window_is_full(&self) -> bool {
        self.shrinks_evenly || self.window > self.checkpoints / 6
    }

    /// Books a checkpoint and the `turns` that led up to it.
    pub(super) fn book(&mut self, turns: usize, mut latest: Totals, checkpoint: Checkpoint) -> Precision {
        latest.no_winner = checkpoint.lost;
        self.total.add(1.0, &latest);
        self.since.add(self.window.into(), &latest);
        self.turns += turns as f64;
        self.rounding += self.rounding_in(latest.throws);
        let precision = self.precision(checkpoint, turns);
        let new_window = self.window_is_full();
        if self.window == 1 {
            let (excess, _) = self.doubt_by_excess(checkpoint, turns);
            self.shrinks_evenly = checkpoint.greatest_ratio < 0.95 && excess < checkpoint.open / 10.0;
        }
        if new_window {
            self.window = 0;
            self.since = Totals::new(latest.wins.len());
        }
        self.window += 1;
        self.checkpoints += 1;
        precision
    }

    fn precision(&self, checkpoint: Checkpoint, period: usize) -> Precision {
        if checkpoint.open == 0.0 || self.rounding > THROWS_TOLERANCE {
            return self.conclude(0.0);
        }
        let most = self.multiple_to_come(checkpoint.greatest_ratio * (1.0 + RATIO_SLACK));
        let least = self.multiple_to_come(checkpoint.least_ratio * (1.0 - RATIO_SLACK));
        let off_by = |since: f64| if most.is_finite() { (most - least) * since } else { f64::INFINITY };
        let (excess, throws_in_excess) = self.doubt_by_excess(checkpoint, period);
        let chance_doubt = off_by(self.since.decided()).min(checkpoint.open).min(excess);
        let throws_doubt =
            if self.can_be_endless { 0.0 } else { off_by(self.since.throws).min(throws_in_excess) };
        let doubt = chance_doubt.max(throws_doubt * CHANCE_TOLERANCE / THROWS_TOLERANCE);
        if doubt > CHANCE_TOLERANCE || self.since.decided() == 0.0 {
            // Where an upper bound is infinite, so is its excess, and `max` passes over their difference.
            let least_to_come = (least * self.since.throws).max(most * self.since.throws - throws_in_excess);
            return self.in_doubt(doubt, least_to_come);
        }
        // All that is open will be decided, so this multiple is between the least and the most.
        self.conclude(checkpoint.open / self.since.decided())
    }

    /// Tells early that a very long game will not be settled, from the throws that are sure to come.
    ///
    /// With `t` throws to come and a window of `w` steps, [`RATIO_SLACK`] alone keeps the bounds on the throws
    /// `4 * slack * t * t / w` apart, and a window is at most a sixth of the steps so far. Half of the steps that
    /// follow from this are counted on, since `t` shrinks meanwhile.
    fn in_doubt(&self, doubt: f64, least_to_come: f64) -> Precision {
        if self.can_be_endless || !least_to_come.is_finite() {
            return Precision::InDoubt { doubt, fewest_steps: 0.0 };
        }
        let throws = least_to_come.max(0.0);
        let fewest_steps = 12.0 * RATIO_SLACK * throws * throws / THROWS_TOLERANCE;
        if throws * fewest_steps * f64::EPSILON > THROWS_TOLERANCE {
            return Precision::OutOfReach;
        }
        Precision::InDoubt { doubt, fewest_steps }
    }

    /// By how much the upper bounds may be too high, in a chance and in the throws.
    ///
    /// They are what would come of chances that are nowhere below the real ones. All that is open will be decided,
    /// so the surplus is known: it is the *excess* of what they decide over what is open. It throws at most once a
    /// step, and `period` steps part two checkpoints. It also lies within `r` times the window's sums, and what is
    /// open of those shrinks by a factor of `r * n` every `n` checkpoints.
    fn doubt_by_excess(&self, checkpoint: Checkpoint, period: usize) -> (f64, f64) {
        let ratio = checkpoint.greatest_ratio * (1.0 + RATIO_SLACK);
        let window = f64::from(self.window);
        let shrinking = ratio * window;
        let steps = period as f64 * window;
        let decided = self.since.decided();
        if !(shrinking > 0.0 && shrinking < 1.0 && decided > 0.0) {
            return (f64::INFINITY, f64::INFINITY);
        }
        let rounding = checkpoint.open * (SUM_SLACK + f64::EPSILON * steps) / (1.0 - shrinking);
        let excess = (self.multiple_to_come(ratio) * decided - checkpoint.open).max(0.0) + rounding;
        // Until it has shrunk to the surplus, the surplus itself is the closer bound.
        let surplus = excess * (1.0 - shrinking);
        let mut within = ratio * (window * checkpoint.open + decided);
        let mut windows = 1.0 / (1.0 - shrinking);
        while within > surplus {
            // No logarithm, which platforms round differently: it halves in fewer windows than this.
            within /= 2.0;
            windows += LN_2 / (1.0 - shrinking);
        }
        let by_estimate = excess * self.since.throws / decided;
        (excess, by_estimate.max(excess * steps * (windows + 1.0)))
    }

    /// What is to come, as a multiple of `since`, if every state had that ratio.
    fn multiple_to_come(&self, ratio: f64) -> f64 {
        let feedback = ratio * f64::from(self.window);
        if feedback < 1.0 { ratio / (1.0 - feedback) } else { f64::INFINITY }
    }

    /// A float cannot hold a sixth, so each turn so far may have moved every chance by its last digit.
    fn rounding_in(&self, throws: f64) -> f64 {
        if self.can_be_endless { 0.0 } else { throws * self.turns * f64::EPSILON }
    }

    fn conclude(&self, multiple_to_come: f64) -> Precision {
        if self.rounding + self.rounding_in(multiple_to_come * self.since.throws) > THROWS_TOLERANCE {
            return Precision::OutOfReach;
        }
        let mut total = self.total.clone();
        total.add(multiple_to_come, &self.since);
        // Rounding must not make a certainty 0.999… or 1.000…1.
        let whole = total.decided();
        Precision::Reached(Odds {
            wins: total.wins.iter().map(|wins| wins / whole).collect(),
            no_winner: total.no_winner / whole,
            throws: (!self.can_be_endless).then_some(total.throws),
            questions: (!self.can_be_endless).then_some(total.questions),
        })
    }
}
