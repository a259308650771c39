//! `grade`, on this program and on `tests/grade/kata` with faults and bad habits.
#![cfg(unix)]

mod common;

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use common::{PROGRAM, Run, Sandbox, assert_contains, project_file, run};
use serde_json::{Value, json};

const FEATURES: [&str; 8] = ["players", "move", "win", "bounce", "dice", "bridge", "goose", "prank"];

fn command(sandbox: &Sandbox, flags: &str, traits: &str) -> Command {
    let mut command = sandbox.command(PROGRAM);
    command.arg("grade").args(flags.split_whitespace()).args(["--", "bash"]);
    command.arg(project_file("tests/grade/kata")).args(traits.split_whitespace());
    command
}

fn grade(flags: &str, traits: &str) -> Run {
    common::finish(&mut command(&Sandbox::new(), flags, traits), b"")
}

const NO_FAILURES: [Value; 0] = [];

/// The features that do not pass, from the JSON of `graded`.
fn failures(graded: &Run) -> Vec<Value> {
    let mut features = graded.json()[0]["features"].as_array().unwrap().clone();
    features.retain(|feature| feature["passed"] != true);
    assert_eq!(graded.status, Some(i32::from(!features.is_empty())), "{graded:?}");
    features
}

fn names(features: &[Value]) -> Vec<&str> {
    features.iter().map(|feature| feature["name"].as_str().unwrap()).collect()
}

