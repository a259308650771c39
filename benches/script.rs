//! Script speed, start-up time and memory of the real binary, against `mawk` in the same run.
//!
//! `cargo bench --bench script`. If `GOOSE_GAME_OTHER` names another build, that is timed too, taking turns.

mod memory;
mod workloads;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PROGRAM: &str = env!("CARGO_BIN_EXE_goose_game");
const LINES: usize = 1_000_000;
const ROUNDS: usize = 15;
const STARTS: usize = 301;

/// Prints, from each line's fields, the sentence that the game gives for nearly all of them.
const MAWK_PROGRAM: &str = r#"{ print $2 " rolls " $3 " " $4 ". " $2 " moves from 60 to 63. " $2 " bounces! " $2 " returns to 60" }"#;

/// A program to time, and its name in the report.
type Contender = (&'static str, Command);

fn contender(name: &'static str, program: &str, arguments: &[&str]) -> Contender {
    let mut command = Command::new(program);
    // Cargo adds its own folders, which the loader would search at each start as it does for no user.
    command.args(arguments).env_remove("LD_LIBRARY_PATH").stdin(Stdio::null()).stderr(Stdio::null());
    (name, command)
}

/// This build, and the other if there is one.
fn builds(arguments: &[&str]) -> Vec<Contender> {
    let other =
        std::env::var("GOOSE_GAME_OTHER").map(|other| contender("the other build", &other, arguments));
    [contender("this build", PROGRAM, arguments)].into_iter().chain(other).collect()
}

fn if_installed(program: &'static str, arguments: &[&str]) -> Option<Contender> {
    if Command::new(program).stdin(Stdio::null()).output().is_err() {
        println!("{program} is not installed");
        return None;
    }
    Some(contender(program, program, arguments))
}

/// Each run writes a new file, so that none pays for dropping the output of the one before.
fn time(command: &mut Command, status: i32, output: &Path) -> io::Result<Duration> {
    let _ = fs::remove_file(output);
    command.stdout(File::create(output)?);
    let started = Instant::now();
    let ended = command.status()?;
    let elapsed = started.elapsed();
    if ended.code() == Some(status) {
        Ok(elapsed)
    } else {
        Err(io::Error::other(format!("{command:?}: {ended}")))
    }
}

/// Runs the contenders in turn, and prints their median times. Each must end with `status`.
/// The first is this build: its time is returned, and its replies are left in `output`.
fn compare(
    mut contenders: Vec<Contender>,
    rounds: usize,
    status: i32,
    output: &Path,
) -> io::Result<Duration> {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..rounds {
        for ((_, command), times) in contenders.iter_mut().zip(&mut times).rev() {
            times.push(time(command, status, output)?);
        }
    }
    let medians: Vec<Duration> = times.into_iter().map(median).collect();
    let ours = medians[0];
    println!("  {:<17} {ours:.2?}", contenders[0].0);
    for ((name, _), &theirs) in contenders.iter().zip(&medians).skip(1) {
        println!("  {name:<17} {theirs:.2?}; this build takes {:.2} of that", ours.div_duration_f64(theirs));
    }
    Ok(ours)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn print_rate(time: Duration) {
    println!("  {:<17} {:.2} million", "lines a second", LINES as f64 / time.as_secs_f64() / 1e6);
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
    let script = folder.path().join("moves.goose");
    let output = folder.path().join("replies");
    let script_name = script.to_string_lossy();

    for (players, mover) in workloads::TABLES {
        println!("a million moves of {mover}, at a table of {}", players.join(" and "));
        fs::write(&script, workloads::bouncing(players, mover, LINES))?;
        let mut contenders = builds(&[&script_name]);
        contenders.extend(if_installed("mawk", &[MAWK_PROGRAM, &script_name]));
        print_rate(compare(contenders, ROUNDS, 0, &output)?);
        let bounce = format!("{mover} bounces! {mover} returns to 60\n");
        assert_eq!(fs::read_to_string(&output)?.matches(&bounce).count(), LINES);
    }

    // `mawk` has no fair part here: the lines do not hold their replies, so it would have to play the game.
    println!("a million mixed lines of four players");
    let (lines, replies) = workloads::mixed(LINES);
    fs::write(&script, lines)?;
    let contenders = builds(&["--seed", &workloads::SEED.to_string(), &script_name]);
    print_rate(compare(contenders, ROUNDS, 1, &output)?);
    assert!(fs::read_to_string(&output)? == replies, "the program and the library played different games");

    println!("start to exit, of which `true` shows what any program takes");
    let mut contenders = builds(&["-e", "add player Pippo"]);
    contenders.extend(if_installed("true", &[]));
    compare(contenders, STARTS, 0, &output)?;

    println!("peak memory");
    for moves in [LINES, 10 * LINES] {
        fs::write(&script, workloads::bouncing(&["Pippo"], "Pippo", moves))?;
        println!("  {} after {moves} moves", peak_memory(&script, moves + 6)?);
    }
    Ok(())
}
