//! The odds and the simulation done the slow and obvious way, by [`Position`] alone.

use std::collections::HashMap;

use crate::goose::{Board, Position, RaceEnd, Throw};
use crate::odds::simulation::dice::GameDice;
use crate::odds::{MAX_THROWS, Odds, Plan, Simulation};

#[derive(Clone, Copy)]
enum Next {
    Position(usize),
    RaceEnd(RaceEnd),
}

/// A throw, and its answer if it draws a question.
struct Way {
    next: Next,
    chance: f64,
    asks: bool,
}

/// Plays a throw. Without a question it counts as right.
fn play(board: &Board, position: &mut Position, throw: Throw, is_right: bool) -> Option<RaceEnd> {
    let seat = position.next_seat();
    if is_right {
        position.play(board, seat, throw, &mut |_| ())
    } else {
        position.miss(board, seat, &mut |_| ())
    }
}

/// For each position that the game can come to, where each throw leads. The first is `from`.
fn graph(board: &Board, from: &Position, most_positions: usize) -> Option<Vec<Vec<Way>>> {
    let outcomes = board.dice().outcomes().count() as f64;
    let mut positions = vec![from.clone()];
    let mut numbers = HashMap::new();
    let mut graph = Vec::new();
    while let Some(position) = positions.get(graph.len()).cloned() {
        let mut follow = |throw: Throw, is_right: bool| {
            let mut next = position.clone();
            if let Some(finish) = play(board, &mut next, throw, is_right) {
                return Next::RaceEnd(finish);
            }
            next.next = next.next_seat();
            next.tokens.iter_mut().for_each(|token| token.previous = token.square);
            Next::Position(*numbers.entry(next.clone()).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            }))
        };
        let mut ways = Vec::new();
        for throw in board.dice().outcomes().map(Throw::Faces) {
            let asks = position.asks(board, position.next_seat(), throw).is_some();
            let right = if asks { board.right_chance() } else { 1.0 };
            ways.push(Way { next: follow(throw, true), chance: right / outcomes, asks });
            if right < 1.0 {
                ways.push(Way { next: follow(throw, false), chance: (1.0 - right) / outcomes, asks });
            }
        }
        graph.push(ways);
        if positions.len() > most_positions {
            return None;
        }
    }
    Some(graph)
}

fn positions_that_can_end(graph: &[Vec<Way>]) -> Vec<bool> {
    let mut can_end = vec![false; graph.len()];
    loop {
        let ends = |way: &Way| if let Next::Position(at) = way.next { can_end[at] } else { true };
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
    // A row has the chance of each position, then of each winner and of none, then the throws and the questions.
    let size = graph.len();
    let players = from.tokens.len();
    let no_winner = size + players;
    let throws = size + players + 1;
    let questions = throws + 1;
    let mut rows = vec![vec![0.0; questions + 1]; size];
    for ((row, ways), &can_end) in rows.iter_mut().zip(&graph).zip(&can_end) {
        row[throws] = 1.0;
        for &Way { next, chance, asks } in ways {
            let column = match next {
                Next::Position(at) if can_end => at,
                Next::RaceEnd(RaceEnd::Won { seat }) => size + seat,
                _ => no_winner,
            };
            row[column] += chance;
            row[questions] += chance * f64::from(asks);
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
    let must_end = can_end.iter().all(|&can_end| can_end);
    Some(Odds {
        wins: solved[size..no_winner].to_vec(),
        no_winner: solved[no_winner],
        throws: must_end.then_some(solved[throws]),
        questions: must_end.then_some(solved[questions]),
    })
}

/// Plays the simulator's games with the simulator's dice.
pub(super) fn simulation(board: &Board, from: &Position, plan: &Plan) -> Simulation {
    let outcomes: Vec<_> = board.dice().outcomes().collect();
    let mut wins = vec![0; from.tokens.len()];
    let mut no_winner = 0;
    let mut cut_off = 0;
    let mut lengths = Vec::new();
    let mut landings = vec![0; board.squares().count()];
    let mut questions = 0;
    for game in 0..plan.games {
        let mut position = from.clone();
        let mut dice = GameDice::new(plan.seed, game);
        // The simulator draws each throw one ahead, and so before the answer to the last.
        let mut coming = dice.throw(outcomes.len());
        let ending = (1..=MAX_THROWS).find_map(|throws| {
            let seat = position.next_seat();
            let throw = Throw::Faces(outcomes[std::mem::replace(&mut coming, dice.throw(outcomes.len()))]);
            let asks = position.asks(board, seat, throw).is_some();
            questions += u64::from(asks);
            let is_right = !asks || dice.is_right(board.description().right_percent);
            let finish = play(board, &mut position, throw, is_right);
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
    Simulation {
        games: plan.games,
        wins,
        no_winner,
        cut_off,
        lengths,
        rounds: Vec::new(),
        landings,
        questions,
    }
}
