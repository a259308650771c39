//! The Slack bot over HTTP on loopback: latency at a steady 2,000 commands or clicks a second, top speed and memory.
//!
//! `cargo bench --features slack --bench slack`. If `GOOSE_GAME_OTHER` names another build, that is measured too.

#[path = "../tests/bots/mod.rs"]
mod bots;
#[path = "../tests/common/mod.rs"]
mod common;
#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/slack/fake.rs"]
mod fake;
mod memory;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bots::http::{Client, Message};
use fake::{Answer, Bot, SIGNING_SECRET, Team, buttons, form, signed};
use serde_json::Value;

const CHANNELS: usize = 1000;
const CONNECTIONS: usize = 50;
const REQUESTS: usize = 40_000;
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

/// Sends the requests of one connection, which serves some of the channels.
struct Sender {
    client: Client,
    began: Instant,
    rate: Option<u32>,
    latencies: Vec<Duration>,
}

impl Sender {
    /// At a rate, a request's latency counts from when it was due, so that a stall shows in all the requests
    /// that it holds up.
    fn send(&mut self, number: usize, request: &str, body: &str) -> Message {
        let due = self
            .rate
            .map_or_else(Instant::now, |rate| self.began + Duration::from_secs(number as u64) / rate);
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        let response = self.client.send(request, &signed(SIGNING_SECRET, bots::now(), body), body);
        self.latencies.push(due.elapsed());
        response
    }
}

fn commands(sender: &mut Sender, first: usize) {
    for number in (first..REQUESTS).step_by(CONNECTIONS) {
        let body = form(&format!("C{} {}", number % CHANNELS, ROUND[number / CHANNELS % ROUND.len()]));
        let response = sender.send(number, "POST /slack/commands", &body);
        assert!(Answer::from_response(&response).is_public, "{}", response.body);
    }
}

/// Each click is on the message that the channel's last one has redrawn, or at first on one of the `starts`.
fn clicks(sender: &mut Sender, first: usize, team: &Team, starts: &[Value]) {
    let mut last_clicks = HashMap::new();
    let redrawn = |click| {
        let message = team.response_to(&click);
        assert_eq!(message["replace_original"], true, "{message}");
        message
    };
    for number in (first..REQUESTS).step_by(CONNECTIONS) {
        let channel = number % CHANNELS;
        let message = last_clicks.remove(&channel).map_or_else(|| starts[channel].clone(), redrawn);
        let is_bobs_turn = message["text"].as_str().unwrap().contains("<@UBOB>'s turn");
        let free =
            buttons(&message).find(|button| button["text"]["text"].as_str().unwrap().is_ascii()).unwrap();
        let user = if is_bobs_turn { "UBOB" } else { "UALICE" };
        let name = free["action_id"].as_str().unwrap();
        let click = team.click(&format!("C{channel} {user} {name}"), &message);
        assert_eq!(sender.send(number, "POST /slack/interactions", &click.form()).status(), 200);
        last_clicks.insert(channel, click);
    }
    last_clicks.into_values().for_each(|click| drop(redrawn(click)));
}

fn measure(title: &str, bot: &Bot, rate: Option<u32>, work: impl Fn(&mut Sender, usize) + Sync) {
    let began = Instant::now();
    let spent_before = processor_time(bot);
    let connection = |first| {
        let mut sender = Sender { client: Client::connect(&bot.address), began, rate, latencies: Vec::new() };
        work(&mut sender, first);
        sender.latencies
    };
    let mut latencies: Vec<_> = std::thread::scope(|scope| {
        let connection = &connection;
        let threads: Vec<_> = (0..CONNECTIONS).map(|first| scope.spawn(move || connection(first))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let per_second = latencies.len() as f64 / began.elapsed().as_secs_f64();
    latencies.sort();
    let within = |percent: usize| latencies[(latencies.len() - 1) * percent / 100];
    println!(
        "{title}: {} over {CHANNELS} channels, {per_second:.0} a second; median {:.1?}, 99% within {:.1?}, slowest {:.1?}",
        latencies.len(),
        within(50),
        within(99),
        within(100),
    );
    if let Some((before, after)) = spent_before.zip(processor_time(bot)) {
        println!("    the bot's processor time for each: {:.0?}", (after - before) / REQUESTS as u32);
    }
}

/// Of all its threads so far. Only Linux tells, in hundredths of a second.
fn processor_time(bot: &Bot) -> Option<Duration> {
    let status = std::fs::read_to_string(format!("/proc/{}/stat", bot.process.id())).ok()?;
    let after_name = status.rsplit_once(") ")?.1;
    let own_and_kernels = after_name.split(' ').skip(11).take(2);
    let hundredths: u64 = own_and_kernels.map(|field| field.parse::<u64>().ok()).sum::<Option<_>>()?;
    Some(Duration::from_millis(10 * hundredths))
}

fn main() {
    println!("this build");
    measure_build(common::PROGRAM);
    if let Ok(other) = std::env::var("GOOSE_GAME_OTHER") {
        println!("the other build");
        measure_build(&other);
    }
}

fn measure_build(program: &str) {
    let mut team = Team::new();
    team.program = program.into();
    let bot = Bot::start(team.http_command().env("RUST_LOG", "info"));
    let paces = [("steady", Some(STEADY_RATE)), ("flat out", None)];
    for (pace, rate) in paces {
        measure(&format!("commands, {pace}"), &bot, rate, commands);
    }
    for (pace, rate) in paces {
        let start = |channel: usize| {
            bot.message(&format!("C{channel} UALICE /ttt endgame"));
            bot.message(&format!("C{channel} UALICE {} <@UBOB>", ["/ttt", "/goose"][channel % 2]))
        };
        let starts: Vec<_> = (0..CHANNELS).map(start).collect();
        measure(&format!("clicks, {pace}"), &bot, rate, |sender, first| {
            clicks(sender, first, &team, &starts)
        });
    }
    println!("peak memory: {}", memory::peak(bot.process.id()));
}
