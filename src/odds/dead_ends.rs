//! Which states can still lead to the end of the game. This is a search of the moves, played by the rules
//! themselves, so no chance is too small to count.

use super::OddsError;
use super::moves::{MoveTable, Transition};
use super::space::StateSpace;
use super::work::{Meter, Work, WorkBatch};
use crate::goose::Position;

/// About how much of the solver's time this search takes, for the watch.
const SHARE_OF_A_SOLUTION: f64 = 0.04;

/// The states in which everyone is trapped, or from which the game can never end.
pub(super) struct DeadEnds {
    /// A bit for each state.
    bits: Vec<u64>,
    /// Whether the game can come to a state where it goes on for ever.
    pub(super) can_be_endless: bool,
}

impl DeadEnds {
    /// The space has fewer than `u32::MAX` states.
    pub(super) fn new(table: &MoveTable, space: &StateSpace, meter: &Meter) -> Result<Self, OddsError> {
        let mut search = ComponentSearch {
            successors: Successors {
                table,
                space,
                position: table.from.clone(),
                work: WorkBatch::new(meter),
            },
            marks: vec![UNSEEN; space.states()],
            open: Vec::new(),
            path: Vec::new(),
        };
        let mut bits = vec![0; space.states().div_ceil(64)];
        let mut any_endless = false;
        // Late states first: the early ones then find a successor that is already decided.
        for state in (0..space.states()).rev() {
            if state % (1 << 16) == 0 {
                meter.advance(SHARE_OF_A_SOLUTION * (1.0 - state as f64 / space.size()));
            }
            if search.marks[state] == UNSEEN {
                search.decide(state)?;
            }
            any_endless |= search.marks[state] == ENDLESS;
            bits[state / 64] |= u64::from(search.marks[state] != CAN_END) << (state % 64);
        }
        let can_be_endless = any_endless && search.reaches_endless(space.state_of(table.from))?;
        Ok(Self { bits, can_be_endless })
    }

    #[inline]
    pub(super) fn contains(&self, state: usize) -> bool {
        self.bits[state / 64] >> (state % 64) & 1 == 1
    }
}

/// One way on from a state.
enum Successor {
    To(usize),
    EndsTheGame,
    /// The game was over already.
    Deadlocked,
    /// The state has no more ways.
    Exhausted,
}

struct Successors<'a> {
    table: &'a MoveTable<'a>,
    space: &'a StateSpace,
    position: Position,
    work: WorkBatch<'a>,
}

impl Successors<'_> {
    fn nth(&mut self, state: usize, nth: usize) -> Result<Successor, OddsError> {
        let Self { table, space, position, work } = self;
        let cost = |events: Work| 20 + 10 * space.players as Work + 5 * events;
        let mut events: Work = 0;
        let mut count = |_| events += 1;
        space.arrange(position, state);
        if position.settle_turn(table.board, &mut count).is_some() {
            return Ok(Successor::Deadlocked);
        }
        let seat = position.next_seat();
        let steps = table.transitions(position.tokens[seat].square);
        let can_miss = || {
            let asks = |step: &Transition| {
                step.result.asks && position.asks(table.board, seat, step.throw).is_some()
            };
            table.board.has_questions() && table.board.right_chance() < 1.0 && steps.iter().any(asks)
        };
        let end = match steps.get(nth) {
            Some(step) => position.play(table.board, seat, step.throw, &mut count),
            // Every wrong answer leads to the same state.
            None if nth == steps.len() && can_miss() => position.miss(table.board, seat, &mut count),
            None => return work.add(cost(events)).map(|()| Successor::Exhausted),
        };
        let way =
            if end.is_some() { Successor::EndsTheGame } else { Successor::To(space.state_of(position)) };
        work.add(cost(events))?;
        Ok(way)
    }
}

// A state's mark is one of these, or else its place in `ComponentSearch::open`, counted from 1.
const UNSEEN: u32 = 0;
const CAN_END: u32 = u32::MAX;
const ENDLESS: u32 = u32::MAX - 1;
const DEADLOCKED: u32 = u32::MAX - 2;

/// Tarjan's search for strongly connected components, cut short at the first way to end the game. Every open
/// state leads to the current one, so that decides them all; a component that closes before then is endless.
struct ComponentSearch<'a> {
    successors: Successors<'a>,
    marks: Vec<u32>,
    open: Vec<u32>,
    path: Vec<SearchFrame>,
}

struct SearchFrame {
    state: u32,
    tried: u16,
    /// The lowest mark of an open state that this one is known to lead to.
    lowest: u32,
}

impl ComponentSearch<'_> {
    fn decide(&mut self, root: usize) -> Result<(), OddsError> {
        self.enter(root);
        while let Some(visit) = self.path.last_mut() {
            let way = self.successors.nth(visit.state as usize, visit.tried.into())?;
            visit.tried += 1;
            match way {
                Successor::EndsTheGame => self.close_all(CAN_END),
                // No way leads to a deadlocked state without ending the game, so this is the root.
                Successor::Deadlocked => self.close_all(DEADLOCKED),
                Successor::Exhausted => self.leave(),
                Successor::To(next) => match self.marks[next] {
                    UNSEEN => self.enter(next),
                    CAN_END => self.close_all(CAN_END),
                    mark => visit.lowest = visit.lowest.min(mark),
                },
            }
        }
        Ok(())
    }

    fn enter(&mut self, state: usize) {
        self.open.push(state as u32);
        self.marks[state] = self.open.len() as u32;
        self.path.push(SearchFrame { state: state as u32, tried: 0, lowest: self.marks[state] });
    }

    fn leave(&mut self) {
        let Some(SearchFrame { state, lowest, .. }) = self.path.pop() else { return };
        if lowest == self.marks[state as usize] {
            self.close_from(lowest as usize - 1, ENDLESS);
        } else if let Some(parent) = self.path.last_mut() {
            parent.lowest = parent.lowest.min(lowest);
        }
    }

    fn close_all(&mut self, mark: u32) {
        self.path.clear();
        self.close_from(0, mark);
    }

    fn close_from(&mut self, first: usize, mark: u32) {
        for state in self.open.drain(first..) {
            self.marks[state as usize] = mark;
        }
    }

    /// Walks forwards from `start`, wiping the marks of the states that it has met.
    fn reaches_endless(self, start: usize) -> Result<bool, OddsError> {
        let Self { mut successors, mut marks, open: mut pending, .. } = self;
        if marks[start] != CAN_END {
            return Ok(marks[start] == ENDLESS);
        }
        pending.push(start as u32);
        while let Some(state) = pending.pop() {
            for nth in 0.. {
                match successors.nth(state as usize, nth)? {
                    Successor::To(next) => match std::mem::replace(&mut marks[next], UNSEEN) {
                        ENDLESS => return Ok(true),
                        CAN_END => pending.push(next as u32),
                        _ => {}
                    },
                    Successor::EndsTheGame => {}
                    Successor::Deadlocked | Successor::Exhausted => break,
                }
            }
        }
        Ok(false)
    }
}
