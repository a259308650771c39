//! The speed of the odds on `classic`: `cargo bench --bench odds`, or `… -- exact-4` for some rows only.
//!
//! The slowest row takes seconds and is measured for its memory too, which suits no sampling harness.

mod memory;

use std::hint::black_box;
use std::time::{Duration, Instant};

use goose_game::{Board, OddsError};

struct Row {
    name: &'static str,
    players: usize,
    /// `None` for the exact odds.
    games: Option<u64>,
    runs: usize,
}

/// In order of memory, because the peak is that of the whole process.
const ROWS: [Row; 4] = [
    Row { name: "exact-2", players: 2, games: None, runs: 101 },
    Row { name: "simulate-4", players: 4, games: Some(3_000_000), runs: 5 },
    Row { name: "exact-3", players: 3, games: None, runs: 11 },
    Row { name: "exact-4", players: 4, games: None, runs: 1 },
];

fn main() -> Result<(), OddsError> {
    let (flags, filters): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let board = Board::built_in("classic").expect("classic is built in");
    println!(
        "{:<12}{:>5}{:>10}{:>10}{:>13}{:>16}",
        "", "runs", "fastest", "median", "peak memory", "games a second"
    );
    for row in
        ROWS.iter().filter(|row| filters.is_empty() || filters.iter().any(|part| row.name.contains(part)))
    {
        let mut times = (0..row.runs).map(|_| time(&board, row)).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        let (fastest, median) = (times[0], times[row.runs / 2]);
        let memory = memory::peak(std::process::id());
        let rate = row.games.map(|games| format!("{:>16.0}", games as f64 / median.as_secs_f64()));
        let (name, runs, rate) = (row.name, row.runs, rate.unwrap_or_default());
        println!("{name:<12}{runs:>5}{fastest:>10.1?}{median:>10.1?}{memory:>13}{rate}");
    }
    Ok(())
}

fn time(board: &Board, row: &Row) -> Result<Duration, OddsError> {
    let start = Instant::now();
    black_box(match row.games {
        Some(games) => board.simulate(row.players, games, 0)?.odds,
        None => board.odds(row.players)?,
    });
    Ok(start.elapsed())
}
