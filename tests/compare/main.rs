//! Holds this build against another, on seeded random scripts: standard output and exit status must match.
//!
//! `.ci/compare COMMIT` runs it. The scripts say only what version 0.1.0 understood and what is promised to stay,
//! so they have no `help`, whose text is free to change, and they must not learn newer commands or board keys.

mod boards;
mod case;
mod chat;
mod choices;
#[path = "../common/mod.rs"]
mod common;
mod json;
mod scripts;

use case::Case;
use choices::Choices;
use scripts::{Names, Script};

const BUILT_IN_BOARDS: [&str; 3] = ["kata", "classic", "snakes"];

/// A case that starts on a built-in board or on `own.toml`, a board that the other build accepts.
fn on_some_board(choices: &mut Choices, most_squares: usize, arguments: &[&str]) -> Case {
    let board = if choices.one_in(2) { "own.toml" } else { choices.pick(&BUILT_IN_BOARDS) };
    for _ in 0..100 {
        let case = Case::new(choices.seed(), arguments).file("own.toml", boards::file(choices, most_squares));
        if case.clone().argument("own.toml").run_other().0.status == Some(0) {
            return case.argument("--board").argument(board);
        }
    }
    panic!("the other build accepts no board");
}

fn compare_scripts(seeds: std::ops::Range<u64>, flags: &[&str], names: Names) {
    for mut choices in seeds.map(Choices::new) {
        let case = on_some_board(&mut choices, 120, flags);
        case.lines(Script::new(&mut choices, names).commands(150)).compare();
    }
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn plain_replies() {
    compare_scripts(0..100, &[], Names::Any);
    compare_scripts(100..150, &["--echo"], Names::Any);
    compare_scripts(150..190, &["--ascii"], Names::Any);
    compare_scripts(190..200, &["--bail"], Names::Any);
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn coloured_replies() {
    compare_scripts(200..260, &["--color", "always"], Names::UnlikeWords);
    compare_scripts(260..280, &["--color", "always", "--echo"], Names::UnlikeWords);
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn json_replies() {
    compare_scripts(300..360, &["--json"], Names::Any);
    compare_scripts(360..380, &["--json", "--echo"], Names::Any);
}

/// Boards with an endless move are among these, and both builds must refuse the same ones.
#[test]
#[ignore = "needs another build: run .ci/compare"]
fn board_files() {
    for mut choices in (400..550).map(Choices::new) {
        let case = Case::new(choices.seed(), &["own.toml"]).file("own.toml", boards::file(&mut choices, 200));
        let lines = ["rules", "add player Ann", "add player Bob"].into_iter().chain(["roll"; 60]);
        case.lines(lines.chain(["board", "status"])).compare();
    }
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn odds() {
    for mut choices in (600..640).map(Choices::new) {
        let flags = choices.pick(&[&[][..], &["--ascii"], &["--color", "always"], &["--json"]]);
        let case = on_some_board(&mut choices, 20, flags);
        case.lines(scripts::asking_for_odds(&mut choices)).compare();
    }
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn saves_made_by_the_other_build() {
    for mut choices in (700..800).map(Choices::new) {
        let maker = on_some_board(&mut choices, 120, &[]);
        let (length, flags) = (choices.within(5..=80), choices.pick(&[&[][..], &["--json"]]));
        let mut script = Script::new(&mut choices, Names::Any);
        let (before, after) = (script.commands(length), script.commands(40));
        let (_, folder) = maker.clone().lines(before).lines(["save old.save"]).run_other();
        let opening = ["load old.save", "status", "board", "rules"];
        let loader = flags.iter().fold(maker, |case, flag| case.argument(flag));
        loader.file("old.save", folder.read("old.save")).lines(opening).lines(after).compare();
    }
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn guided_goose() {
    let mut with_computer = 0;
    for mut choices in (800..900).map(Choices::new) {
        let case = on_some_board(&mut choices, 70, &["play"]).lines(scripts::guided_goose(&mut choices));
        let output = case.run_other().0.stdout;
        // Version 0.1.0 could ask the computer to press Enter, which was a fault.
        if !output.contains("Computer, press Enter to throw") {
            with_computer += usize::from(output.contains("Computer rolls"));
            case.compare();
        }
    }
    assert!(with_computer > 0, "every game with the computer was left out");
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn guided_tictactoe() {
    for mut choices in (900..960).map(Choices::new) {
        let level =
            choices.pick(&[&[][..], &[], &["--computer"], &["--computer=easy"], &["--computer=medium"]]);
        let case = Case::new(choices.seed(), &[&["ttt"], level].concat());
        case.lines(scripts::guided_tictactoe(&mut choices, level.is_empty())).compare();
    }
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn dry_runs() {
    for mut choices in (1000..1020).map(Choices::new) {
        Case::new(choices.seed(), &["chat", "slack"]).lines(chat::slack(&mut choices)).compare();
        Case::new(choices.seed(), &["chat", "twitch"]).lines(chat::twitch(&mut choices)).compare();
    }
}
