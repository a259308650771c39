//! How a game has ended, for everyone at the table.

use crate::gameplay::{Ending, Player, PlayerId, State, Tally};
use crate::goose::{Question, Square};

#[derive(Clone, Debug)]
pub(crate) struct Results {
    pub(crate) ending: Ending,
    /// The best first.
    pub(crate) standings: Vec<Standing>,
    /// Whether a person has won. Nobody cheers for the computer.
    pub(crate) cheers: bool,
    /// The questions that were answered wrongly, each once.
    pub(crate) missed: Vec<Question>,
}

#[derive(Clone, Debug)]
pub(crate) struct Standing {
    /// Counted from 1. Equals share a place.
    pub(crate) place: usize,
    pub(crate) player: PlayerId,
    pub(crate) square: Square,
    /// Games won at this table.
    pub(crate) wins: u32,
    pub(crate) tally: Tally,
}

impl Results {
    /// `None` while the game goes on.
    pub(crate) fn of(state: &State) -> Option<Self> {
        let standing = |(place, player): (usize, Player<'_>)| Standing {
            place,
            player: player.id().clone(),
            square: player.token().unwrap_or_default().square,
            wins: player.wins(),
            tally: player.tally(),
        };
        let winner = state.winner().and_then(|winner| state.find_id(winner));
        Some(Self {
            ending: state.ending()?.clone(),
            standings: state.ranking().into_iter().map(standing).collect(),
            cheers: winner.is_some_and(|winner| winner.level().is_none()),
            missed: state.missed_questions().cloned().collect(),
        })
    }

    /// Those who were asked a question.
    pub(crate) fn answerers(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().filter(|standing| standing.tally != Tally::default())
    }
}
