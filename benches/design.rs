//! How long `design` and `study` take, and whether designs reach their aims: `cargo bench --bench design`. After
//! `--`, any of `study`, `boards`, `quizzes`, `together`, `decks` and `mending` chooses the parts to run.

use std::hint::black_box;
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use goose_game::{Board, DesignError, DesignOptions, Question};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const MINUTES: [f64; 6] = [5.0, 10.0, 15.0, 20.0, 30.0, 45.0];
/// Five minutes are too few for a fair quiz with many teams.
const QUIZ_MINUTES: [f64; 6] = [10.0, 15.0, 20.0, 30.0, 45.0, 60.0];
/// Ten minutes are too few for eight teams, with most seeds.
const MOST_QUIZZES_MISSED: usize = 4;
const SEEDS: u64 = 6;
/// For six teams and twenty minutes: the words after a figure of the summary, and the least that it may be.
const CLASS_AIMS: [(&str, f64); 2] = [("% of games take", 90.0), ("% of games against", 75.0)];
const CLASS_SEEDS: u64 = 200;
const BOARDS: [&str; 10] =
    ["kata", "classic", "snakes", "ladders", "spanish", "french", "english", "italian", "german", "dutch"];
const BOARDS_TO_MEND: u64 = 300;
/// Mending is known to give up on this many of them.
const MOST_UNMENDED: usize = 4;

/// The cases that missed an aim.
type Missed = Result<Vec<String>, DesignError>;

