//! A quiz in which everyone answers, and its clock.

use std::fs;

use crate::common::{Sandbox, assert_contains};
use crate::emulator::Emulator;

const BOARD: &str = "size = 30\ndice = 1\nturns = 'together'\nminutes = 20\n[[question]]\nask = 'What is 7 × 8?'\nanswer = 56";

fn class(sandbox: &Sandbox, flags: &str) -> Emulator {
    sandbox.write("quiz.toml", BOARD);
    let mut emulator = Emulator::start(sandbox, (80, 24), &format!("play quiz.toml --speed instant {flags}"));
    assert_contains(&emulator.answer("3\r", "Press Enter for question 1:"), "20:00 left");
    emulator
}

/// Leaves, and comes back as if the game had been played for so many seconds.
fn resumed_after(sandbox: &Sandbox, mut emulator: Emulator, seconds: u32) -> Emulator {
    emulator.press("q\r");
    emulator.until_end();
    let files = fs::read_dir(sandbox.path("state/games")).unwrap().map(|entry| entry.unwrap().path());
    let clocks: Vec<_> = files.filter(|file| file.extension().is_some_and(|it| it == "clock")).collect();
    fs::write(&clocks[0], seconds.to_string()).unwrap();
    Emulator::shell(sandbox, (80, 24), "exec \"$0\" --resume --speed instant")
}

#[test]
fn the_marks_show_as_they_are_typed_and_the_end_has_the_report() {
    let sandbox = Sandbox::new();
    let mut emulator = class(&sandbox, "");
    let question = emulator.answer("\r", "What is 7 × 8?");
    assert!(!question.contains("Answer: 56") && question.contains("██████"), "{question}");
    assert_contains(&emulator.answer("\r", "Who was right?"), "Answer: 56");
    let marked = emulator.answer("13", "Who was right? 13");
    assert!(
        marked.contains("✓ Team 1") && marked.contains("✓ Team 3") && !marked.contains("✓ Team 2"),
        "{marked}"
    );
    assert_contains(&emulator.answer("\r", "question 2"), "Team 2  0 ✗");
    let end = emulator.answer("finish\r", "Play again?");
    for part in ["Victory for Team", "67%  What is 7 × 8?", "Wrong: Team 2", "report class.csv"] {
        assert_contains(&end, part);
    }
    emulator.answer("report class.csv\r", "The report is in class.csv");
    assert_contains(&sandbox.read("class.csv"), "What is 7 × 8?");
}

#[test]
fn a_countdown_runs_out_and_reveals_nothing() {
    let sandbox = Sandbox::new();
    assert!(!class(&sandbox, "--countdown 1").answer("\r", "Answers up!").contains("Answer: 56"));
}

#[test]
fn the_clock_pauses_and_goes_on_where_it_was_left() {
    let sandbox = Sandbox::new();
    let mut emulator = class(&sandbox, "");
    emulator.answer("\r\ry\r\x10", "Paused at");
    emulator.answer("pause\r", " left");
    resumed_after(&sandbox, emulator, 12 * 60 + 1).answer("\x10", "Paused at 7:");
}

#[test]
fn when_the_time_is_up_there_is_one_last_round() {
    let sandbox = Sandbox::new();
    let mut emulator = class(&sandbox, "");
    emulator.answer("\r\rn\r", "question 2");
    let mut emulator = resumed_after(&sandbox, emulator, 20 * 60 - 1);
    emulator.answer("", "Time is up! Play one");
    emulator.answer("\r\r2\r", "Finish the game now?");
    emulator.answer("y\r", "Victory for Team 2!");
}
