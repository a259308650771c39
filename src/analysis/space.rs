//! A number for every joint position.
//!
//! A *spot* is what matters about one player: a square and the turns left to miss. A *state* is a spot for
//! each player, as the digits of a number: first whoever is to move, then the others in the order of their
//! turns. It does not say which seat is to move, because the rules treat all seats alike.

use std::ops::Range;

use super::track::Track;
use crate::goose::{Position, Square, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) square: Square,
    pub(super) rest: u8,
}

pub(super) struct Space {
    pub(super) players: usize,
    /// In order of square, then of rest.
    pub(super) spots: Vec<Spot>,
    /// The spots on each square.
    by_square: Vec<Range<usize>>,
}

impl Space {
    pub(super) fn new(track: &Track) -> Self {
        let mut spots = Vec::new();
        let mut by_square = vec![0..0; track.board.last().index() + 1];
        for square in track.squares() {
            let here = track.from.tokens.iter().filter(|token| token.square == square);
            let longest_rest = here.map(|token| token.rest).fold(track.ground(square).rest, u8::max);
            let first = spots.len();
            spots.extend((0..=longest_rest).map(|rest| Spot { square, rest }));
            by_square[square.index()] = first..spots.len();
        }
        Self { players: track.players(), spots, by_square }
    }

    /// How many states there are, which can be beyond any integer.
    pub(super) fn size(&self) -> f64 {
        (0..self.players).map(|_| self.spots.len() as f64).product()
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
        spots.fold(0, |state, spot| state * self.spots.len() + spot)
    }

    /// Sets `position` to `state`, with seat 0 to move.
    #[inline]
    pub(super) fn arrange(&self, position: &mut Position, mut state: usize) {
        position.next = 0;
        for token in position.tokens.iter_mut().rev() {
            let Spot { square, rest } = self.spots[state % self.spots.len()];
            *token = Token { square, previous: square, rest };
            state /= self.spots.len();
        }
    }
}
