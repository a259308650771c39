//! The earlier positions of a game on a grid, and playing on from one of them.

use std::iter;

use super::GridGame;
use crate::gameplay::dispatch::Done;
use crate::gameplay::{Ending, Event, Gameplay, InPlay, Reason, Refusal, Reply};
use crate::grid::Grid;

impl Gameplay {
    /// The positions of the game in play, the newest first. A save holds them all, unless marks have vanished.
    pub(crate) fn past_grids(&self) -> Vec<Grid> {
        let facts = self.changes().flat_map(|(_, events)| events.iter().rev());
        let mut vanishings = facts.filter_map(|fact| match fact {
            Event::Claimed { vanished, .. } => Some(*vanished),
            _ => None,
        });
        let earlier = |grid: &Grid| match vanishings.next() {
            Some(vanished) => grid.taken_back(vanished),
            None if grid.vanishes_now().is_some() => None,
            None => grid.taken_back(None),
        };
        iter::successors(self.state.grid(), earlier).collect()
    }

    /// Takes back that many moves, and what the game has added to the score, as one change.
    pub(crate) fn play_on(&mut self, moves_back: usize) -> Result<Reply<'_>, Refusal> {
        let language = self.language;
        self.change(|this| this.go_back(moves_back)).map_err(|reason| Refusal(reason, language))
    }

    fn go_back(&mut self, moves_back: usize) -> Done {
        let game = *self.state.grid_game().ok_or(Reason::GridOnly)?;
        if let Some(mark) = game.free_mark() {
            return Err(Reason::MarkIsFree(mark));
        }
        let earlier = self.past_grids().get(moves_back).copied();
        let grid = earlier.filter(|_| moves_back > 0).ok_or(Reason::NothingToUndo)?;
        let ending = self.state.ending.clone();
        let setup = self.state.setup_mut();
        if ending == Some(Ending::Draw) {
            setup.draws = setup.draws.saturating_sub(1);
        }
        for seat in &mut setup.seats {
            if ending == Some(Ending::Won(seat.player.clone())) {
                seat.wins = seat.wins.saturating_sub(1);
            }
        }
        self.begin(InPlay::Grid(GridGame { grid, ..game }));
        self.tell(Event::Undone);
        Ok(())
    }
}
