//! What every throw does, from every square that a game can still come to.
//!
//! Each is played once by [`Position::play`], alone and with another player in the way, and the results are kept.
//! Where it draws a question, that is the result of a right answer. One rule is restated: after a wrong answer the
//! thrower is where they were, and the turn passes.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::OddsError;
use super::chances::check_players;
use crate::goose::{Board, Position, RaceEvent, Square, Throw, Token};

/// Where a throw leaves the thrower.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Landing {
    pub(super) square: Square,
    /// The turns to miss there.
    pub(super) rest: u8,
    /// Whether the same player throws next.
    pub(super) again: bool,
}

impl Landing {
    /// With no turn to miss, and no throw to come.
    pub(super) fn on(square: Square) -> Self {
        Self { square, rest: 0, again: false }
    }
}

/// What a throw does instead, if another player is where it leads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Meeting {
    pub(super) landing: Landing,
    /// Where the other player is sent, if anywhere. They have no turn to miss there.
    pub(super) sends_to: Option<Square>,
    /// Whether the throw draws a question all the same.
    pub(super) asks: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ThrowResult {
    pub(super) forfeited: bool,
    pub(super) alone: Landing,
    /// `None` if another player makes no difference.
    pub(super) meeting: Option<Meeting>,
    /// Whether it draws a question when nobody is in the way.
    pub(super) asks: bool,
}

/// All the throws from one square that have the same result.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    /// One of them.
    pub(super) throw: Throw,
    pub(super) result: ThrowResult,
    pub(super) chance: f64,
}

/// Ways for the dice to fall that no square tells apart.
struct ThrowKind {
    throw: Throw,
    outcomes: usize,
}

pub(super) struct MoveTable<'a> {
    pub(super) board: &'a Board,
    pub(super) from: &'a Position,
    /// For each way that the dice can fall, its kind. Three dice of 20 sides have 8,000 ways but 58 kinds.
    pub(super) kind_of_outcome: Vec<u16>,
    pub(super) kinds: usize,
    /// By square, then by kind of throw.
    pub(super) results: Vec<ThrowResult>,
    /// By square, the farthest first. Empty where nobody can ever throw from.
    transitions: Vec<Vec<Transition>>,
    /// By square: whether it holds a player who is alone on it.
    pub(super) traps: Vec<bool>,
}

impl<'a> MoveTable<'a> {
    pub(super) fn new(board: &'a Board, from: &'a Position) -> Result<Self, OddsError> {
        check_players(from.tokens.len())?;
        let (kinds, kind_of_outcome) = kinds_of_throw(board);
        let squares = board.squares().count();
        let mut results = vec![ThrowResult::default(); squares * kinds.len()];
        let mut transitions = vec![Vec::new(); squares];
        // A meeting only ever leaves a player where somebody stood, so it adds no square to these.
        let mut pending: Vec<Square> = from.tokens.iter().map(|token| token.square).collect();
        while let Some(square) = pending.pop() {
            if square == board.last() || !transitions[square.index()].is_empty() {
                continue;
            }
            let row = &mut results[square.index() * kinds.len()..][..kinds.len()];
            for (result, kind) in row.iter_mut().zip(&kinds) {
                *result = result_of(board, square, kind.throw, from.tokens.len() > 1);
            }
            transitions[square.index()] = distinct_transitions(&kinds, row, kind_of_outcome.len());
            pending.extend(transitions[square.index()].iter().map(|step| step.result.alone.square));
        }
        let traps = board.squares().map(|square| board.is_trap(square)).collect();
        Ok(Self { board, from, kind_of_outcome, kinds: kinds.len(), results, transitions, traps })
    }

    pub(super) fn players(&self) -> usize {
        self.from.tokens.len()
    }

    /// The squares that a player can stand on while the game goes on.
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(|&square| !self.transitions(square).is_empty())
    }

    #[inline]
    pub(super) fn transitions(&self, from: Square) -> &[Transition] {
        &self.transitions[from.index()]
    }

    pub(super) fn is_trap(&self, square: Square) -> bool {
        self.traps[square.index()]
    }

    /// Whether each player could have a trap to themselves.
    pub(super) fn has_trap_for_each(&self) -> bool {
        self.squares().filter(|&square| self.is_trap(square)).count() >= self.players()
    }
}

/// The board with only the first of its questions. It has the same odds, and is quick to copy and to change.
pub(crate) fn with_one_question(board: &Board) -> Board {
    let mut description = board.description().clone();
    description.questions.truncate(1);
    Board::new(description).expect("one question is enough for any board")
}

/// The kinds, and the kind of each outcome. This restates a rule: beyond Start, only a throw's total matters.
fn kinds_of_throw(board: &Board) -> (Vec<ThrowKind>, Vec<u16>) {
    let mut kinds = Vec::new();
    let mut numbers = HashMap::new();
    let kind_of = |throw: Throw| {
        let from_start = result_of(board, Square::START, throw, true);
        let number = *numbers.entry((throw.total(), from_start)).or_insert_with(|| {
            kinds.push(ThrowKind { throw, outcomes: 0 });
            kinds.len() - 1
        });
        kinds[number].outcomes += 1;
        number as u16
    };
    let kind_of_outcome = board.dice().outcomes().map(Throw::Faces).map(kind_of).collect();
    (kinds, kind_of_outcome)
}

fn result_of(board: &Board, from: Square, throw: Throw, with_others: bool) -> ThrowResult {
    let (alone, _) = play(board, &[from], throw);
    let can_meet = with_others && alone.square != board.last();
    ThrowResult {
        forfeited: alone.square == from && board.travel(from, throw, |_| ()).is_none(),
        alone,
        meeting: can_meet.then(|| play(board, &[from, alone.square], throw).1).flatten(),
        asks: position_on(&[from]).asks(board, 0, throw).is_some(),
    }
}

/// Has the first of the players on `squares` throw. Gives their landing, and the meeting if there was one.
fn play(board: &Board, squares: &[Square], throw: Throw) -> (Landing, Option<Meeting>) {
    let mut position = position_on(squares);
    let asks = position.asks(board, 0, throw).is_some();
    let mut rest = 0;
    let mut again = false;
    let mut blocked = false;
    let mut sends_to = None;
    position.play(board, 0, throw, &mut |event| match event {
        RaceEvent::Rests { turns, .. } => rest = turns,
        RaceEvent::ThrowsAgain => again = true,
        RaceEvent::Blocked { .. } => blocked = true,
        RaceEvent::Swapped { to, .. } => sends_to = Some(to),
        _ => {}
    });
    let landing = Landing { square: position.tokens[0].square, rest, again };
    (landing, (blocked || sends_to.is_some()).then_some(Meeting { landing, sends_to, asks }))
}

fn position_on(squares: &[Square]) -> Position {
    Position { tokens: squares.iter().copied().map(Token::on).collect(), next: 0 }
}

fn distinct_transitions(kinds: &[ThrowKind], results: &[ThrowResult], outcomes: usize) -> Vec<Transition> {
    let mut pairs: Vec<_> = results.iter().copied().zip(kinds).collect();
    pairs.sort_by_key(|&(result, _)| (result.forfeited, Reverse(result)));
    pairs
        .chunk_by(|one, other| one.0 == other.0)
        .map(|alike| {
            let ways: usize = alike.iter().map(|(_, kind)| kind.outcomes).sum();
            Transition { throw: alike[0].1.throw, result: alike[0].0, chance: ways as f64 / outcomes as f64 }
        })
        .collect()
}
