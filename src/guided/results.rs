//! How a game has ended, for everyone at the table.

use crate::gameplay::{Ending, Player, PlayerId, State};
use crate::goose::Square;

#[derive(Clone, Debug)]
pub(crate) struct Results {
    pub(crate) ending: Ending,
    /// The best first.
    pub(crate) standings: Vec<Standing>,
    /// Whether a person has won. Nobody cheers for the computer.
    pub(crate) cheers: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Standing {
    /// Counted from 1. Equals share a place.
    pub(crate) place: usize,
    pub(crate) player: PlayerId,
    pub(crate) square: Square,
    /// Games won at this table.
    pub(crate) wins: u32,
}

impl Results {
    /// `None` while the game goes on.
    pub(crate) fn of(state: &State) -> Option<Self> {
        let standing = |(place, player): (usize, Player<'_>)| Standing {
            place,
            player: player.id().clone(),
            square: player.token().unwrap_or_default().square,
            wins: player.wins(),
        };
        let winner = state.winner().and_then(|winner| state.find_id(winner));
        Some(Self {
            ending: state.ending()?.clone(),
            standings: state.ranking().into_iter().map(standing).collect(),
            cheers: winner.is_some_and(|winner| winner.level().is_none()),
        })
    }
}
