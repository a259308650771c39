//! Plays a game in which everyone answers every question, from the table of moves.

use smallvec::SmallVec;

use super::dice::GameDice;
use super::endless::EndlessCheck;
use super::summary::count_one;
use super::{MAX_THROWS, Simulation};
use crate::goose::Square;
use crate::odds::OddsError;
use crate::odds::moves::MoveTable;
use crate::odds::work::{Work, WorkBatch};

/// Of an answer, and of a throw.
const DRAW_WORK: Work = 7;

/// Plays one game, and adds it to the `counts`.
pub(super) fn play_rounds(
    table: &MoveTable,
    endless: &EndlessCheck,
    mut dice: GameDice,
    counts: &mut Simulation,
    work: &mut WorkBatch,
) -> Result<(), OddsError> {
    let last = table.board.last();
    let right_percent = table.board.description().right_percent;
    let mut squares: SmallVec<[Square; 16]> = table.from.tokens.iter().map(|token| token.square).collect();
    let mut throws = 0;
    let mut rounds = 0;
    work.add(30)?;
    while !squares.contains(&last)
        && throws < MAX_THROWS
        && squares.iter().any(|&at| endless.can_win_from(at))
    {
        let throws_before = throws;
        for square in &mut squares {
            let mut may_throw = dice.is_right(right_percent);
            while may_throw && throws < MAX_THROWS {
                let kind = dice.kind_of_throw(&table.kind_of_outcome);
                let landing = table.results[square.index() * table.kinds + kind].alone;
                counts.landings[landing.square.index()] += 1;
                *square = landing.square;
                may_throw = landing.again;
                throws += 1;
            }
        }
        rounds += 1;
        work.add((squares.len() + throws - throws_before) as Work * DRAW_WORK)?;
    }

    counts.games += 1;
    counts.questions += rounds as u64;
    let finishers: SmallVec<[usize; 16]> = (0..squares.len()).filter(|&seat| squares[seat] == last).collect();
    if finishers.is_empty() || throws == MAX_THROWS {
        counts.cut_off += 1;
    } else {
        // In a throw-off all have the same chance.
        counts.wins[finishers[dice.throw(finishers.len())]] += 1;
        count_one(&mut counts.lengths, throws);
        count_one(&mut counts.rounds, rounds);
    }
    Ok(())
}
