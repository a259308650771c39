//! The shortest way from Start to a given turn, by plain moves alone.

use std::collections::{BTreeSet, VecDeque};

use super::Feature;
use super::reference::{Reference, Turn};
use super::script::{Action, Dice, Script, all_dice, in_turns};
use crate::goose::{Board, Square};

/// Plain turns that the program gets wrong, each with the feature at fault. Other scripts keep off their squares
/// and their dice.
#[derive(Default)]
pub(super) struct Obstacles(pub(super) Vec<(Turn, Feature)>);

impl Obstacles {
    pub(super) fn met_by(&self, dice: Dice, to: u16) -> Option<Feature> {
        self.0.iter().find(|(wrong, _)| wrong.dice == dice || wrong.to == to).map(|&(_, feature)| feature)
    }

    pub(super) fn allow(&self, dice: Dice, to: u16) -> bool {
        self.met_by(dice, to).is_none()
    }
}

/// The squares of the player on turn, and of the other if there are two.
type Squares = (u16, Option<u16>);

/// A script for one or two `players` that plays `turn` as soon as it can be, and then a plain move of each.
pub(super) fn route_to(turn: &Turn, players: usize, obstacles: &Obstacles) -> Option<Script> {
    let mut moves = approach(turn, players, obstacles)?;
    moves.push(Action::Move(turn.dice));
    let mut reference = Reference::new(0);
    reference.play_script(&in_turns(players, moves.clone()));
    for _ in 0..players {
        let is_harmless = |next: &Turn| next.is_plain() && obstacles.allow(next.dice, next.to);
        let Some(next) = reference.play_any(moves.len() % players, all_dice(), is_harmless) else { break };
        moves.push(Action::Move(next.dice));
    }
    Some(in_turns(players, moves))
}

/// The moves before `turn`, by a breadth-first search.
fn approach(turn: &Turn, players: usize, obstacles: &Obstacles) -> Option<Vec<Action>> {
    let board = Board::default();
    let is_plain = |square| square < board.size() && !board.effect(Square(square)).acts();
    let start: Squares = (0, (players > 1).then_some(0));
    let mut seen = BTreeSet::from([start]);
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some(((mover, other), moves)) = queue.pop_front() {
        if mover == turn.from && (other == Some(turn.to)) == turn.pranked.is_some() {
            return Some(moves);
        }
        for dice in all_dice() {
            let to = mover + dice[0] + dice[1];
            let next = other.map_or((to, None), |other| (other, Some(to)));
            if is_plain(to) && other != Some(to) && obstacles.allow(dice, to) && seen.insert(next) {
                queue.push_back((next, [&moves[..], &[Action::Move(dice)]].concat()));
            }
        }
    }
    None
}
