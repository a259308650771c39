//! The time and memory of the real binary's odds: `cargo bench --bench odds`, or `… -- classic-4` for some rows.
//!
//! `classic-5` takes minutes and 6 GiB, so it runs only when named in full. If `GOOSE_GAME_OTHER` names another
//! build, that takes turns with this one in the rows of `classic` for two to four players.

mod memory;

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const THIS_BUILD: &str = env!("CARGO_BIN_EXE_goose_game");
const ON_REQUEST: &str = "classic-5";

struct Row {
    name: String,
    question: Question,
    runs: usize,
    compared: bool,
}

enum Question {
    Subcommand(String),
    /// The `odds` command, after the players have joined.
    InGame {
        board: &'static str,
        players: usize,
    },
}

struct Measurement {
    time: Duration,
    memory: String,
}

fn rows() -> Vec<Row> {
    let exact = |board: &str, players: usize, flags: &str, runs| Row {
        name: format!("{board}-{players}"),
        question: Question::Subcommand(format!("odds {board} --players {players} {flags}")),
        runs,
        compared: board == "classic" && flags.is_empty(),
    };
    let mut rows = Vec::new();
    for board in ["snakes", "ladders"] {
        for players in [1, 2, 5, 64] {
            let name = format!("{board}-{players}-repl");
            let question = Question::InGame { board, players };
            rows.extend([exact(board, players, "", 21), Row { name, question, runs: 21, compared: false }]);
        }
    }
    rows.extend(["spanish", "french", "english"].map(|board| exact(board, 3, "", 11)));
    rows.extend([(2, 101), (3, 11), (4, 3)].map(|(players, runs)| exact("classic", players, "", runs)));
    let question = Question::Subcommand("simulate classic --players 4 --games 3000000 --seed 0".into());
    rows.push(Row { name: "classic-simulate".into(), question, runs: 11, compared: true });
    rows.push(exact("classic", 5, "--memory 6GiB", 1));
    rows
}

fn main() -> io::Result<()> {
    let (flags, filters): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let is_wanted = |row: &Row| match &*row.name {
        ON_REQUEST => filters.contains(&row.name),
        name => filters.is_empty() || filters.iter().any(|part| name.contains(part)),
    };
    let other_build = std::env::var("GOOSE_GAME_OTHER").ok();
    println!("{:<18}{:>5}{:>10}{:>10}{:>13}", "", "runs", "fastest", "median", "peak memory");
    for row in rows().into_iter().filter(is_wanted) {
        let mut own = Vec::new();
        let mut others = Vec::new();
        for _ in 0..row.runs {
            own.push(measure(THIS_BUILD, &row.question)?);
            if let Some(other) = &other_build
                && row.compared
            {
                others.push(measure(other, &row.question)?);
            }
        }
        let median = print_row(&row.name, own);
        if !others.is_empty() {
            let share = median.div_duration_f64(print_row("  the other build", others));
            println!("  this build takes {share:.2} of its time");
        }
    }
    Ok(())
}

/// Gives the median time.
fn print_row(name: &str, mut runs: Vec<Measurement>) -> Duration {
    runs.sort_by_key(|run| run.time);
    let fastest = runs[0].time;
    let Measurement { time, memory } = &runs[runs.len() / 2];
    println!("{name:<18}{:>5}{fastest:>10.1?}{time:>10.1?}{memory:>13}", runs.len());
    *time
}

/// From starting the program until it has answered.
fn measure(program: &str, question: &Question) -> io::Result<Measurement> {
    match question {
        Question::Subcommand(arguments) => measure_subcommand(program, arguments),
        Question::InGame { board, players } => measure_in_game(program, board, *players),
    }
}

/// Its memory can be read only while it runs, so a quick one has no figure.
fn measure_subcommand(program: &str, arguments: &str) -> io::Result<Measurement> {
    let start = Instant::now();
    let mut child = Command::new(program).args(arguments.split_whitespace()).stdout(Stdio::null()).spawn()?;
    let process = child.id();
    let (running, ended) = mpsc::channel::<()>();
    let sampler = thread::spawn(move || {
        let mut readings = Vec::new();
        while ended.recv_timeout(Duration::from_millis(25)) == Err(RecvTimeoutError::Timeout) {
            readings.push(memory::peak(process));
        }
        readings.into_iter().rfind(|reading| reading != "unknown").unwrap_or_default()
    });
    let status = child.wait()?;
    let time = start.elapsed();
    drop(running);
    assert!(status.success(), "`{program} {arguments}` failed");
    Ok(Measurement { time, memory: sampler.join().expect("the sampler does not panic") })
}

fn measure_in_game(program: &str, board: &str, players: usize) -> io::Result<Measurement> {
    let script: String = (0..players).map(|seat| format!("add player P{seat}\n")).collect();
    let start = Instant::now();
    let mut child = Command::new(program)
        .args(["--board", board])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    writeln!(input, "{script}odds")?;
    let mut lines = BufReader::new(output).lines();
    let heading = lines.nth(players).transpose()?;
    let measurement = Measurement { time: start.elapsed(), memory: memory::peak(child.id()) };
    assert_eq!(heading.as_deref(), Some("Chances to win, exact"));
    drop(input);
    child.wait()?;
    Ok(measurement)
}
