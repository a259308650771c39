//! The solver and the simulator, against published values, each other and a naive reference.

mod again;
mod endless;
mod known;
mod limits;
mod product;
mod questions;
mod random;
mod reference;
mod together;

use super::*;
use crate::goose::{Board, Position, Square, Token};

fn built_in(name: &str) -> Board {
    Board::built_in(name).unwrap()
}

/// A board with one die: `settings`, then for each entry of `cells` that effect on each of those squares.
fn board(settings: &str, cells: &[(std::ops::RangeInclusive<u16>, &str)]) -> Board {
    let mut file = format!("dice = 1\n{settings}\n");
    for (squares, effect) in cells {
        file.extend(squares.clone().map(|at| format!("[[cell]]\nat = {at}\n{effect}\n")));
    }
    Board::from_toml(file).unwrap()
}

/// Only a run of that many sixes wins; any other throw leads back to Start.
fn run_of_sixes(sixes: u16) -> Board {
    let setbacks: Vec<_> = (0..sixes).map(|run| (6 * run + 1..=6 * run + 5, "jump = 0")).collect();
    board(&format!("size = {}\ncollision = \"share\"", 6 * sixes), &setbacks)
}

fn placed(squares: &[u16]) -> Position {
    Position { tokens: squares.iter().map(|&square| Token::on(Square(square))).collect(), next: 0 }
}

fn on_start(players: usize) -> Position {
    placed(&vec![0; players])
}

/// The odds by the solver for players who meet, whether they do or not, and the work that it took.
fn jointly(board: &Board, from: &Position) -> (Result<Odds, OddsError>, work::Work) {
    let meter = work::Meter::start(UNWATCHED, SolverLimits::USUAL.work).unwrap();
    let table = moves::MoveTable::new(board, from).unwrap();
    (exact::solve_jointly(&table, SolverLimits::USUAL.bytes, &meter), meter.spent())
}

fn plan(games: u64) -> Plan {
    Plan { games, seed: 1, threads: None }
}

fn chances(odds: &Odds) -> impl Iterator<Item = f64> {
    odds.wins.iter().copied().chain([odds.no_winner])
}

/// Whether two sets of odds agree as closely as the solver promises.
fn agree(found: &Odds, expected: &Odds) -> bool {
    found.wins.len() == expected.wins.len()
        && chances(found).zip(chances(expected)).all(|(found, expected)| (found - expected).abs() < 1e-7)
        && counts_agree(found.throws, expected.throws)
        && counts_agree(found.questions, expected.questions)
}

#[track_caller]
fn assert_agree(found: &Odds, expected: &Odds) {
    assert!(agree(found, expected), "{found:?}, not {expected:?}");
}

/// The odds of a game that always ends, and asks nothing.
fn ending(wins: &[f64], no_winner: f64, throws: f64) -> Odds {
    Odds { wins: wins.to_vec(), no_winner, throws: Some(throws), questions: Some(0.0) }
}

fn counts_agree(found: Option<f64>, expected: Option<f64>) -> bool {
    match (found, expected) {
        (Some(found), Some(expected)) => (found - expected).abs() < 1e-5,
        _ => found == expected,
    }
}

/// Whether a simulation is within five standard errors of the exact odds.
fn bears_out(simulation: &Simulation, exact: &Odds) -> bool {
    let found = simulation.odds();
    let games = simulation.games as f64;
    let near = |found: f64, exact: f64, variance: f64| {
        (found - exact).abs() <= 5.0 * ((variance / games).sqrt() + 1.0 / games)
    };
    let throws_fit = exact.throws.is_none_or(|exact| {
        let lengths = simulation.lengths.iter().enumerate();
        let squares: f64 =
            lengths.map(|(throws, &count)| (throws as f64 - exact).powi(2) * count as f64).sum();
        found.throws.is_some_and(|found| near(found, exact, squares / games))
    });
    throws_fit
        && chances(&found).zip(chances(exact)).all(|(found, exact)| near(found, exact, exact * (1.0 - exact)))
}
