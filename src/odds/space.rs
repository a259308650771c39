//! A number for every joint position.
//!
//! A *spot* is what matters about one player: a square and the turns left to miss. A *state* is a spot for
//! each player, as the digits of a number: first whoever is to move, then the others in the order of their
//! turns. It does not say which seat is to move, because the rules treat all seats alike.
//!
//! On some squares a player always throws again, so only the mover can be there. Those spots are numbered
//! last, and only the first digit runs over them.

use std::ops::Range;

use super::moves::{Landing, MoveTable};
use crate::goose::{Position, Square, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) square: Square,
    pub(super) rest: u8,
}

pub(super) struct StateSpace {
    pub(super) players: usize,
    pub(super) spots: Vec<Spot>,
    /// How many of the spots a player can be on while another moves.
    pub(super) waiting_spots: usize,
    /// The spots on which a throw can earn another, in order.
    pub(super) again_spots: Vec<usize>,
    /// The spots on each square, in order of rest.
    by_square: Vec<Range<usize>>,
}

/// What can become of a player on one square.
#[derive(Clone, Copy, Default)]
struct SquareUse {
    longest_rest: u8,
    waits: bool,
    throws_again: bool,
}

impl StateSpace {
    pub(super) fn new(table: &MoveTable) -> Self {
        let uses = uses_of_squares(table);
        let mut squares: Vec<Square> = table.squares().collect();
        squares.sort_by_key(|square| !uses[square.index()].waits);
        let mut spots = Vec::new();
        let mut again_spots = Vec::new();
        let mut by_square = vec![0..0; uses.len()];
        for square in squares {
            let first = spots.len();
            let SquareUse { longest_rest, throws_again, .. } = uses[square.index()];
            spots.extend((0..=longest_rest).map(|rest| Spot { square, rest }));
            again_spots.extend(throws_again.then_some(first));
            by_square[square.index()] = first..spots.len();
        }
        let waiting_spots = spots.partition_point(|spot| uses[spot.square.index()].waits);
        Self { players: table.players(), spots, waiting_spots, again_spots, by_square }
    }

    /// In how many ways the players other than the mover can stand, which can be beyond any integer.
    pub(super) fn arrangements(&self) -> f64 {
        (1..self.players).map(|_| self.waiting_spots as f64).product()
    }

    /// How many states there are, which can be beyond any integer.
    pub(super) fn size(&self) -> f64 {
        self.arrangements() * self.spots.len() as f64
    }

    /// How many states there are, once [`Self::size`] has shown that they are few enough to number.
    pub(super) fn states(&self) -> usize {
        self.size() as usize
    }

    pub(super) fn spots_on(&self, square: Square) -> Range<usize> {
        self.by_square[square.index()].clone()
    }

    #[inline]
    pub(super) fn spot(&self, square: Square, rest: u8) -> usize {
        self.by_square[square.index()].start + usize::from(rest)
    }

    #[inline]
    pub(super) fn state_of(&self, position: &Position) -> usize {
        let (later, sooner) = position.tokens.split_at(position.next_seat());
        let spots = sooner.iter().chain(later).map(|token| self.spot(token.square, token.rest));
        spots.fold(0, |state, spot| state * self.waiting_spots + spot)
    }

    /// Sets `position` to `state`, with seat 0 to move.
    #[inline]
    pub(super) fn arrange(&self, position: &mut Position, mut state: usize) {
        let token_on =
            |spot: usize| Token { rest: self.spots[spot].rest, ..Token::on(self.spots[spot].square) };
        position.next = 0;
        for token in position.tokens[1..].iter_mut().rev() {
            *token = token_on(state % self.waiting_spots);
            state /= self.waiting_spots;
        }
        position.tokens[0] = token_on(state);
    }
}

/// By square.
fn uses_of_squares(table: &MoveTable) -> Vec<SquareUse> {
    let mut uses = vec![SquareUse::default(); table.board.squares().count()];
    let mut note = |Landing { square, rest, again }| {
        let used = &mut uses[square.index()];
        used.longest_rest = used.longest_rest.max(rest);
        used.waits |= !again;
        used.throws_again |= again;
    };
    for &Token { square, rest, .. } in &table.from.tokens {
        note(Landing { square, rest, again: false });
    }
    for from in table.squares() {
        for step in table.transitions(from) {
            note(step.result.alone);
            if step.result.asks {
                note(Landing::on(from));
            }
            if let Some(meeting) = step.result.meeting {
                note(meeting.landing);
                if let Some(square) = meeting.sends_to {
                    note(Landing::on(square));
                }
            }
        }
    }
    uses
}
