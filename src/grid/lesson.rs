//! Finds the move that lost a game.

use super::{Field, Grid, Outcome, Outlook, Prospect, Stopped, Watch, solver};

/// A move of the loser, and a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// The position in which the loser had the choice.
    pub(crate) before: Grid,
    pub(crate) played: Field,
    pub(crate) better: Field,
    /// That of the better move. It is a loss only in a game that was lost all along, and then a slower one.
    pub(crate) prospect: Prospect,
    /// How many moves were made from `before` on.
    pub(crate) moves_back: usize,
}

impl Lesson {
    /// The loser's last move in a position that was not lost yet. If there was none, as for O against best play at
    /// four in a row, it is the last that hastened the end. `grids` are the game's positions, the newest first.
    pub(crate) fn of(grids: &[Grid], watch: Watch<'_>) -> Result<Option<Self>, Stopped> {
        let Some(Outcome::Won(winner)) = grids.first().and_then(|last| last.outcome()) else {
            return Ok(None);
        };
        let mut hastening = None;
        for (moves_back, &[after, before]) in (1..).zip(grids.array_windows()) {
            let Some(played) = after.last_move().filter(|_| before.turn() != winner) else { continue };
            let Some(&(better, Some(prospect))) = solver::best(before, watch)?.first() else { break };
            let lesson = Self { before, played, better, prospect, moves_back };
            // All later positions of the loser were lost, so the move that was played did lose.
            if prospect.outlook != Outlook::Loss {
                return Ok(Some(lesson));
            }
            if prospect.length().is_some_and(|length| usize::from(length) > moves_back) && better != played {
                hastening = hastening.or(Some(lesson));
            }
        }
        Ok(hastening)
    }
}
