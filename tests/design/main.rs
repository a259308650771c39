//! `goose_game design`, `Board::design` and `Board::mend`.

mod advice;
#[path = "../common/mod.rs"]
mod common;
mod mending;
mod new_boards;
mod output;
mod quizzes;
#[path = "../common/random_board.rs"]
mod random_board;
mod together;

use std::fs;

use common::{Run, Sandbox, assert_contains, project_file, run};
use goose_game::{Board, Design, DesignOptions, Effect, Meaning, Question};

fn options(players: usize, minutes: Option<f64>) -> DesignOptions {
    let mut options = DesignOptions::default();
    options.players = players;
    options.minutes = minutes;
    options
}

fn question(ask: &str) -> Question {
    let mut question = Question::default();
    question.ask = ask.into();
    question
}

fn quiz_options(players: usize, minutes: Option<f64>, questions: usize) -> DesignOptions {
    let mut options = options(players, minutes);
    options.questions = (0..questions).map(|number| question(&format!("Who is number {number}?"))).collect();
    options
}

/// Checks the file itself, by the exact odds and by a simulation. In `length` a question counts as two throws.
#[track_caller]
fn assert_reaches_aims(design: &Design, players: usize, length: f64) {
    let file = design.to_toml();
    let board = Board::from_toml(&file).unwrap();
    assert!(design.reaches_aims() && board == design.board, "{design}\n{file}");
    let odds = board.odds(players).unwrap();
    let found = odds.throws.unwrap() + 2.0 * odds.questions.unwrap();
    assert!((found / length - 1.0).abs() <= 0.03 && odds.no_winner < 1e-7, "{odds:?}");
    let most = if players <= 4 { 1.05 } else { 1.08 };
    assert!(odds.wins.iter().all(|best| odds.wins.iter().all(|worst| *best <= most * worst)), "{odds:?}");

    let sandbox = Sandbox::new();
    sandbox.write("board.toml", file);
    let flags =
        ["simulate", "board.toml", "--games=20000", "--seed=1", "--json", "--players", &players.to_string()];
    let lengths = sandbox.run(&flags, "").json()[0]["lengths"].take();
    let in_time = lengths.as_array().unwrap().iter().take((2.0 * odds.throws.unwrap()) as usize + 1);
    // 95%, less three standard errors.
    assert!(in_time.filter_map(|games| games.as_u64()).sum::<u64>() >= 18_900, "{design}");
}

#[track_caller]
fn assert_refused(run: &Run, message: &str) {
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert_contains(&run.stderr, message);
}
