//! The game of one player alone, as tables that are filled by playing every throw by the rules.
//!
//! The study of a board reads them directly. Where players cannot affect each other, a race is a product of
//! such games, which gives exact odds for any number of players, and is what lets a design try many boards.

mod equations;
mod lengths;
mod outlook;
mod product;
mod together;
mod turns;

use std::collections::VecDeque;

pub(crate) use equations::Equations;
pub(crate) use lengths::chance_within;
pub(crate) use product::{RoundSums, never_meet, product_odds};
pub(crate) use together::{Team, together_odds};
pub(crate) use turns::{SoloTurns, TurnOdds};

use super::work::Work;
use crate::goose::{Board, DistinctThrows, Position, RaceEvent, Square, Token};

/// Throws from one square that have the same result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SoloMove {
    pub(crate) to: Square,
    pub(crate) chance: f64,
    /// How many turns later the player throws next: 0 after earning a throw, and over 1 after a rest.
    pub(crate) turns: u8,
    /// Whether they draw a question. Right and wrong answers are moves of their own.
    pub(crate) asks: bool,
}

/// One throw as it was played, with a right answer if it drew a question.
pub(crate) struct PlayedThrow<'a> {
    pub(crate) from: Square,
    pub(crate) chance: f64,
    pub(crate) events: &'a [RaceEvent],
    pub(crate) asks_on: Option<Square>,
}

pub(crate) struct SoloGame {
    /// By square. There are none from the last square, nor from a trap that holds a lone player for ever.
    moves: Vec<Vec<SoloMove>>,
}

impl SoloGame {
    pub(crate) fn new(board: &Board) -> Self {
        Self::observed(board, |_| ())
    }

    /// As [`Self::new`]. `observe` hears of each throw.
    pub(crate) fn observed(board: &Board, mut observe: impl FnMut(PlayedThrow)) -> Self {
        let throws = DistinctThrows::of(board.dice());
        let mut position = Position::start(board, 1);
        let mut events = Vec::new();
        let mut results = Vec::new();
        let moves = board.squares().map(|from| {
            if board.ends_lone_game(from) {
                return Vec::new();
            }
            results.clear();
            for &(throw, ways) in throws.on(from) {
                position.tokens[0] = Token::on(from);
                events.clear();
                let asks_on = position.asks(board, 0, throw);
                position.play(board, 0, throw, &mut |event| events.push(event));
                observe(PlayedThrow { from, chance: throws.chance_of(ways), events: &events, asks_on });
                results.push(((position.tokens[0].square, turns_taken(&events), asks_on.is_some()), ways));
            }
            results.sort_unstable();
            let alike = results.chunk_by(|one, other| one.0 == other.0);
            let mut moves: Vec<_> = alike
                .map(|alike| {
                    let (to, turns, asks) = alike[0].0;
                    let ways = alike.iter().map(|result| result.1).sum();
                    SoloMove { to, chance: throws.chance_of(ways), turns, asks }
                })
                .collect();
            split_off_wrong_answers(board, from, &mut moves);
            moves
        });
        Self { moves: moves.collect() }
    }

    /// By square: the chance that a throw from there draws a question.
    pub(crate) fn questions(&self) -> Vec<f64> {
        self.mean_of(|step| f64::from(step.asks))
    }

    /// How many squares there are, Start included.
    pub(crate) fn squares(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn last(&self) -> usize {
        self.squares() - 1
    }

    pub(crate) fn moves(&self, from: usize) -> &[SoloMove] {
        &self.moves[from]
    }

    /// The most turns between one throw and the next.
    fn most_turns(&self) -> u8 {
        self.moves.iter().flatten().map(|step| step.turns).max().unwrap_or(1)
    }

    /// By square: the fewest throws that can lead there from `start`, however improbably.
    pub(crate) fn fewest_throws(&self, start: usize) -> Vec<Option<usize>> {
        let mut fewest = vec![None; self.squares()];
        let mut pending = VecDeque::from([(start, 0)]);
        while let Some((square, throws)) = pending.pop_front() {
            if fewest[square].is_none() {
                fewest[square] = Some(throws);
                pending.extend(self.moves[square].iter().map(|step| (step.to.index(), throws + 1)));
            }
        }
        fewest
    }

    /// The work of one pass over all moves.
    pub(crate) fn work(&self) -> Work {
        self.moves.iter().map(|moves| 4 + 2 * moves.len() as Work).sum()
    }

    /// By square: the mean of `value` over the moves from there.
    pub(crate) fn mean_of(&self, value: impl Fn(&SoloMove) -> f64) -> Vec<f64> {
        let mean = |moves: &[SoloMove]| moves.iter().fold(0.0, |sum, step| sum + step.chance * value(step));
        self.moves.iter().map(|moves| mean(moves)).collect()
    }

    /// By square: whether it is a `goal` or can lead to one, however improbably.
    pub(crate) fn leads_to(&self, goal: impl Fn(usize) -> bool) -> Vec<bool> {
        leading_to(self.squares(), goal, |from| self.moves[from].iter().map(|step| step.to))
    }
}

/// For each of so many `squares`: whether it is a `goal`, or can lead to one by `ways_on`.
pub(super) fn leading_to<Ways: Iterator<Item = Square>>(
    squares: usize,
    goal: impl Fn(usize) -> bool,
    ways_on: impl Fn(usize) -> Ways,
) -> Vec<bool> {
    let mut leads: Vec<bool> = (0..squares).map(goal).collect();
    let mut grown = leads.contains(&true);
    while std::mem::take(&mut grown) {
        for from in (0..squares).rev() {
            if !leads[from] && ways_on(from).any(|to| leads[to.index()]) {
                leads[from] = true;
                grown = true;
            }
        }
    }
    leads
}

/// Leaves each of the `moves` that asks with its chance of a right answer, and adds one for all the wrong ones.
fn split_off_wrong_answers(board: &Board, from: Square, moves: &mut Vec<SoloMove>) {
    let mut wrong = 0.0;
    for step in moves.iter_mut().filter(|step| step.asks) {
        wrong += step.chance * (1.0 - board.right_chance());
        step.chance *= board.right_chance();
    }
    if wrong > 0.0 {
        moves.push(SoloMove { to: from, chance: wrong, turns: 1, asks: true });
    }
}

fn turns_taken(events: &[RaceEvent]) -> u8 {
    events.iter().fold(1, |turns, event| match event {
        RaceEvent::ThrowsAgain => 0,
        RaceEvent::MissedTurn { .. } => turns + 1,
        _ => turns,
    })
}

/// Whether a lone player finishes, by square.
pub(crate) struct Prospects {
    pub(crate) can_finish: Vec<bool>,
    /// Whether the player can come to a square from which they cannot finish.
    pub(crate) can_fail: Vec<bool>,
    /// The chance of that.
    pub(crate) never: Vec<f64>,
    /// They sum over the throws of a game for as long as it can be finished.
    pub(crate) equations: Equations,
}

impl Prospects {
    pub(crate) fn new(game: &SoloGame) -> Self {
        let can_finish = game.leads_to(|square| square == game.last());
        let can_fail = game.leads_to(|square| !can_finish[square]);
        let equations = Equations::new(game, |step| can_finish[step.to.index()]);
        let failing = game.mean_of(|step| f64::from(!can_finish[step.to.index()]));
        let never = equations.solved(failing).into_iter().zip(&can_finish);
        let never = never.map(|(chance, &can)| if can { chance.min(1.0) } else { 1.0 }).collect();
        Self { can_finish, can_fail, never, equations }
    }
}
