//! The odds and the simulation done the slow and obvious way, by [`Position::play`] alone.

use std::collections::HashMap;

use crate::goose::{Board, Position, RaceEnd, Throw};
use crate::odds::simulation::dice::GameDice;
use crate::odds::{MAX_THROWS, Odds, Plan, Simulation};

#[derive(Clone, Copy)]
enum Next {
    Position(usize),
    RaceEnd(RaceEnd),
}

/// For each position that the game can come to, where each throw leads. The first is `from`.
fn graph(board: &Board, from: &Position, most_positions: usize) -> Option<Vec<Vec<Next>>> {
    let mut positions = vec![from.clone()];
    let mut numbers = HashMap::new();
    let mut graph = Vec::new();
    while let Some(position) = positions.get(graph.len()).cloned() {
        let ways = board.dice().outcomes().map(|faces| {
            let mut next = position.clone();
            if let Some(finish) = next.play(board, position.next_seat(), Throw::Faces(faces), &mut |_| ()) {
                return Next::RaceEnd(finish);
            }
            next.next = next.next_seat();
            next.tokens.iter_mut().for_each(|token| token.previous = token.square);
            Next::Position(*numbers.entry(next.clone()).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            }))
        });
        graph.push(ways.collect());
        if positions.len() > most_positions {
            return None;
        }
    }
    Some(graph)
}

fn positions_that_can_end(graph: &[Vec<Next>]) -> Vec<bool> {
    let mut can_end = vec![false; graph.len()];
    loop {
        let ends = |next: &Next| if let Next::Position(at) = *next { can_end[at] } else { true };
        let grown: Vec<bool> = graph.iter().map(|ways| ways.iter().any(ends)).collect();
        if grown == can_end {
            return can_end;
        }
        can_end = grown;
    }
}

/// Solves the game's linear equations by elimination, so it needs no rule for when to stop.
/// `None` if the game has over `most_positions`.
pub(super) fn odds(board: &Board, from: &Position, most_positions: usize) -> Option<Odds> {
    let graph = graph(board, from, most_positions)?;
    let can_end = positions_that_can_end(&graph);
    // A row has the chance of each position, then of each winner and of none, then the throws.
    let (size, players) = (graph.len(), from.tokens.len());
    let (no_winner, throws) = (size + players, size + players + 1);
    let mut rows = vec![vec![0.0; throws + 1]; size];
    for ((row, ways), &can_end) in rows.iter_mut().zip(&graph).zip(&can_end) {
        row[throws] = 1.0;
        for &next in ways {
            let column = match next {
                Next::Position(at) if can_end => at,
                Next::RaceEnd(RaceEnd::Won { seat }) => size + seat,
                _ => no_winner,
            };
            row[column] += 1.0 / ways.len() as f64;
        }
    }
    let mut solved = Vec::new();
    while let Some(row) = rows.pop() {
        let at = rows.len();
        solved = row;
        solved[at] = 0.0;
        let leaves: f64 = solved[..throws].iter().sum();
        solved.iter_mut().for_each(|value| *value /= leaves);
        for row in rows.iter_mut().filter(|row| row[at] > 0.0) {
            let share = std::mem::take(&mut row[at]);
            row.iter_mut().zip(&solved).for_each(|(value, more)| *value += share * more);
        }
    }
    Some(Odds {
        wins: solved[size..no_winner].to_vec(),
        no_winner: solved[no_winner],
        throws: can_end.iter().all(|&can_end| can_end).then_some(solved[throws]),
    })
}

/// Plays the simulator's games with the simulator's dice.
pub(super) fn simulation(board: &Board, from: &Position, plan: &Plan) -> Simulation {
    let outcomes: Vec<_> = board.dice().outcomes().collect();
    let (mut wins, mut no_winner, mut cut_off) = (vec![0; from.tokens.len()], 0, 0);
    let (mut lengths, mut landings) = (Vec::new(), vec![0; board.squares().count()]);
    for game in 0..plan.games {
        let (mut position, mut dice) = (from.clone(), GameDice::new(plan.seed, game));
        let ending = (1..=MAX_THROWS).find_map(|throws| {
            let (seat, faces) = (position.next_seat(), outcomes[dice.throw(outcomes.len())]);
            let finish = position.play(board, seat, Throw::Faces(faces), &mut |_| ());
            landings[position.tokens[seat].square.index()] += 1;
            finish.map(|finish| (finish, throws))
        });
        let Some((finish, throws)) = ending else {
            cut_off += 1;
            continue;
        };
        match finish {
            RaceEnd::Won { seat } => wins[seat] += 1,
            RaceEnd::NoWinner => no_winner += 1,
        }
        lengths.resize(lengths.len().max(throws + 1), 0);
        lengths[throws] += 1;
    }
    Simulation { games: plan.games, wins, no_winner, cut_off, lengths, landings }
}