fn script(feature: &Value) -> Vec<&str> {
    feature["script"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect()
}

#[test]
fn this_program_passes() {
    let graded = run(&["grade", "--json", "--", PROGRAM], "");
    assert_eq!(names(graded.json()[0]["features"].as_array().unwrap()), FEATURES);
    assert_eq!(failures(&graded), NO_FAILURES);
}

#[test]
fn neither_a_bad_habit_nor_another_reading_of_the_kata_is_a_failure() {
    for traits in [
        "banner prompt colours crlf empty-lines echoes crashes-at-end",
        "buffers prank-to-0 no-bridge-from-start",
        "prompt spins-at-end refuses-on-stderr",
        "line-per-sentence lingers-at-end",
    ] {
        assert_eq!(failures(&grade("--json --games 2", traits)), NO_FAILURES, "{traits}");
    }
    for traits in ["slow-start", "loses-typeahead"] {
        assert_eq!(failures(&grade("--json --games 0 --only bridge,goose", traits)), NO_FAILURES, "{traits}");
    }
}

#[test]
fn one_fault_fails_one_feature_with_a_short_script() {
    for (fault, name, difference, lines) in [
        ("twins", "players", "position", 2),
        ("goes", "move", "wording", 2),
        ("full-stop", "move", "wording", 2),
        ("zero-for-start", "move", "wording", 2),
        ("stumbles-on-44", "move", "position", 6),
        ("one-bang", "win", "wording", 7),
        ("no-bounce", "bounce", "position", 7),
        ("short-bounce", "bounce", "position", 7),
        ("no-dice", "dice", "no_reply", 2),
        ("no-bridge", "bridge", "position", 3),
        ("bridge-not-kept", "bridge", "position", 3),
        ("no-geese", "goose", "position", 2),
        ("one-flight", "goose", "position", 2),
        ("no-goose-on-23", "goose", "position", 4),
        ("goose-on-32", "goose", "position", 5),
        ("no-prank", "prank", "position", 4),
        ("prank-to-start", "prank", "position", 5),
        ("prank-not-kept", "prank", "position", 5),
    ] {
        let failed = failures(&grade("--json --games 2", &format!("{fault} prompt")));
        assert_eq!(names(&failed), [name], "{fault}: {failed:?}");
        assert_eq!(
            (&failed[0]["difference"], script(&failed[0]).len()),
            (&json!(difference), lines),
            "{fault}: {failed:?}"
        );
    }
    assert_eq!(names(&failures(&grade("--json --games 0", "dice-from-0"))), ["dice"]);
}

#[test]
fn the_script_gives_the_expected_sentence_here_and_the_other_one_there() {
    let sandbox = Sandbox::new();
    let failed = &failures(&grade("--json --only bounce", "short-bounce"))[0];
    let input = script(failed).join("\n") + "\n";
    let mut other = sandbox.command("bash");
    other.arg(project_file("tests/grade/kata")).arg("short-bounce");
    assert_eq!(run(&[], &input).stdout.lines().last(), failed["expected"].as_str());
    assert_eq!(common::finish(&mut other, input.as_bytes()).stdout.lines().last(), failed["got"].as_str());
}

#[test]
fn a_half_written_program_gets_credit_for_its_half() {
    let unwritten = "no-bridge no-geese no-prank no-dice";
    assert_eq!(names(&failures(&grade("--json", unwritten))), ["dice", "bridge", "goose", "prank"]);
    assert_eq!(grade("--skip dice,bridge --skip goose,prank", unwritten).status, Some(0));
    assert_eq!(names(&failures(&grade("--json", "no-moves"))), FEATURES[1..]);
}

#[test]
fn the_random_games_find_what_no_scenario_does() {
    assert_eq!(grade("--games 0", "third-is-slow").status, Some(0));
    let graded = grade("--json --seed 7", "third-is-slow");
    let failed = failures(&graded);
    assert_eq!(names(&failed), ["move"]);
    assert!(script(&failed[0]).len() <= 18, "{failed:?}");
    assert_eq!(graded, grade("--json --seed 7", "third-is-slow"));
}

#[test]
fn the_report_is_the_one_in_the_manual() {
    let report = grade("", "full-stop prank-to-start").stdout;
    assert_contains(include_str!("../docs/grade.md"), &report);
    assert_contains(&report, "6 of 8 features passed");
}

/// A child of `kata` adds to the file `beats` for as long as it runs.
fn assert_no_children(sandbox: &Sandbox) {
    let beats = sandbox.read("beats");
    std::thread::sleep(Duration::from_millis(500));
    assert_eq!(sandbox.read("beats"), beats);
}

fn wait_until(is_done: impl Fn() -> bool) {
    let mut tries = (0..600).inspect(|_| std::thread::sleep(Duration::from_millis(50)));
    assert!(tries.any(|_| is_done()), "waited in vain");
}

#[test]
fn a_program_that_hangs_floods_or_dies_fails_that_feature_and_is_stopped() {
    let sandbox = Sandbox::new();
    let hung =
        common::finish(&mut command(&sandbox, "--timeout 3 --only goose,prank", "hangs-on-goose"), b"");
    assert_contains(&hung.stdout, "goose    fails: no reply in 3.0 seconds");
    assert_contains(&hung.stdout, "prank    passes");
    assert_no_children(&sandbox);

    assert_contains(&grade("--only goose", "floods-on-goose").stdout, "it printed 1 MiB without a reply");
    for habit in ["", "buffers"] {
        let failed = failures(&grade("--json", &format!("dies-on-goose {habit}")));
        assert_eq!(names(&failed), ["goose"]);
        assert_eq!(failed[0]["stderr"], "Traceback:\nno wings");
    }
}

#[test]
fn ctrl_c_leaves_nothing_running() {
    let sandbox = Sandbox::new();
    let mut grading = command(&sandbox, "--timeout 600", "mute").stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| sandbox.path("beats").exists());
    Command::new("sh").args(["-c", &format!("kill -INT {}", grading.id())]).status().unwrap();
    assert_eq!(grading.wait().unwrap().signal(), Some(2));
    assert_no_children(&sandbox);
}

#[test]
fn a_command_that_cannot_be_started_and_bad_flags_end_with_status_2() {
    for (arguments, cause) in [
        (&["--", "./nothing"][..], "cannot start `./nothing`"),
        (&["--", "python3 goose.py"], "leave out the quotes"),
        (&["--only", "gose", "--", "x"], "goose"),
        (&["--only", "win", "--skip", "win", "--", "x"], "leave no feature"),
        (&["--timeout", "0", "--", "x"], "from 0.1 to 3600"),
    ] {
        let refused = run(&[&["grade"], arguments].concat(), "");
        assert_eq!((refused.status, refused.stdout.as_str()), (Some(2), ""));
        assert_contains(&refused.stderr, cause);
    }
}
