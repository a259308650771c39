//! Four in a row: hints side by side with a peer, the ladder of levels, and the perfect computer's time and memory.
//!
//! `cargo bench --bench four [-- hints|ladder|hardest]`
//!
//! The peer runs where `PEER_PYTHON` names a Python that has bitbully.

mod memory;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::time::Instant;
use std::{env, process};

use goose_game::{Command, Event, Field, Gameplay, Level, Mark, Outlook, Prospect};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// The marks of a position, and how many such positions are tried.
const HINTS: [(usize, u64); 5] = [(8, 10), (10, 10), (12, 60), (16, 100), (20, 100)];
const PEER_FROM_MARKS: usize = 12;
const GAMES: u64 = 200;
/// Of 200 positions just past the book in which the game is close, these took the most work.
const HARDEST: [&str; 4] = ["44433337", "444333277", "43344333", "44433333"];

/// A game between two people, after those columns.
fn position(columns: &[u8]) -> Option<Gameplay> {
    let mut gameplay = Gameplay::new();
    gameplay.run("new four Ann Bob").ok()?;
    for &column in columns {
        gameplay.execute(&Command::tic(column.into())).ok()?;
    }
    Some(gameplay)
}

/// The columns in which the player on turn would win, or with `for_other` the other one.
fn winning_columns(columns: &[u8], for_other: bool) -> Vec<u8> {
    let grid = position(columns).and_then(|gameplay| gameplay.state().grid()).expect("the moves are legal");
    let mark = if columns.len().is_multiple_of(2) != for_other { Mark::X } else { Mark::O };
    let mark_at = |column: i32, row: i32| {
        grid.field(7 * row + column)
            .filter(|_| (1..=7).contains(&column))
            .and_then(|field| grid.mark_on(field))
    };
    let wins = |&column: &u8| {
        let row = 5 - columns.iter().filter(|&&played| played == column).count() as i32;
        let run = |across: i32, down: i32| {
            (1..)
                .take_while(|far| mark_at(i32::from(column) + far * across, row + far * down) == Some(mark))
                .count()
        };
        row >= 0 && [(0, 1), (1, 0), (1, 1), (1, -1)].iter().any(|&(x, y)| run(x, y) + run(-x, -y) >= 3)
    };
    (1..=7).filter(wins).collect()
}

/// Random moves that leave the game open, with no win at hand.
fn random_columns(marks: usize, seed: u64) -> Vec<u8> {
    let mut random = Pcg32::seed_from_u64(seed);
    loop {
        let columns: Vec<u8> = (0..marks).map(|_| (random.next_u32() % 7) as u8 + 1).collect();
        let is_open = position(&columns).is_some_and(|gameplay| !gameplay.is_over());
        if is_open && winning_columns(&columns, false).is_empty() {
            return columns;
        }
    }
}

struct Peer(Child);

impl Peer {
    fn start() -> Option<Self> {
        let mut python = process::Command::new(env::var_os("PEER_PYTHON")?);
        python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/four_peer.py"));
        Some(Self(python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("PEER_PYTHON runs")))
    }

    /// Its seconds, and its score of each column.
    fn scores(&mut self, columns: &[u8]) -> (f64, Vec<i32>) {
        let digits: String = columns.iter().map(u8::to_string).collect();
        writeln!(self.0.stdin.as_mut().unwrap(), "{digits}").unwrap();
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let (seconds, scores) = line.trim().split_once(' ').expect("the peer answers");
        (seconds.parse().unwrap(), scores.split(' ').map(|score| score.parse().unwrap()).collect())
    }
}

/// The peer's score is how many marks the winner has to spare, and one more.
fn agrees(prospect: Prospect, marks: usize, score: i32) -> bool {
    let sign = match prospect.outlook {
        Outlook::Win => 1,
        Outlook::Draw => 0,
        Outlook::Loss => -1,
    };
    match prospect.length() {
        Some(moves) => score == sign * (44 - marks as i32 - i32::from(moves)).div_euclid(2),
        None => score.signum() == sign,
    }
}

fn hints() {
    let mut peer = Peer::start();
    for (marks, positions) in HINTS {
        let (mut times, mut peer_times) = (Vec::new(), Vec::new());
        let (mut settled, mut exact, mut unknown) = (0, 0, 0);
        for seed in 0..positions {
            let columns = random_columns(marks, seed);
            let mut gameplay = position(&columns).unwrap();
            let started = Instant::now();
            let reply = gameplay.execute(&Command::Hint).unwrap();
            times.push(started.elapsed().as_secs_f64());
            let hint = reply.hint().unwrap();
            settled += hint.len();
            exact += hint.iter().filter(|(_, prospect)| prospect.length().is_some()).count();
            unknown += reply.unknown_moves().len();
            if let Some(peer) = peer.as_mut().filter(|_| marks >= PEER_FROM_MARKS) {
                let (seconds, scores) = peer.scores(&columns);
                peer_times.push(seconds);
                let is_unknown = |field: Field| reply.unknown_moves().contains(&field);
                let grid = reply.state().grid().unwrap();
                let open = grid.fields().take(7).filter(|&top| grid.mark_on(top).is_none());
                let known = open.zip(scores).filter(|&(top, _)| !is_unknown(top));
                assert!(
                    known.zip(hint).all(|((_, score), &(_, ours))| agrees(ours, marks, score)),
                    "{columns:?}"
                );
            }
        }
        let all = settled + unknown;
        println!(
            "hint at {marks} marks: of {all} columns {settled} settled, {exact} with their length; {}",
            spread(times)
        );
        if !peer_times.is_empty() {
            println!("    bitbully, which agrees on all of them: {}", spread(peer_times));
        }
    }
}

