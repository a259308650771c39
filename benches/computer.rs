//! The perfect computer's first move on an empty grid, each time in a process that has done nothing else.
//!
//! `cargo bench --bench computer`

use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};

use goose_game::Gameplay;

const RUNS: usize = 101;
const CHILD_FLAG: &str = "--one-cold-move";

fn one_cold_move() -> Result<Duration, Box<dyn Error>> {
    let mut gameplay = Gameplay::new();
    let started = Instant::now();
    let command = gameplay.parse("new tictactoe computer Ann")?.ok_or("no command")?;
    let reply = gameplay.execute(&command)?.to_string();
    let elapsed = started.elapsed();
    assert!(reply.contains("Computer takes"), "{reply}");
    Ok(elapsed)
}

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().any(|argument| argument == CHILD_FLAG) {
        print!("{}", one_cold_move()?.as_nanos());
        return Ok(());
    }
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let output = Command::new(std::env::current_exe()?).arg(CHILD_FLAG).output()?;
        times.push(Duration::from_nanos(String::from_utf8(output.stdout)?.parse()?));
    }
    times.sort();
    println!("perfect first move, cold: median {:.0?}, slowest {:.0?}", times[RUNS / 2], times[RUNS - 1]);
    Ok(())
}
