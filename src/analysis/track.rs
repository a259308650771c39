//! The rules' answers for every square that a game can still come to, asked once and kept in tables.

use std::cmp::Reverse;

use super::OddsError;
use super::odds::check_players;
use crate::goose::{Board, Collision, Position, Square, Throw};

/// What awaits whoever ends a move on a square.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    pub(super) rest: u8,
    pub(super) trap: bool,
    pub(super) collision: Collision,
}

/// All the throws from one square that lead to the same place.
#[derive(Clone, Copy)]
pub(super) struct Move {
    /// One of them.
    pub(super) throw: Throw,
    /// `None` if they are forfeited.
    pub(super) landing: Option<Square>,
    pub(super) chance: f64,
}

/// Where one throw leaves a player on an empty board. A forfeit is a landing where they stand, at no cost.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub(super) square: Square,
    pub(super) rest: u8,
    pub(super) collision: Collision,
}

pub(super) struct Track<'a> {
    pub(super) board: &'a Board,
    pub(super) from: &'a Position,
    /// How many ways the dice can fall.
    pub(super) outcomes: usize,
    /// By square, then by outcome.
    pub(super) landings: Vec<Landing>,
    /// By square, the farthest first. Empty where nobody can ever throw from.
    moves: Vec<Vec<Move>>,
    /// By square.
    pub(super) ground: Vec<Ground>,
}

impl<'a> Track<'a> {
    pub(super) fn new(board: &'a Board, from: &'a Position) -> Result<Self, OddsError> {
        check_players(from.tokens.len())?;
        let throws: Vec<Throw> = board.dice().outcomes().map(Throw::Faces).collect();
        let ground: Vec<Ground> = board.squares().map(|square| ground(board, square)).collect();
        let forfeit = |square| Landing { square, rest: 0, collision: Collision::Share };
        let mut landings: Vec<Landing> =
            board.squares().flat_map(|square| std::iter::repeat_n(forfeit(square), throws.len())).collect();
        let mut moves = vec![Vec::new(); ground.len()];
        // A block or a swap only ever leaves a player where somebody stood, so it adds no square to these.
        let mut pending: Vec<Square> = from.tokens.iter().map(|token| token.square).collect();
        while let Some(square) = pending.pop() {
            if square == board.last() || !moves[square.index()].is_empty() {
                continue;
            }
            let ends: Vec<_> = throws
                .iter()
                .map(|&throw| board.travel(square, throw, |_| ()).map(|arrival| arrival.square))
                .collect();
            for (landing, &end) in landings[square.index() * throws.len()..].iter_mut().zip(&ends) {
                if let Some(square) = end {
                    let Ground { rest, collision, .. } = ground[square.index()];
                    *landing = Landing { square, rest, collision };
                }
            }
            moves[square.index()] = distinct_moves(&throws, &ends);
            pending.extend(moves[square.index()].iter().filter_map(|step| step.landing));
        }
        Ok(Self { board, from, outcomes: throws.len(), landings, moves, ground })
    }

    pub(super) fn players(&self) -> usize {
        self.from.tokens.len()
    }

    /// The squares that a player can stand on while the game goes on.
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(|&square| !self.moves(square).is_empty())
    }

    #[inline]
    pub(super) fn moves(&self, from: Square) -> &[Move] {
        &self.moves[from.index()]
    }

    #[inline]
    pub(super) fn ground(&self, square: Square) -> Ground {
        self.ground[square.index()]
    }
}

fn ground(board: &Board, square: Square) -> Ground {
    Ground { rest: board.rest_on(square), trap: board.is_trap(square), collision: board.collision_on(square) }
}

fn distinct_moves(throws: &[Throw], landings: &[Option<Square>]) -> Vec<Move> {
    let mut pairs: Vec<_> = landings.iter().copied().zip(throws.iter().copied()).collect();
    pairs.sort_by_key(|&(landing, _)| Reverse(landing));
    pairs
        .chunk_by(|one, other| one.0 == other.0)
        .map(|alike| {
            let (landing, throw) = alike[0];
            Move { throw, landing, chance: alike.len() as f64 / throws.len() as f64 }
        })
        .collect()
}