fn spread(mut seconds: Vec<f64>) -> String {
    seconds.sort_by(f64::total_cmp);
    let mean = seconds.iter().sum::<f64>() / seconds.len() as f64;
    let [mean, median, slowest] =
        [mean, seconds[seconds.len() / 2], seconds[seconds.len() - 1]].map(|time| 1e3 * time);
    format!("mean {mean:.1} ms, median {median:.1} ms, slowest {slowest:.0} ms")
}

/// A table seats one computer, so each has its own, at which a person repeats the other's moves.
enum Player {
    Computer(Box<Gameplay>),
    /// It wins in one, blocks, and otherwise likes the centre.
    Simple(Pcg32),
}

impl Player {
    fn new(level: Option<Level>, seed: u64) -> Self {
        let Some(level) = level else { return Self::Simple(Pcg32::seed_from_u64(seed)) };
        let mut gameplay = Gameplay::new().seeded(seed);
        gameplay.execute(&Command::add_computer(level)).unwrap();
        Self::Computer(Box::new(gameplay))
    }

    fn reply_to(&mut self, columns: &[u8]) -> u8 {
        match self {
            Self::Computer(gameplay) => {
                if columns.len() == 1 {
                    gameplay.run("new four Ann computer").unwrap();
                }
                computers_column(
                    gameplay,
                    &columns.last().map_or("new four computer Ann".into(), u8::to_string),
                )
            }
            Self::Simple(random) => {
                let urgent = [false, true].map(|for_other| winning_columns(columns, for_other)).concat();
                let has_room = |column: &u8| columns.iter().filter(|&played| played == column).count() < 6;
                let weighted = [1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7];
                let open: Vec<u8> = weighted.into_iter().filter(has_room).collect();
                *urgent.first().unwrap_or(&open[random.next_u32() as usize % open.len()])
            }
        }
    }
}

fn computers_column(gameplay: &mut Gameplay, line: &str) -> u8 {
    let events = gameplay.run(line).unwrap().unwrap().events();
    let column = events.iter().rev().find_map(|event| match event {
        Event::Claimed { column, .. } => *column,
        _ => None,
    });
    column.expect("the computer replies")
}

/// Each begins half of the games. No level stands for the simple player.
fn duel(stronger: Option<Level>, weaker: Option<Level>) {
    let mut wins = [0; 2];
    let mut times = Vec::new();
    for game in 0..GAMES {
        let mut players = [Player::new(stronger, game), Player::new(weaker, GAMES + game)];
        let mut table = position(&[]).unwrap();
        let mut columns = Vec::new();
        while !table.is_over() {
            let mover = (game as usize + columns.len()) % 2;
            let started = Instant::now();
            columns.push(players[mover].reply_to(&columns));
            if mover == 0 {
                times.push(started.elapsed().as_secs_f64());
            }
            let reply = table.execute(&Command::tic(columns[columns.len() - 1].into())).unwrap();
            wins[mover] += u64::from(reply.state().winner().is_some());
        }
    }
    let [name, other] =
        [stronger, weaker].map(|level| level.map_or("Simple".into(), |level| format!("{level:?}")));
    let [won, lost] = wins;
    println!(
        "{name} against {other}: {won} won, {lost} lost, {} drawn; its moves: {}",
        GAMES - won - lost,
        spread(times)
    );
}

fn ladder() {
    duel(None, Some(Level::Easy));
    for [weaker, stronger] in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect].array_windows() {
        duel(Some(*stronger), Some(*weaker));
    }
}

fn hardest() {
    for digits in HARDEST {
        let mut columns: Vec<u8> = digits.bytes().map(|digit| digit - b'0').collect();
        let last = columns.pop().unwrap();
        let replaced = if columns.len().is_multiple_of(2) { "name = \"Bob\"" } else { "name = \"Ann\"" };
        let save = position(&columns).unwrap().state().to_save();
        let save = save.replace(replaced, "name = \"Computer\"\ncomputer = \"perfect\"");
        let mut gameplay = Gameplay::from_save(save).unwrap();
        let started = Instant::now();
        let column = computers_column(&mut gameplay, &last.to_string());
        println!("Perfect after {digits}: column {column} in {:.2?}", started.elapsed());
    }
}

fn main() {
    let chosen = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, run) in [("hints", hints as fn()), ("ladder", ladder), ("hardest", hardest)] {
        if chosen.as_deref().is_none_or(|chosen| chosen == name) {
            run();
        }
    }
    println!("most memory: {}", memory::peak(process::id()));
}
