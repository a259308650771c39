//! Holds this build against a released one, in what the manual promises and in what users have stored.
//!
//! `.ci/compare COMMIT` runs it. The scripts are seeded and random, and say only what that release understood.

mod boards;
mod case;
mod choices;
#[path = "../common/mod.rs"]
mod common;
mod json;
mod scripts;

use case::Case;
use choices::Choices;
use scripts::Script;

/// Those whose rules are the same in both builds.
const BUILT_IN_BOARDS: [&str; 3] = ["kata", "classic", "ladders"];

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

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn the_sentences_of_the_kata() {
    for mut choices in (0..100).map(Choices::new) {
        Case::new(choices.seed(), &[]).lines(scripts::kata(&mut choices)).compare();
    }
}

/// The commands, the throws of a seed, the computer's choices and the exit status, as `--json` reports them.
#[test]
#[ignore = "needs another build: run .ci/compare"]
fn json_replies() {
    for mut choices in (100..300).map(Choices::new) {
        let flags =
            choices.pick(&[&["--json"][..], &["--json"], &["--json", "--echo"], &["--json", "--bail"]]);
        let case = on_some_board(&mut choices, 120, flags);
        case.lines(Script::new(&mut choices).commands(150)).compare();
    }
}

/// Boards with an endless move are among these, and both builds must refuse the same ones.
#[test]
#[ignore = "needs another build: run .ci/compare"]
fn board_files() {
    for mut choices in (400..550).map(Choices::new) {
        let board = boards::file(&mut choices, 200);
        let case = Case::new(choices.seed(), &["--json", "own.toml"]).file("own.toml", board);
        case.lines(["add player Ann", "add player Bob"]).lines(["roll"; 60]).compare();
    }
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn odds() {
    for mut choices in (600..640).map(Choices::new) {
        let case = on_some_board(&mut choices, 20, &["--json"]);
        case.lines(scripts::asking_for_odds(&mut choices)).compare();
    }
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn saves_made_by_the_other_build() {
    for mut choices in (700..800).map(Choices::new) {
        let maker = on_some_board(&mut choices, 120, &["--json"]);
        let length = choices.within(5..=80);
        let mut script = Script::new(&mut choices);
        let (before, after) = (script.commands(length), script.commands(40));
        compare_after_loading(maker, before, after);
    }
}

/// The deck is larger than a game, since one that starts again may now hold a question back.
#[test]
#[ignore = "needs another build: run .ci/compare"]
fn quizzes_saved_by_the_other_build() {
    let deck: String =
        (0..100).map(|number| format!("[[question]]\nask = 'Q{number}'\nanswer = {number}\n")).collect();
    let quiz =
        format!("size = 60\ndice = 1\nquestion_squares = {:?}\n{deck}", Vec::from_iter((2..60).step_by(2)));
    for mut choices in (800..850).map(Choices::new) {
        let maker = Case::new(choices.seed(), &["--json", "quiz.toml"]).file("quiz.toml", quiz.clone());
        let mut lines =
            || Vec::from_iter((0..40).map(|_| choices.pick(&["roll", "roll", "right", "wrong", "answer 7"])));
        let (before, after) = (lines(), lines());
        compare_after_loading(
            maker,
            [vec!["add player Ann", "add player Bob", "add computer"], before].concat(),
            after,
        );
    }
}

/// Both builds go on from a save of the other's. A built-in board is in the save as it was then.
fn compare_after_loading<Line: AsRef<str>>(maker: Case, before: Vec<Line>, after: Vec<Line>) {
    let (_, folder) = maker.clone().lines(before).lines(["save old.save"]).run_other();
    maker.file("old.save", folder.read("old.save")).lines(["load old.save"]).lines(after).compare();
}

#[test]
#[ignore = "needs another build: run .ci/compare"]
fn piped_guided_games() {
    for mut choices in (900..960).map(Choices::new) {
        let case = Case::new(choices.seed(), &["play"]).lines(scripts::guided_goose(&mut choices));
        assert!(case.run_other().0.stdout.contains(" rolls "));
        case.only_lines_with(" rolls ").compare();
    }
}
