//! Spots games that can never end, so that they need not be played to the cut-off. It misses some, but is
//! never wrong about one, and its answer depends on the position alone.

use std::sync::OnceLock;

use crate::goose::{Position, Square};
use crate::odds::dead_ends::DeadEnds;
use crate::odds::moves::MoveTable;
use crate::odds::solo::leading_to;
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
        let squares = table.traps.len();
        let ways_on =
            |from: usize| table.transitions(Square(from as u16)).iter().map(|step| step.result.alone.square);
        Self {
            table,
            can_deadlock: table.has_trap_for_each() && !table.board.releases_stalemate(),
            leads_to_win: leading_to(squares, |square| square == table.board.last().index(), ways_on),
            leads_to_trap: leading_to(squares, |square| table.traps[square], ways_on),
            space: StateSpace::new(table),
            dead_ends: OnceLock::new(),
        }
    }

    /// Whether the game, which is not over, certainly never will be.
    pub(super) fn can_never_end(&self, position: &Position) -> bool {
        self.squares_rule_out_an_end(position)
            || self.dead_ends().is_some_and(|dead_ends| dead_ends.contains(self.space.state_of(position)))
    }

    /// Whether a player who meets nobody can.
    pub(super) fn can_win_from(&self, square: Square) -> bool {
        self.leads_to_win[square.index()]
    }

    /// A block leaves the occupied squares as they were, and so does a swap. So what no lone player could
    /// reach from those squares, nobody can.
    fn squares_rule_out_an_end(&self, position: &Position) -> bool {
        let can_win = |seat: usize| self.can_win_from(position.tokens[seat].square);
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
