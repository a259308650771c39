//! What has been decided so far, and how far the final answer can still be from it.

use crate::analysis::Odds;

/// Half of what is promised, which leaves the other half for rounding.
pub(super) const CHANCE_TOLERANCE: f64 = 5e-8;
const THROWS_TOLERANCE: f64 = 5e-6;

/// The chances that were decided, and the throws that were made, over some turns.
#[derive(Clone)]
pub(super) struct Flow {
    pub(super) wins: Vec<f64>,
    pub(super) no_winner: f64,
    pub(super) throws: f64,
}

impl Flow {
    pub(super) fn new(players: usize) -> Self {
        Self { wins: vec![0.0; players], no_winner: 0.0, throws: 0.0 }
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
    }
}

/// What a look at every state found.
#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    /// The chance that the game is still open.
    pub(super) open: f64,
    /// The chance that has come to states without a winner since the last census.
    pub(super) lost: f64,
    /// The greatest ratio of a state's chance to the sum of its chances in all earlier censuses.
    pub(super) ratio: f64,
}

impl Census {
    pub(super) fn merge(self, other: Self) -> Self {
        Self {
            open: self.open + other.open,
            lost: self.lost + other.lost,
            ratio: self.ratio.max(other.ratio),
        }
    }
}

pub(super) struct Ledger {
    total: Flow,
    censuses: f64,
    /// The throws made since each census, summed over the censuses.
    throws_since: f64,
    can_be_endless: bool,
}

impl Ledger {
    pub(super) fn new(players: usize, can_be_endless: bool) -> Self {
        Self { total: Flow::new(players), censuses: 0.0, throws_since: 0.0, can_be_endless }
    }

    /// Books a census and the turns that led up to it, and gives the odds if they are now certain enough.
    pub(super) fn book(&mut self, mut latest: Flow, census: Census) -> Option<Odds> {
        latest.no_winner = census.lost;
        self.total.add(1.0, &latest);
        self.throws_since += self.censuses * latest.throws;
        let most_throws_left = self.most_throws_left(census.ratio);
        self.censuses += 1.0;
        let settled =
            census.open <= CHANCE_TOLERANCE && (self.can_be_endless || most_throws_left <= THROWS_TOLERANCE);
        settled.then(|| self.odds(&latest, census.open, most_throws_left))
    }

    /// No state's chance is above `ratio` times its sum over the earlier censuses, and the throws to come are
    /// linear in those chances. So `left <= ratio * (throws_since + censuses * left)`, which this solves.
    fn most_throws_left(&self, ratio: f64) -> f64 {
        let feedback = ratio * self.censuses;
        if feedback < 1.0 { ratio * self.throws_since / (1.0 - feedback) } else { f64::INFINITY }
    }

    /// Any way to share out what is left stays within the bounds. The best guess is that it goes as of late.
    fn odds(&self, latest: &Flow, open: f64, most_throws_left: f64) -> Odds {
        let mut total = self.total.clone();
        if latest.decided() > 0.0 {
            total.add(open / latest.decided(), latest);
        }
        let whole = total.decided();
        Odds {
            wins: total.wins.iter().map(|wins| wins / whole).collect(),
            no_winner: total.no_winner / whole,
            throws: (!self.can_be_endless).then(|| total.throws.min(self.total.throws + most_throws_left)),
        }
    }
}
