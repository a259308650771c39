//! The Slack bot over HTTP on loopback: latency at a steady 2,000 commands a second, top speed and memory.
//!
//! `cargo bench --features slack --bench slack`

#[path = "../tests/bots/mod.rs"]
mod bots;
#[path = "../tests/common/mod.rs"]
mod common;
// The tests use more of it.
#[allow(dead_code)]
#[path = "../tests/slack/fake.rs"]
mod fake;
mod memory;

use std::time::{Duration, Instant};

use bots::http::Client;
use fake::{Answer, Bot, SIGNING_SECRET, Team, form, signed};

const CHANNELS: usize = 1000;
const CONNECTIONS: usize = 50;
const STEADY_RATE: u32 = 2000;

/// Each of these is accepted and written, and leaves its channel ready for the next. Two look a user up.
const ROUND: [&str; 20] = [
    "UALICE /ttt <@UBOB>",
    "UALICE /ttt 1",
    "UBOB /ttt 2",
    "UALICE /ttt 3",
    "UBOB /ttt 5",
    "UALICE /ttt 4",
    "UBOB /ttt 6",
    "UALICE /ttt 8",
    "UBOB /ttt 7",
    "UALICE /ttt 9",
    "UALICE /goose <@UBOB>",
    "UALICE /goose roll",
    "UBOB /goose roll",
    "UALICE /goose roll",
    "UBOB /goose roll",
    "UALICE /goose leave",
    "UALICE /ttt computer",
    "UALICE /ttt 1",
    "UALICE /ttt 9",
    "UBOB /ttt endgame",
];

/// Plays `rounds` in every channel. At a `rate`, a command's latency counts from when it was due, so that a
/// stall shows in all the commands that it holds up.
fn play(bot: &Bot, rounds: usize, rate: Option<u32>) -> (Duration, Vec<Duration>) {
    let began = Instant::now();
    let connection = |first| {
        let mut client = Client::connect(&bot.address);
        let send = |number: usize| {
            let due =
                rate.map_or_else(Instant::now, |rate| began + Duration::from_secs(number as u64) / rate);
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let channel = number % CHANNELS;
            let body = form(&format!("C{channel} {}", ROUND[number / CHANNELS % ROUND.len()]));
            let response =
                client.send("POST /slack/commands", &signed(SIGNING_SECRET, bots::now(), &body), &body);
            let latency = due.elapsed();
            assert!(Answer::from_response(&response).is_public, "{}", response.body);
            latency
        };
        (first..rounds * ROUND.len() * CHANNELS).step_by(CONNECTIONS).map(send).collect::<Vec<_>>()
    };
    let mut latencies: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..CONNECTIONS).map(|first| scope.spawn(move || connection(first))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    latencies.sort();
    (began.elapsed(), latencies)
}

fn main() {
    let team = Team::new();
    let bot = Bot::start(team.http_command().env("RUST_LOG", "info"));
    for (title, rate) in [("steady", Some(STEADY_RATE)), ("flat out", None)] {
        let (took, latencies) = play(&bot, 2, rate);
        let within = |percent: usize| latencies[(latencies.len() - 1) * percent / 100];
        println!(
            "{title}: {} commands over {CHANNELS} channels, {:.0} a second; median {:.1?}, 99% within {:.1?}, slowest {:.1?}",
            latencies.len(),
            latencies.len() as f64 / took.as_secs_f64(),
            within(50),
            within(99),
            within(100),
        );
    }
    println!("peak memory: {}", memory::peak(bot.process.id()));
}
