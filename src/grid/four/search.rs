//! Proves whether a position reaches a score.

use super::bitboard::{Bitboard, COLUMNS, Score, each, win_at};
use super::table::{Bounds, Table};
use crate::grid::{Stopped, Watch};

/// A number of positions searched. Work is counted and not timed, so that every machine comes to the same result.
pub(super) type Work = u64;

/// The work between two calls of the watch: a few milliseconds.
const PULSE: Work = 1 << 15;
/// The work at which the watch is told that half is done. A search cannot know how much is left.
const HALF_WAY: Work = 5_000_000;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    OutOfWork,
    Stopped,
}

pub(super) struct Search<'a> {
    table: Table,
    watch: Watch<'a>,
    pub(super) spent: Work,
    limit: Work,
}

impl<'a> Search<'a> {
    pub(super) fn new(from: Bitboard, watch: Watch<'a>) -> Self {
        // A table that is too large takes longer to set up than a late position takes to search.
        let place_bits = (25 - from.marks / 2).min(21);
        Self { table: Table::new(place_bits as u32), watch, spent: 0, limit: Work::MAX }
    }

    /// Lets `task` search until it is done, or has had that much `work`. What it has proved stays in the table.
    pub(super) fn within(
        &mut self,
        work: Work,
        task: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Stopped> {
        self.limit = self.spent.saturating_add(work);
        match task(self) {
            Ok(()) | Err(Halt::OutOfWork) => Ok(()),
            Err(Halt::Stopped) => Err(Stopped),
        }
    }

    /// Whether the player on turn, who cannot win at once, scores at least `target`.
    pub(super) fn reaches(&mut self, board: Bitboard, target: Score) -> Result<bool, Halt> {
        self.count_position()?;
        let moves = board.safe_moves();
        if moves == 0 {
            return Ok(target <= -win_at(board.marks + 1));
        }
        if target <= -win_at(board.marks + 3).max(0) {
            return Ok(true);
        }
        if target > win_at(board.marks + 2) {
            return Ok(false);
        }
        if target >= 0 && board.most_against_following().is_some_and(|most| most < target) {
            return Ok(false);
        }
        if moves & (moves - 1) == 0 {
            return Ok(!self.reaches(board.after(moves), 1 - target)?);
        }
        let key = board.key();
        let known = self.table.get(key);
        if target <= known.least || target > known.most {
            return Ok(target <= known.least);
        }
        let is_reached = self.any_reaches(board, moves, target)?;
        let proved =
            if is_reached { Bounds { least: target, ..known } } else { Bounds { most: target - 1, ..known } };
        self.table.set(key, proved);
        Ok(is_reached)
    }

    fn any_reaches(&mut self, board: Bitboard, moves: u64, target: Score) -> Result<bool, Halt> {
        let mut afters = [Bitboard::default(); COLUMNS];
        // Each move's promise, with its index in the lowest bits. It is 0 once the move has been tried.
        let mut ranks = [0; COLUMNS];
        let mut is_known = false;
        for (index, field) in each(moves).enumerate() {
            let after = board.after(field);
            // Going on regardless lets the reads of the table wait for memory all at once.
            is_known |= self.is_known_to_reach(after, target);
            afters[index] = after;
            ranks[index] = (after.promise(board) as usize + 1) * 8 + index;
        }
        if is_known {
            return Ok(true);
        }
        while let Some(best @ 1..) = ranks.into_iter().max() {
            ranks[best % 8] = 0;
            if !self.reaches(afters[best % 8], 1 - target)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether it takes no search to see that the move which led to `after` scores at least `target`.
    fn is_known_to_reach(&self, after: Bitboard, target: Score) -> bool {
        (after.safe_moves() == 0) | (-self.table.get(after.key()).most >= target)
    }

    fn count_position(&mut self) -> Result<(), Halt> {
        self.spent += 1;
        if self.spent >= self.limit {
            return Err(Halt::OutOfWork);
        }
        if self.spent % PULSE == 1
            && (self.watch)(self.spent as f64 / (self.spent + HALF_WAY) as f64).is_break()
        {
            return Err(Halt::Stopped);
        }
        Ok(())
    }
}
