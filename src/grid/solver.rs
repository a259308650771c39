//! Which method finds best play in which game.

use std::ops::ControlFlow;

use super::{FOUR, Field, Grid, Prospect, four, lookahead, whole};

/// Hears a guess at the fraction done, many times a second. `Break` stops the thinking.
pub(crate) type Watch<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

/// The watch has stopped the thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// The prospect of each move in an unfinished game, or `None` where it is not settled. A game that is too large to be
/// solved whole, and has no solver of its own, is seen only a few moves ahead.
pub(super) fn prospects(grid: Grid, watch: Watch<'_>) -> Result<Vec<(Field, Option<Prospect>)>, Stopped> {
    if *grid.rules() == FOUR {
        four::prospects(grid, watch)
    } else if grid.rules().field_count() <= whole::MOST_FIELDS {
        Ok(whole::prospects(grid))
    } else {
        Ok(lookahead::prospects(grid, grid.rules().hard_sight))
    }
}

/// The best moves of an unfinished game, or some of them.
pub(super) fn best(grid: Grid, watch: Watch<'_>) -> Result<Vec<(Field, Option<Prospect>)>, Stopped> {
    if *grid.rules() == FOUR { four::best(grid, watch) } else { prospects(grid, watch).map(best_of) }
}

/// A move that is not settled ranks with a draw.
pub(super) fn best_of(mut moves: Vec<(Field, Option<Prospect>)>) -> Vec<(Field, Option<Prospect>)> {
    let worth = |&(_, prospect): &(Field, Option<Prospect>)| prospect.map_or(0, Prospect::worth);
    let most = moves.iter().map(worth).max();
    moves.retain(|made| Some(worth(made)) == most);
    moves
}