fn main() -> Result<ExitCode, DesignError> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|flag| flag == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_chosen = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);
    let mut missed = Vec::new();
    if is_chosen("study") {
        studies();
    }
    if is_chosen("boards") {
        missed.extend(boards()?);
    }
    if is_chosen("quizzes") {
        missed.extend(quizzes()?);
    }
    if is_chosen("together") {
        missed.extend(together()?);
    }
    if is_chosen("decks") {
        missed.extend(decks()?);
    }
    if is_chosen("mending") {
        missed.extend(mendings()?);
    }
    missed.iter().for_each(|case| println!("missed: {case}"));
    Ok(if missed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

fn print_totals(what: &str, mut times: Vec<Duration>, missed: &[String]) {
    times.sort();
    let median = times[times.len() / 2];
    let slowest = times[times.len() - 1];
    println!("{} {what}: median {median:.1?}, slowest {slowest:.1?}, {} missed\n", times.len(), missed.len());
}

fn studies() {
    println!("A study, the median of 11 runs");
    for name in BOARDS {
        let board = Board::built_in(name).expect("these boards are built in");
        let mut times: Vec<Duration> = (0..11).map(|_| timed(|| board.study()).1).collect();
        times.sort();
        println!("{name:<8}{:>10.1?}", times[5]);
    }
    println!();
}

fn boards() -> Missed {
    println!("A design, the slowest of {SEEDS} seeds, of which the odd ones have twelve texts");
    designs("designs", 2..=8, &MINUTES, |options| {
        if options.seed % 2 == 1 {
            options.texts = include_str!("../examples/questions.txt").lines().map(str::to_owned).collect();
        }
    })
}

fn deck() -> Vec<Question> {
    let question = |number: usize| {
        let mut question = Question::default();
        question.ask = format!("What is {number} × 7?");
        question.answers = vec![(7 * number).to_string()];
        question
    };
    (1..=60).map(question).collect()
}

fn quizzes() -> Missed {
    let deck = deck();
    println!(
        "A quiz of 60 questions, the slowest of {SEEDS} seeds, which count on 50%, 75% and 90% right answers in turn"
    );
    let mut missed = designs("quizzes", 2..=8, &QUIZ_MINUTES, |options| {
        options.questions.clone_from(&deck);
        options.right_percent = Some([50, 75, 90][options.seed as usize % 3]);
    })?;
    if missed.len() <= MOST_QUIZZES_MISSED {
        missed.clear();
    }
    Ok(missed)
}

fn together() -> Missed {
    let mut usual = DesignOptions::together();
    usual.questions = deck();
    println!("The same quiz where every team answers");
    let mut missed = designs("quizzes together", 1..=12, &QUIZ_MINUTES, |options| {
        options.together = usual.together;
        options.seconds_per_question = usual.seconds_per_question;
        options.questions.clone_from(&usual.questions);
        options.right_percent = Some([50, 75, 90][options.seed as usize % 3]);
    })?;
    usual.players = 6;
    usual.minutes = Some(20.0);
    let mut summaries = Vec::new();
    for seed in 0..CLASS_SEEDS {
        usual.seed = seed;
        summaries.push(Board::design(&usual)?.to_string());
    }
    for (words, aim) in CLASS_AIMS {
        let figure = |summary: &str| summary.split_once(words)?.0.split_whitespace().last()?.parse().ok();
        let least = summaries.iter().map(|summary| figure(summary).unwrap_or(0.0)).fold(100.0, f64::min);
        println!("Six teams and 20 minutes, the worst of {CLASS_SEEDS} seeds: {least}{words} ...");
        if least < aim {
            missed.push(format!("{aim}{words} ..."));
        }
    }
    println!();
    Ok(missed)
}

fn decks() -> Missed {
    println!("A deck of 60 questions on a built-in board");
    let headings: String = (2..=8).map(|players| format!("{players:>4} teams")).collect();
    println!("board   {headings}");
    let mut times = Vec::new();
    let mut missed = Vec::new();
    for name in BOARDS {
        let file = Board::built_in(name).expect("these boards are built in").to_toml();
        print!("{name:<8}");
        for players in 2..=8 {
            let mut options = DesignOptions::default();
            options.players = players;
            options.questions = deck();
            let (design, time) = timed(|| Board::mend(&file, &options));
            if !design?.reaches_aims() {
                missed.push(format!("a deck on {name} for {players} players"));
            }
            print!("{time:>10.1?}");
            times.push(time);
        }
        println!();
    }
    print_totals("decks", times, &missed);
    Ok(missed)
}

/// Designs for each of the `numbers` of players, each of the `lengths` in minutes and each seed. `fill` adds the rest.
fn designs(
    what: &str,
    numbers: RangeInclusive<usize>,
    lengths: &[f64],
    fill: impl Fn(&mut DesignOptions),
) -> Missed {
    let headings: String = lengths.iter().map(|minutes| format!("{minutes:>6} min")).collect();
    println!("players {headings}");
    let mut times = Vec::new();
    let mut missed = Vec::new();
    for players in numbers {
        print!("{players:<8}");
        for &minutes in lengths {
            let mut slowest = Duration::ZERO;
            for seed in 0..SEEDS {
                let mut options = DesignOptions::default();
                options.players = players;
                options.minutes = Some(minutes);
                options.seed = seed;
                fill(&mut options);
                let (design, time) = timed(|| Board::design(&options));
                if !design?.reaches_aims() {
                    missed.push(format!("{what} for {players} players, {minutes} minutes, seed {seed}"));
                }
                slowest = slowest.max(time);
                times.push(time);
            }
            print!("{slowest:>10.1?}");
        }
        println!();
    }
    print_totals(what, times, &missed);
    Ok(missed)
}

fn mendings() -> Missed {
    println!("Mending random boards of snakes and ladders for 2 to 8 players, each to its own length");
    let mut times = Vec::new();
    let mut missed = Vec::new();
    for seed in 0..BOARDS_TO_MEND {
        let file = plain_board(seed);
        let mut options = DesignOptions::default();
        options.players = 2 + seed as usize % 7;
        let (design, time) = timed(|| Board::mend(&file, &options));
        if !design?.reaches_aims() {
            missed.push(format!("mending for {} players: {}", options.players, file.replace('\n', "; ")));
        }
        times.push(time);
    }
    print_totals("mendings", times, &missed);
    if missed.len() <= MOST_UNMENDED {
        missed.clear();
    }
    Ok(missed)
}

/// 25 to 100 squares that are shared, one die, and one to four each of snakes and ladders.
fn plain_board(seed: u64) -> String {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let size = 25 + below(76);
    let overshoot = ["win", "bounce", "stay"][below(3)];
    let counts = [1 + below(4), 1 + below(4)];
    let mut free: Vec<usize> = (1..size).collect();
    let [ladders, mut snakes] = counts.map(|count| {
        let pair = |_| {
            let mut ends = [(); 2].map(|()| free.remove(below(free.len())));
            ends.sort_unstable();
            ends
        };
        (0..count).map(pair).collect::<Vec<_>>()
    });
    snakes.iter_mut().for_each(|ends| ends.reverse());
    format!(
        "size = {size}\ndice = 1\ncollision = 'share'\novershoot = '{overshoot}'\nladders = {ladders:?}\nsnakes = {snakes:?}"
    )
}
