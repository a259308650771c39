//! Spots games that can never end, so that they need not be played to the cut-off. It misses some, but is
//! never wrong about one, and its verdict depends on the position alone.

use std::sync::OnceLock;

use crate::analysis::fate::Fates;
use crate::analysis::space::Space;
use crate::analysis::track::Track;
use crate::analysis::work::{Meter, UNWATCHED, Work};
use crate::goose::{Position, Square};

/// Little enough to pass unnoticed between two calls of the watch.
const SEARCH_BUDGET: Work = 50_000_000;
const MOST_STATES_TO_SEARCH: f64 = 200_000.0;

pub(super) struct Hope<'a> {
    track: &'a Track<'a>,
    /// By square, on an empty board whose traps hold nobody.
    leads_to_win: Vec<bool>,
    leads_to_trap: Vec<bool>,
    /// Whether each player could have a trap to themselves.
    enough_traps: bool,
    space: Space,
    /// Searched when a game first runs long, if the space is small.
    fates: OnceLock<Option<Fates>>,
}

impl<'a> Hope<'a> {
    pub(super) fn new(track: &'a Track<'a>) -> Self {
        let traps: Vec<Square> = track.squares().filter(|&square| track.ground(square).trap).collect();
        Self {
            track,
            enough_traps: traps.len() >= track.players(),
            leads_to_win: leading_to(track, vec![track.board.last()]),
            leads_to_trap: leading_to(track, traps),
            space: Space::new(track),
            fates: OnceLock::new(),
        }
    }

    /// Whether the game, which is not over, certainly never will be.
    pub(super) fn is_gone(&self, position: &Position) -> bool {
        self.squares_rule_out_an_end(position)
            || self.fates().is_some_and(|fates| fates.is_lost(self.space.state_of(position)))
    }

    /// A block leaves the occupied squares as they were, and so does a swap. So what no lone player could
    /// reach from those squares, nobody can.
    fn squares_rule_out_an_end(&self, position: &Position) -> bool {
        let can_win = |seat: usize| self.leads_to_win[position.tokens[seat].square.index()];
        let can_be_trapped = |seat: usize| self.leads_to_trap[position.tokens[seat].square.index()];
        let seats = || 0..position.tokens.len();
        let stuck =
            |seat| position.is_trapped(self.track.board, seat) || !(can_win(seat) || can_be_trapped(seat));
        let can_deadlock = || self.enough_traps && seats().all(can_be_trapped);
        seats().all(stuck) || !(seats().any(can_win) || can_deadlock())
    }

    fn fates(&self) -> Option<&Fates> {
        let search = || {
            let meter = Meter::start(UNWATCHED, SEARCH_BUDGET).ok()?;
            Fates::new(self.track, &self.space, &meter).ok()
        };
        self.fates.get_or_init(|| (self.space.size() <= MOST_STATES_TO_SEARCH).then(search)?).as_ref()
    }
}

/// By square: whether some throws lead from it to one of the `goals`.
fn leading_to(track: &Track, goals: Vec<Square>) -> Vec<bool> {
    let mut sources = vec![Vec::new(); track.board.last().index() + 1];
    for square in track.squares() {
        for landing in track.moves(square).iter().filter_map(|step| step.landing) {
            sources[landing.index()].push(square);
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
