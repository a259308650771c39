//! One throw as a sparse matrix, with what is needed to correct it where players meet.
//!
//! It leads from the mover's spot to an *end*. The first ends are the waiting spots, on which the turn passes.
//! After them come the space's `again_spots`, on which it does not.

use std::ops::Range;

use smallvec::SmallVec;

use crate::goose::Square;
use crate::odds::moves::{Landing, Meeting, MoveTable, Transition};
use crate::odds::space::{Spot, StateSpace};

/// A spot that chance flows from, and the share of it that flows.
#[derive(Clone, Copy)]
pub(super) struct Inflow {
    pub(super) spot: usize,
    pub(super) chance: f64,
}

/// Chance that flows from a spot to an end.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) spot: usize,
    pub(super) end: usize,
    pub(super) chance: f64,
}

/// A way to have been sent to a spot: the mover went from there to `end`, and found the other on `victim`.
#[derive(Clone, Copy)]
pub(super) struct Swap {
    pub(super) end: usize,
    pub(super) victim: usize,
    pub(super) chance: f64,
}

/// The throws that draw a question on one square.
pub(super) struct QuestionSquare {
    square: Square,
    /// The spots on which another player blocks those throws, so that nothing is asked.
    pub(super) blocked_from: Range<usize>,
    /// The whole chance of each, and the end that a wrong answer leads to.
    pub(super) throws: Vec<Route>,
}

/// What another player on a spot means to the mover.
#[derive(Clone, Default)]
pub(super) struct Occupant {
    /// The spot of a trap, from which the mover may then throw.
    pub(super) frees: Option<usize>,
    /// The ends that the mover cannot come to.
    pub(super) blocks: SmallVec<[usize; 2]>,
    /// The ends that the mover comes to only by sending this player away.
    pub(super) yields: SmallVec<[usize; 2]>,
}

#[derive(Default)]
pub(super) struct ThrowMatrix {
    /// By end: the throws that lead there on an empty board, with a right answer if they draw a question.
    pub(super) arrivals: Vec<Vec<Inflow>>,
    /// By end: where those throws lead instead if they are blocked.
    pub(super) when_blocked: Vec<Vec<Route>>,
    /// The turns missed on a rest, and the forfeited throws. They meet nobody.
    pub(super) stays: Vec<Route>,
    pub(super) wins: Vec<Inflow>,
    pub(super) questions: Vec<QuestionSquare>,
    /// The chance of a wrong answer.
    pub(super) wrong: f64,
    /// The spots with no turn left to miss, from which a throw is certain unless a trap forbids it.
    pub(super) throws: Vec<Inflow>,
    /// Those of them that are on traps.
    pub(super) traps: Vec<usize>,
    /// By spot.
    pub(super) occupants: Vec<Occupant>,
    /// By the spot that the victim is sent to.
    pub(super) swaps: Vec<Vec<Swap>>,
    pub(super) has_blocks: bool,
    pub(super) has_swaps: bool,
    /// Whether everyone can be trapped at once, and the mover then throws.
    pub(super) releases_stalemates: bool,
}

impl ThrowMatrix {
    pub(super) fn new(table: &MoveTable, space: &StateSpace) -> Self {
        let ends = space.waiting_spots + space.again_spots.len();
        let mut matrix = Self {
            arrivals: vec![Vec::new(); ends],
            when_blocked: vec![Vec::new(); ends],
            occupants: vec![Occupant::default(); space.spots.len()],
            swaps: vec![Vec::new(); space.spots.len()],
            wrong: 1.0 - table.board.right_chance(),
            releases_stalemates: table.board.releases_stalemate() && table.has_trap_for_each(),
            ..Self::default()
        };
        for (spot, &Spot { square, rest }) in space.spots.iter().enumerate() {
            matrix.occupants[spot].frees = table.is_trap(square).then(|| space.spot(square, 0));
            if rest > 0 {
                matrix.stays.push(Route { spot, end: space.spot(square, rest - 1), chance: 1.0 });
                continue;
            }
            matrix.throws.push(Inflow { spot, chance: 1.0 });
            matrix.traps.extend(table.is_trap(square).then_some(spot));
            for step in table.transitions(square) {
                if step.result.alone.square == table.board.last() {
                    matrix.wins.push(Inflow { spot, chance: step.chance });
                } else if step.result.asks {
                    matrix.add_throw(space, spot, step, table.board.right_chance());
                    matrix.add_question(space, spot, step);
                } else {
                    matrix.add_throw(space, spot, step, 1.0);
                }
            }
        }
        matrix
    }

    /// Whether a trapped mover throws because the `others`, on these spots, are each alone on a trap too.
    #[inline(always)]
    pub(super) fn is_released_by(&self, others: &[usize]) -> bool {
        let is_trapped = |(nth, spot): (usize, &usize)| {
            self.occupants[*spot].frees.is_some() && !others[..nth].contains(spot)
        };
        self.releases_stalemates && others.iter().enumerate().all(is_trapped)
    }

    fn add_question(&mut self, space: &StateSpace, spot: usize, step: &Transition) {
        let square = step.result.alone.square;
        let route = Route { spot, end: spot, chance: step.chance };
        if let Some(known) = self.questions.iter_mut().rfind(|known| known.square == square) {
            return known.throws.push(route);
        }
        let can_be_blocked = step.result.meeting.is_some_and(|meeting| !meeting.asks);
        let blocked_from = if can_be_blocked { space.spots_on(square) } else { 0..0 };
        self.questions.push(QuestionSquare { square, blocked_from, throws: vec![route] });
    }

    /// `stands` is the chance that the move stands, unless it is blocked.
    fn add_throw(&mut self, space: &StateSpace, spot: usize, step: &Transition, stands: f64) {
        let Transition { result, chance, .. } = *step;
        let end = end_of(space, result.alone);
        if result.forfeited {
            return self.stays.push(Route { spot, end, chance });
        }
        self.arrivals[end].push(Inflow { spot, chance: chance * stands });
        let Some(Meeting { landing, sends_to, .. }) = result.meeting else { return };
        let instead = end_of(space, landing);
        let victims = space.spots_on(result.alone.square);
        match sends_to {
            // Nobody is ever there to be met.
            _ if victims.start >= space.waiting_spots => return,
            None => {
                self.has_blocks = true;
                self.when_blocked[end].push(Route { spot, end: instead, chance });
            }
            Some(square) => {
                self.has_swaps = true;
                let swaps =
                    victims.clone().map(|victim| Swap { end: instead, victim, chance: chance * stands });
                self.swaps[space.spot(square, 0)].extend(swaps);
            }
        }
        for occupant in &mut self.occupants[victims] {
            let ends = if sends_to.is_some() { &mut occupant.yields } else { &mut occupant.blocks };
            if !ends.contains(&end) {
                ends.push(end);
            }
        }
    }
}

fn end_of(space: &StateSpace, Landing { square, rest, again }: Landing) -> usize {
    let spot = space.spot(square, rest);
    if again { space.waiting_spots + space.again_spots.partition_point(|&other| other < spot) } else { spot }
}
