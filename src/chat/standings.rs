//! What a channel's games have come to.

use std::cmp::Reverse;

use crate::command::GameKind;
use crate::gameplay::Account;

/// How many of the best are listed.
const LISTED: usize = 10;

/// Games that are counted together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct League {
    pub(super) game: GameKind,
    /// Whether the computer was one of the players.
    pub(super) with_computer: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Results {
    pub(super) person: Account,
    pub(super) won: u32,
    pub(super) lost: u32,
    pub(super) drawn: u32,
}

impl Results {
    /// The least is the best.
    fn merit(&self) -> impl Ord + use<> {
        (Reverse(self.won), self.lost, Reverse(self.drawn))
    }
}

/// A league's first ten, and then the `caller` if they are further down, each with their place. Equal results
/// share a place.
pub(super) fn ranked(mut league: Vec<Results>, caller: &Account) -> Vec<(usize, Results)> {
    league.sort_by(|a, b| (a.merit(), &a.person.handle).cmp(&(b.merit(), &b.person.handle)));
    let place = |results: &Results| 1 + league.partition_point(|other| other.merit() < results.merit());
    let listed =
        league.iter().enumerate().filter(|(index, results)| *index < LISTED || results.person == *caller);
    listed.map(|(_, results)| (place(results), results.clone())).collect()
}

pub(super) struct Standings {
    pub(super) game: GameKind,
    pub(super) among_people: Vec<(usize, Results)>,
    pub(super) with_computer: Vec<(usize, Results)>,
}
