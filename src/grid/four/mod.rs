//! Best play at four in a row: a book for the opening, and a search after it.

mod bitboard;
mod book;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::slice;

use super::{Field, Grid, Outlook, Prospect, Stopped, Watch};
use bitboard::{Bitboard, FIELDS, Score, win_at};
use search::{Halt, Search, Work};
use table::Bounds;

/// What a hint may take: about two seconds.
const HINT_WORK: Work = 12_000_000;
/// What the computer may spend on the quickest win or the longest defence, once it is sure of the outlook.
const LENGTH_WORK: Work = 2_000_000;
/// What each move of a hint gets at first. It doubles with each round.
const FIRST_SHARE: Work = 100_000;

/// Whether [`best`] and [`prospects`] take a search.
pub(super) fn is_past_book(grid: Grid) -> bool {
    grid.mark_count() >= book::MOST_MARKS
}

/// The prospect of each move, as far as a hint's work settles it.
pub(super) fn prospects(grid: Grid, watch: Watch<'_>) -> Result<Vec<(Field, Option<Prospect>)>, Stopped> {
    prospects_within(grid, HINT_WORK, watch)
}

fn prospects_within(
    grid: Grid,
    work: Work,
    watch: Watch<'_>,
) -> Result<Vec<(Field, Option<Prospect>)>, Stopped> {
    let board = bitboard_of(grid);
    let mut moves = moves_of(grid, board);
    let mut search = Search::new(board, watch);
    // Every outlook comes before any length, and no move may use up the work of the others.
    for is_enough in [has_outlook, is_exact] {
        let mut share = FIRST_SHARE;
        while !moves.iter().all(|made| is_enough(made.bounds)) && search.spent < work {
            for open in &mut moves {
                let allowed = share.min(work.saturating_sub(search.spent));
                search.within(allowed, |search| narrow_best(search, slice::from_mut(open), is_enough))?;
            }
            share *= 2;
        }
    }
    Ok(moves.iter().map(|made| (made.field, made.prospect())).collect())
}

/// Moves with the best outlook, whatever work that takes, and of those the best that a little more work finds.
pub(super) fn best(grid: Grid, watch: Watch<'_>) -> Result<Vec<(Field, Option<Prospect>)>, Stopped> {
    let board = bitboard_of(grid);
    let mut moves = moves_of(grid, board);
    moves.sort_by_key(|made| Reverse(made.after.promise(board)));
    let mut search = Search::new(board, watch);
    search.within(Work::MAX, |search| narrow_best(search, &mut moves, has_outlook))?;
    search.within(LENGTH_WORK, |search| narrow_best(search, &mut moves, is_exact))?;
    let least = best_bounds(&moves).least;
    let equals = moves.iter().filter(|made| made.bounds.least == least);
    Ok(equals.map(|made| (made.field, made.prospect())).collect())
}

/// Searches until what is proved of the best of `moves` is enough.
fn narrow_best(
    search: &mut Search<'_>,
    moves: &mut [Move],
    is_enough: fn(Bounds) -> bool,
) -> Result<(), Halt> {
    while !is_enough(best_bounds(moves)) {
        let target = next_target(best_bounds(moves));
        for open in &mut *moves {
            if open.reaches(search, target)? {
                break;
            }
        }
    }
    Ok(())
}

/// A move, and what is proved of its score.
struct Move {
    field: Field,
    after: Bitboard,
    bounds: Bounds,
}

impl Move {
    fn new(board: Bitboard, field: Field, bit: u64) -> Self {
        let after = board.after(bit);
        let exactly = |score| Bounds { least: score, most: score };
        let bounds = if board.winning_moves() & bit != 0 {
            exactly(win_at(board.marks))
        } else if after.winning_moves() != 0 {
            exactly(-win_at(after.marks))
        } else if let Some(score) = book::score(after) {
            exactly(-score)
        } else {
            let most = book::score(board).unwrap_or(win_at(board.marks + 2));
            Bounds { least: -win_at(board.marks + 3), most }
        };
        Self { field, after, bounds }
    }

    fn reaches(&mut self, search: &mut Search<'_>, target: Score) -> Result<bool, Halt> {
        if self.bounds.least < target && target <= self.bounds.most {
            if search.reaches(self.after, 1 - target)? {
                self.bounds.most = target - 1;
            } else {
                self.bounds.least = target;
            }
        }
        Ok(target <= self.bounds.least)
    }

    fn prospect(&self) -> Option<Prospect> {
        let score = self.bounds.least;
        let outlook = match score {
            _ if !has_outlook(self.bounds) => return None,
            1.. => Outlook::Win,
            0 => Outlook::Draw,
            ..0 => Outlook::Loss,
        };
        let marks_before = self.after.marks - 1;
        let x_wins = (marks_before % 2 == 0) == (score > 0);
        let marks_at_end = match score.abs() {
            0 => FIELDS,
            haste => FIELDS + 2 - 2 * haste - i8::from(x_wins),
        };
        Some(Prospect::new(outlook, is_exact(self.bounds).then_some((marks_at_end - marks_before) as u8)))
    }
}

fn has_outlook(bounds: Bounds) -> bool {
    bounds.least.signum() == bounds.most.signum()
}

fn is_exact(bounds: Bounds) -> bool {
    bounds.least == bounds.most
}

/// What to ask next of a score that is not yet exact: first whether it wins or draws, and then how soon. Late ends
/// are the most common.
fn next_target(Bounds { least, most }: Bounds) -> Score {
    match (least, most) {
        (..1, 1..) => 1,
        (..0, 0) => 0,
        (1.., _) => least + 1 + (most - least - 1) / 4,
        _ => most - (most - least - 1) / 4,
    }
}

/// What is proved of the best of `moves`.
fn best_bounds(moves: &[Move]) -> Bounds {
    let least = moves.iter().map(|made| made.bounds.least).max().unwrap_or_default();
    let most = moves.iter().map(|made| made.bounds.most).max().unwrap_or_default();
    Bounds { least, most }
}

fn moves_of(grid: Grid, board: Bitboard) -> Vec<Move> {
    grid.moves().map(|(field, _)| Move::new(board, field, bit_of(grid, field))).collect()
}

fn bitboard_of(grid: Grid) -> Bitboard {
    let fields_of = |mark| -> u64 {
        grid.fields()
            .filter(|&field| grid.mark_on(field) == Some(mark))
            .map(|field| bit_of(grid, field))
            .sum()
    };
    let own = fields_of(grid.turn());
    Bitboard::new(own, own | fields_of(grid.turn().other()))
}

fn bit_of(grid: Grid, field: Field) -> u64 {
    let column = (field.number() - 1) % grid.columns();
    let rows_above = (field.number() - 1) / grid.columns();
    1 << (8 * column + grid.rules().rows - 1 - rows_above)
}
