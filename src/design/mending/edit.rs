//! The ways in which a cell of an author's board may be changed. None takes a cell away or turns it round.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::design::deck;
use crate::design::rules::REST_FOR_TRAP;
use crate::goose::{Board, CellDescription, Description, Effect, Square};

/// How many plain squares are tried for a new cell at a time.
const NEW_PLACES: usize = 12;
/// The farthest that a new cell moves a player, unless a quarter of the board is more.
const LONGEST_NEW_MOVE: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    /// A cell that leads somewhere leads here instead, and a plain square gets a `move` to here.
    LeadTo(Square),
    /// A trap becomes a rest.
    Release,
    /// A plain square of a quiz asks a question.
    Ask,
}

pub(super) type Edits = BTreeMap<Square, Edit>;

/// The board with these edits, unless they make it unplayable.
pub(super) fn edited(original: &Board, edits: &Edits, starts: &[Square]) -> Option<Board> {
    let head_start = if original.is_together() { Vec::new() } else { starts.to_vec() };
    let mut description = Description { head_start, ..original.description().clone() };
    edits.iter().for_each(|(&at, &edit)| apply(&mut description, at, edit));
    Board::new(description).ok()
}

/// The edits that make `board` of the `original`.
pub(super) fn edits_between(original: &Board, board: &Board) -> Edits {
    let changed = board.squares().filter(|&square| board.effect(square) != original.effect(square));
    let edit = |square: Square| match board.effect(square) {
        Effect::Ask => Edit::Ask,
        effect => effect.target().map_or(Edit::Release, Edit::LeadTo),
    };
    changed.map(|square| (square, edit(square))).collect()
}

fn apply(board: &mut Description, at: Square, edit: Edit) {
    match edit {
        Edit::LeadTo(to) => lead(board, at, to),
        Edit::Release => {
            let cell = cell_on(board, at);
            cell.trap = false;
            cell.rest = Some(REST_FOR_TRAP);
        }
        Edit::Ask => board.question_squares.push(at),
    }
}

fn lead(board: &mut Description, at: Square, to: Square) {
    if let Some(pair) = board.snakes.iter_mut().chain(&mut board.ladders).find(|pair| pair.0 == at) {
        pair.1 = to;
        return;
    }
    let cell = cell_on(board, at);
    if cell.jump.is_some() {
        cell.jump = Some(to);
    } else {
        cell.shift = Some(to.0 as i16 - at.0 as i16);
    }
}

/// The square's `[[cell]]`, which is added if there is none.
fn cell_on(board: &mut Description, at: Square) -> &mut CellDescription {
    let index = board.cells.iter().position(|cell| cell.at == at).unwrap_or_else(|| {
        board.cells.push(CellDescription { at, ..CellDescription::default() });
        board.cells.len() - 1
    });
    &mut board.cells[index]
}

/// Other squares for the cell on `at` to lead to, the nearest to its present one first.
pub(super) fn other_targets(original: &Board, board: &Board, at: Square) -> Vec<Square> {
    let Some(now) = board.effect(at).target() else { return Vec::new() };
    let longest = match original.effect(at) {
        Effect::Nothing => LONGEST_NEW_MOVE.max(board.size() / 4),
        _ => board.size(),
    };
    let steps = [1, 2, 3, 5, 8, 13, 21, 34, 89, 233].into_iter().flat_map(|by| [by, -by]);
    let targets = steps.filter_map(|by| now.0.checked_add_signed(by)).map(Square);
    let keeps_direction = |to: &Square| to.cmp(&at) == now.cmp(&at) && to.0.abs_diff(at.0) <= longest;
    targets.filter(keeps_direction).filter(|&to| is_plain(board, to)).collect()
}

/// Cells that could be added, as their squares and where they would lead. Each `round` tries other squares.
pub(super) fn new_cells(board: &Board, starts: &[Square], round: usize) -> Vec<(Square, Square)> {
    let led_to = board.squares().filter_map(|square| board.effect(square).target());
    let openings = board.description().openings.iter().map(|opening| opening.to);
    let taken: Vec<Square> = led_to.chain(openings).chain(starts.iter().copied()).collect();
    let free = board.squares().skip(1).filter(|&square| is_plain(board, square) && !taken.contains(&square));
    // A square that the author has named or written on is the last resort.
    let (bare, described): (Vec<_>, Vec<_>) = free.partition(|&square| board.described(square).is_none());
    let places = if bare.is_empty() { described } else { bare };
    let every = places.len().div_ceil(NEW_PLACES).max(1);
    let moves = places.into_iter().skip(round % every).step_by(every).flat_map(|at| {
        [2, -2, 4, -4, 7, -7, 12, -12]
            .into_iter()
            .filter_map(move |by| Some((at, Square(at.0.checked_add_signed(by)?))))
    });
    let may_lead_back = !board.has_questions() || has_fewer_setbacks_than_shortcuts(board);
    moves.filter(|&(at, to)| is_plain(board, to) && (to > at || may_lead_back)).collect()
}

/// Squares of a quiz that could ask as well. Each `round` tries others.
pub(super) fn new_question_squares(board: &Board, round: usize) -> Vec<Square> {
    if board.description().question_squares.is_empty() {
        return Vec::new();
    }
    let free = deck::free_squares(board);
    let every = free.len().div_ceil(NEW_PLACES).max(1);
    free.into_iter().skip(round % every).step_by(every).collect()
}

fn has_fewer_setbacks_than_shortcuts(board: &Board) -> bool {
    let leading = |way: Ordering| {
        board
            .squares()
            .filter(|square| board.effect(*square).target().is_some_and(|to| to.cmp(square) == way))
            .count()
    };
    leading(Ordering::Less) < leading(Ordering::Greater)
}

fn is_plain(board: &Board, square: Square) -> bool {
    square < board.last() && board.effect(square) == Effect::Nothing
}
