//! What a simulation counted, and what can be read from the counts.

use std::f64::consts::TAU;

use crate::odds::Odds;
use crate::odds::moves::MoveTable;

/// The normal distribution has 95% of its weight within this many standard deviations.
const Z_95: f64 = 1.959_963_984_540_054;

/// Each game is in exactly one of `wins`, `no_winner` and `cut_off`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Simulation {
    pub(crate) games: u64,
    /// By seat.
    pub(crate) wins: Vec<u64>,
    /// Games that ended with everyone trapped.
    pub(crate) no_winner: u64,
    /// Games stopped at [`super::MAX_THROWS`], or sooner when it was certain that they could never end.
    pub(crate) cut_off: u64,
    /// The games that ended, by their number of throws. The last entry is that of the longest.
    pub(crate) lengths: Vec<u64>,
    /// The same by their number of rounds, where everyone answers.
    pub(crate) rounds: Vec<u64>,
    /// By square: the throws that left the thrower there, blocked, forfeited and wrongly answered ones included.
    pub(crate) landings: Vec<u64>,
    /// The questions of all games together.
    pub(crate) questions: u64,
}

/// Counts one more game of that `length`.
pub(super) fn count_one(games: &mut Vec<u64>, length: usize) {
    if games.len() <= length {
        games.resize(length + 1, 0);
    }
    games[length] += 1;
}

impl Simulation {
    pub(super) fn empty(table: &MoveTable) -> Self {
        let wins = vec![0; table.players()];
        let landings = vec![0; table.board.last().index() + 1];
        Self { wins, landings, ..Self::default() }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        let add = |sums: &mut Vec<u64>, more: &[u64]| {
            sums.resize(sums.len().max(more.len()), 0);
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        };
        self.games += other.games;
        self.no_winner += other.no_winner;
        self.cut_off += other.cut_off;
        self.questions += other.questions;
        add(&mut self.wins, &other.wins);
        add(&mut self.lengths, &other.lengths);
        add(&mut self.rounds, &other.rounds);
        add(&mut self.landings, &other.landings);
    }

    /// `count` for each game.
    pub(crate) fn share(&self, count: u64) -> f64 {
        count as f64 / self.games.max(1) as f64
    }

    /// The shares of the games. Those cut off have no winner here, and leave the expected throws unknown.
    pub(crate) fn odds(&self) -> Odds {
        let throws = self.lengths.iter().enumerate().map(|(throws, &games)| throws as u64 * games);
        let all_ended = self.cut_off == 0 && self.games > 0;
        Odds {
            wins: self.wins.iter().map(|&wins| self.share(wins)).collect(),
            no_winner: self.share(self.no_winner + self.cut_off),
            throws: all_ended.then(|| self.share(throws.sum())),
            questions: all_ended.then(|| self.share(self.questions)),
        }
    }

    /// Wilson's 95% interval for the chance of something that happened in `count` games.
    pub(crate) fn interval(&self, count: u64) -> (f64, f64) {
        self.interval_of_width(count, Z_95)
    }

    /// An interval for each seat's chance, so wide that 95 times in 100 all of them are right at once.
    /// The best and the worst of many seats are picked for being extreme, so their own intervals would mislead.
    pub(crate) fn simultaneous_intervals(&self) -> Vec<(f64, f64)> {
        // Each end gets an equal part of the 5%. Beyond `z`, a normal distribution has less than its density
        // there divided by `z`, and this solves for that.
        let tail = 0.025 / self.wins.len() as f64;
        let closer = |z: f64| (-2.0 * (tail * z * TAU.sqrt()).ln()).sqrt();
        let z = (0..8).fold(Z_95, |z, _| closer(z));
        self.wins.iter().map(|&count| self.interval_of_width(count, z)).collect()
    }

    /// Wilson's interval, to `z` standard deviations.
    fn interval_of_width(&self, count: u64, z: f64) -> (f64, f64) {
        if self.games == 0 {
            return (0.0, 1.0);
        }
        let lowest_for = |count: u64| {
            let games = self.games as f64;
            let count = count as f64;
            let z_squared = z * z;
            let spread = z * (count * (games - count) / games + z_squared / 4.0).sqrt();
            if count == 0.0 { 0.0 } else { (count + z_squared / 2.0 - spread) / (games + z_squared) }
        };
        let count = count.min(self.games);
        (lowest_for(count), 1.0 - lowest_for(self.games - count))
    }

    /// The interval of each chance in [`Self::odds`]: each seat's, and last that of no winner.
    pub(crate) fn intervals(&self) -> Vec<(f64, f64)> {
        let counts = self.wins.iter().copied().chain([self.no_winner + self.cut_off]);
        counts.map(|count| self.interval(count)).collect()
    }

    /// The greatest half-width among those intervals.
    pub(crate) fn margin(&self) -> f64 {
        self.intervals().into_iter().map(|(low, high)| (high - low) / 2.0).fold(0.0, f64::max)
    }

    /// Each of the `counts` as a share of all games.
    pub(crate) fn shares(&self, counts: &[u64]) -> Vec<f64> {
        counts.iter().map(|&count| self.share(count)).collect()
    }

    /// The fewest throws within which a `share` of all games ended. `None` if too many were cut off to tell.
    pub(crate) fn percentile(&self, share: f64) -> Option<usize> {
        crate::odds::lengths::quantile(&self.shares(&self.lengths), share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hundred_games(cut_off: u64) -> Simulation {
        let lengths = vec![0, 0, 50, 45 - cut_off, 0, 5];
        let wins = vec![80 - cut_off, 20];
        Simulation { games: 100, wins, cut_off, lengths, questions: 150, ..Simulation::default() }
    }

    #[test]
    fn intervals_are_wilsons() {
        let simulation = hundred_games(0);
        let rounded = |count| format!("{:.4?}", simulation.interval(count));
        assert_eq!(rounded(20), "(0.1334, 0.2888)");
        assert_eq!(rounded(0), "(0.0000, 0.0370)");
        assert_eq!(simulation.interval(100).1, 1.0);
        assert_eq!(format!("{:.4}", simulation.margin()), "0.0777");
    }

    #[test]
    fn percentiles_count_games_cut_off_as_the_longest() {
        let percentiles =
            |cut_off| [0.0, 0.5, 0.95, 1.0].map(|share| hundred_games(cut_off).percentile(share));
        assert_eq!(percentiles(0), [Some(2), Some(2), Some(3), Some(5)]);
        assert_eq!(percentiles(5), [Some(2), Some(2), Some(5), None]);
    }

    #[test]
    fn games_cut_off_have_no_winner_and_no_length() {
        assert_eq!(
            hundred_games(0).odds(),
            Odds { wins: vec![0.8, 0.2], no_winner: 0.0, throws: Some(2.6), questions: Some(1.5) }
        );
        assert_eq!(
            hundred_games(5).odds(),
            Odds { wins: vec![0.75, 0.2], no_winner: 0.05, throws: None, questions: None }
        );
    }
}
