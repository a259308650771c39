//! Script speed, start-up time and memory of the real binary, against `mawk` in the same run.
//!
//! `cargo bench --bench script`

mod memory;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PROGRAM: &str = env!("CARGO_BIN_EXE_goose_game");
const MOVES: usize = 1_000_000;
const ROUNDS: usize = 15;
const STARTS: usize = 301;

/// Prints, from each line's fields, the sentence that the game gives for nearly all of them.
const MAWK_PROGRAM: &str = r#"{ print $2 " rolls " $3 " " $4 ". " $2 " moves from 60 to 63. " $2 " bounces! " $2 " returns to 60" }"#;

/// Five throws reach square 60, from where 3, 3 bounces back to 60 for ever.
fn workload(moves: usize) -> String {
    format!("add player Pippo\n{}{}", "move Pippo 6, 6\n".repeat(5), "move Pippo 3, 3\n".repeat(moves))
}

/// Each run writes a new file, so that none pays for dropping the output of the one before.
fn time(command: &mut Command, output: &Path) -> io::Result<Duration> {
    let _ = fs::remove_file(output);
    // Cargo adds its own folders, which the loader would search at each start as it does for no user.
    command.env_remove("LD_LIBRARY_PATH").stdin(Stdio::null()).stdout(File::create(output)?);
    let started = Instant::now();
    let status = command.status()?;
    let elapsed = started.elapsed();
    if status.success() { Ok(elapsed) } else { Err(io::Error::other(format!("{command:?}: {status}"))) }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The peak resident size once `script` has run, read while the program waits on its open standard input.
fn peak_memory(script: &Path, replies: usize) -> io::Result<String> {
    let mut child =
        Command::new(PROGRAM).arg(script).arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let output = BufReader::new(child.stdout.take().expect("piped"));
    assert_eq!(output.lines().take(replies).count(), replies);
    let peak = memory::peak(child.id());
    child.wait()?;
    Ok(peak)
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let (script, output) = (folder.path().join("moves.goose"), folder.path().join("replies"));
    fs::write(&script, workload(MOVES))?;

    let (mut ours, mut mawks) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        mawks.extend(time(Command::new("mawk").arg(MAWK_PROGRAM).arg(&script), &output).ok());
        ours.push(time(Command::new(PROGRAM).arg(&script), &output)?);
    }
    let bounces = BufReader::new(File::open(&output)?).lines().map_while(Result::ok);
    assert_eq!(bounces.filter(|line| line.ends_with("Pippo bounces! Pippo returns to 60")).count(), MOVES);
    let ours = median(ours);
    println!("a million moves   {ours:.1?}, {:.1} million a second", MOVES as f64 / ours.as_secs_f64() / 1e6);
    match mawks.is_empty() {
        true => println!("mawk              not installed"),
        false => {
            let mawk = median(mawks);
            println!(
                "mawk              {mawk:.1?}; goose_game takes {:.2} of that",
                ours.div_duration_f64(mawk)
            );
        }
    }

    let start = |command: &mut Command| -> io::Result<Duration> {
        (0..STARTS).map(|_| time(command, &output)).collect::<io::Result<_>>().map(median)
    };
    println!("start to exit     {:.2?}", start(Command::new(PROGRAM).args(["-e", "add player Pippo"]))?);
    if let Ok(least) = start(&mut Command::new("true")) {
        println!("true              {least:.2?}, which starting any program takes");
    }

    for moves in [MOVES, 10 * MOVES] {
        fs::write(&script, workload(moves))?;
        println!("peak memory       {} after {moves} moves", peak_memory(&script, moves + 6)?);
    }
    Ok(())
}
