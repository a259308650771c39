//! Spots games that can never end, so that they need not be played to the cut-off. It misses some, but is
//! never wrong about one, and its answer depends on the position alone.

use std::sync::OnceLock;

use crate::goose::{Position, Square};
use crate::odds::dead_ends::DeadEnds;
use crate::odds::moves::MoveTable;
use crate::odds::space::StateSpace;
use crate::odds::work::{Meter, UNWATCHED, Work};

/// Little enough to pass unnoticed between two calls of the watch.
const SEARCH_BUDGET: Work = 50_000_000;
const MOST_STATES_TO_SEARCH: f64 = 200_000.0;

pub(super) struct EndlessCheck<'a> {
    table: &'a MoveTable<'a>,
    /// By square, on an empty board whose traps hold nobody.
    leads_to_win: Vec<bool>,
    leads_to_trap: Vec<bool>,
    /// Whether a game could end with everyone trapped.
    can_deadlock: bool,
    space: StateSpace,
    /// Searched when a game first runs long, if the space is small.
    dead_ends: OnceLock<Option<DeadEnds>>,
}

impl<'a> EndlessCheck<'a> {
    pub(super) fn new(table: &'a MoveTable<'a>) -> Self {
        let traps: Vec<Square> = table.squares().filter(|&square| table.is_trap(square)).collect();
        Self {
            table,
            can_deadlock: table.has_trap_for_each() && !table.board.releases_stalemate(),
            leads_to_win: leading_to(table, vec![table.board.last()]),
            leads_to_trap: leading_to(table, traps),
            space: StateSpace::new(table),
            dead_ends: OnceLock::new(),
        }
    }

    /// Whether the game, which is not over, certainly never will be.
    pub(super) fn can_never_end(&self, position: &Position) -> bool {
        self.squares_rule_out_an_end(position)
            || self.dead_ends().is_some_and(|dead_ends| dead_ends.contains(self.space.state_of(position)))
    }

    /// A block leaves the occupied squares as they were, and so does a swap. So what no lone player could
    /// reach from those squares, nobody can.
    fn squares_rule_out_an_end(&self, position: &Position) -> bool {
        let can_win = |seat: usize| self.leads_to_win[position.tokens[seat].square.index()];
        let can_be_trapped = |seat: usize| self.leads_to_trap[position.tokens[seat].square.index()];
        let seats = || 0..position.tokens.len();
        let is_trapped = |seat| position.is_trapped(self.table.board, seat);
        let is_stuck = |seat| is_trapped(seat) || !(can_win(seat) || can_be_trapped(seat));
        // If all are trapped and the game is not over, one of them is released.
        let all_stuck = seats().all(is_stuck) && !seats().all(is_trapped);
        let can_deadlock = || self.can_deadlock && seats().all(can_be_trapped);
        all_stuck || !(seats().any(can_win) || can_deadlock())
    }

    fn dead_ends(&self) -> Option<&DeadEnds> {
        let search = || {
            let meter = Meter::start(UNWATCHED, SEARCH_BUDGET).ok()?;
            DeadEnds::new(self.table, &self.space, &meter).ok()
        };
        self.dead_ends.get_or_init(|| (self.space.size() <= MOST_STATES_TO_SEARCH).then(search)?).as_ref()
    }
}

/// By square: whether some throws lead from it to one of the `goals`.
fn leading_to(table: &MoveTable, goals: Vec<Square>) -> Vec<bool> {
    let mut sources = vec![Vec::new(); table.board.last().index() + 1];
    for square in table.squares() {
        for step in table.transitions(square) {
            sources[step.result.alone.square.index()].push(square);
        }
    }
    let mut leads = vec![false; sources.len()];
    let mut pending = goals;
    while let Some(square) = pending.pop() {
        leads[square.index()] = true;
        pending.append(&mut sources[square.index()]);
    }
    leads
}
