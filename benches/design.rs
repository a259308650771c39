//! How long `design` and `study` take, and whether every design reaches its aims: `cargo bench --bench design`.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use goose_game::{Board, DesignError, DesignOptions};

const MINUTES: [f64; 6] = [5.0, 10.0, 15.0, 20.0, 30.0, 45.0];
const SEEDS: u64 = 6;
const BOARDS: [&str; 7] = ["kata", "classic", "snakes", "ladders", "spanish", "french", "english"];

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

fn main() -> Result<ExitCode, DesignError> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|flag| flag == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    println!("A study, the median of 11 runs");
    for name in BOARDS {
        let board = Board::built_in(name).expect("these boards are built in");
        let mut times: Vec<Duration> = (0..11).map(|_| timed(|| board.study()).1).collect();
        times.sort();
        println!("{name:<8}{:>10.1?}", times[5]);
    }

    println!("\nA design, the slowest of {SEEDS} seeds, of which the odd ones have twelve texts");
    println!("players {}", MINUTES.map(|minutes| format!("{minutes:>6} min")).concat());
    let (mut times, mut missed) = (Vec::new(), Vec::new());
    for players in 2..=8 {
        print!("{players:<8}");
        for minutes in MINUTES {
            let mut slowest = Duration::ZERO;
            for seed in 0..SEEDS {
                let mut options = DesignOptions::default();
                (options.players, options.minutes, options.seed) = (players, Some(minutes), seed);
                if seed % 2 == 1 {
                    options.texts =
                        include_str!("../examples/questions.txt").lines().map(str::to_owned).collect();
                }
                let (design, time) = timed(|| Board::design(&options));
                if !design?.reaches_aims() {
                    missed.push(format!("{players} players, {minutes} minutes, seed {seed}"));
                }
                slowest = slowest.max(time);
                times.push(time);
            }
            print!("{slowest:>10.1?}");
        }
        println!();
    }
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{} designs: median {median:.1?}, slowest {slowest:.1?}, {} missed", times.len(), missed.len());
    missed.iter().for_each(|case| println!("missed: {case}"));
    Ok(if missed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
