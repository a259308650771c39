//! Which states can still lead to the end of the game. This is a search of the moves, played by the rules
//! themselves, so no chance is too small to count.

use super::OddsError;
use super::space::Space;
use super::track::Track;
use super::work::{Meter, Tab, Work};
use crate::goose::Position;

pub(super) struct Fates {
    /// A bit for each state.
    lost: Vec<u64>,
    /// Whether the game can come to a state where it goes on for ever.
    pub(super) can_be_endless: bool,
}

impl Fates {
    /// The space has fewer than `u32::MAX` states.
    pub(super) fn new(track: &Track, space: &Space, meter: &Meter) -> Result<Self, OddsError> {
        let mut search = Search {
            rules: Rules {
                track,
                space,
                position: Position::start(track.board, space.players),
                tab: Tab::new(meter),
            },
            marks: vec![UNSEEN; space.states()],
            open: Vec::new(),
            path: Vec::new(),
        };
        let mut lost = vec![0; space.states().div_ceil(64)];
        let mut any_endless = false;
        // Late states first: the early ones then find a successor that is already decided.
        for state in (0..space.states()).rev() {
            if search.marks[state] == UNSEEN {
                search.decide(state)?;
            }
            any_endless |= search.marks[state] == ENDLESS;
            lost[state / 64] |= u64::from(search.marks[state] != CAN_END) << (state % 64);
        }
        let can_be_endless = any_endless && search.reaches_endless(space.state_of(track.from))?;
        Ok(Self { lost, can_be_endless })
    }

    /// Whether everyone is trapped in `state`, or the game can never end from it.
    #[inline]
    pub(super) fn is_lost(&self, state: usize) -> bool {
        self.lost[state / 64] >> (state % 64) & 1 == 1
    }
}

/// One way on from a state.
enum Way {
    To(usize),
    EndsTheGame,
    /// The game was over already.
    Deadlocked,
    /// The state has no more ways.
    Exhausted,
}

struct Rules<'a> {
    track: &'a Track<'a>,
    space: &'a Space,
    position: Position,
    tab: Tab<'a>,
}

impl Rules<'_> {
    fn way(&mut self, state: usize, nth: usize) -> Result<Way, OddsError> {
        let Self { track, space, position, tab } = self;
        let mut events: Work = 0;
        let mut count = |_| events += 1;
        space.arrange(position, state);
        if position.settle_turn(track.board, &mut count).is_some() {
            return Ok(Way::Deadlocked);
        }
        let seat = position.next_seat();
        let way = match track.moves(position.tokens[seat].square).get(nth) {
            None => Way::Exhausted,
            Some(step) => match position.play(track.board, seat, step.throw, &mut count) {
                Some(_) => Way::EndsTheGame,
                None => Way::To(space.state_of(position)),
            },
        };
        tab.add(20 + 10 * space.players as Work + 5 * events)?;
        Ok(way)
    }
}

// A state's mark is one of these, or else its place in `Search::open`, counted from 1.
const UNSEEN: u32 = 0;
const CAN_END: u32 = u32::MAX;
const ENDLESS: u32 = u32::MAX - 1;
const DEADLOCKED: u32 = u32::MAX - 2;

/// Tarjan's search for strongly connected components, cut short at the first way to end the game. Every open
/// state leads to the current one, so that decides them all; a component that closes before then is endless.
struct Search<'a> {
    rules: Rules<'a>,
    marks: Vec<u32>,
    open: Vec<u32>,
    path: Vec<Visit>,
}

struct Visit {
    state: u32,
    ways_tried: u8,
    /// The lowest mark of an open state that this one is known to lead to.
    lowest: u32,
}

impl Search<'_> {
    fn decide(&mut self, root: usize) -> Result<(), OddsError> {
        self.enter(root);
        while let Some(visit) = self.path.last_mut() {
            let way = self.rules.way(visit.state as usize, visit.ways_tried.into())?;
            visit.ways_tried += 1;
            match way {
                Way::EndsTheGame => self.close_all(CAN_END),
                // No way leads to a deadlocked state without ending the game, so this is the root.
                Way::Deadlocked => self.close_all(DEADLOCKED),
                Way::Exhausted => self.leave(),
                Way::To(next) => match self.marks[next] {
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
        self.path.push(Visit { state: state as u32, ways_tried: 0, lowest: self.marks[state] });
    }

    fn leave(&mut self) {
        let Some(Visit { state, lowest, .. }) = self.path.pop() else { return };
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
        let Self { mut rules, mut marks, open: mut pending, .. } = self;
        if marks[start] != CAN_END {
            return Ok(marks[start] == ENDLESS);
        }
        pending.push(start as u32);
        while let Some(state) = pending.pop() {
            for nth in 0.. {
                match rules.way(state as usize, nth)? {
                    Way::To(next) => match std::mem::replace(&mut marks[next], UNSEEN) {
                        ENDLESS => return Ok(true),
                        CAN_END => pending.push(next as u32),
                        _ => {}
                    },
                    Way::EndsTheGame => {}
                    Way::Deadlocked | Way::Exhausted => break,
                }
            }
        }
        Ok(false)
    }
}
