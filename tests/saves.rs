//! `save`, `load` and board files.

mod common;

use std::fs;

use common::{Conversation, Sandbox, assert_contains, project_file, project_files};

/// Each kept save has a transcript that loads it and plays on. The save is never changed, and the
/// transcript only in its wording.
#[test]
fn every_kept_save_opens_and_goes_on_as_it_did() {
    for save in project_files("tests/saves", "save") {
        let sandbox = Sandbox::new();
        fs::copy(&save, sandbox.path("game.save")).unwrap();
        let run = sandbox.run(&["--check", save.with_extension("transcript").to_str().unwrap()], "");
        assert_eq!(run.status, Some(0), "{}", run.stdout);
    }
}

#[test]
fn a_newcomer_ends_a_stalemate_and_that_game_opens() {
    let script = "add player Ann\nplace Ann 31\nadd player Bob\nsave game\nload game";
    let run = Sandbox::new().run(&["--board", "dutch"], script);
    assert_contains(&run.stdout, "players: Ann, Bob. Ann is trapped and misses a turn");
    assert_contains(&run.stdout, "Loaded game. Ann is on 31, Bob is on Start. It is Bob's turn");
}

#[test]
fn a_save_opens_when_its_board_file_is_gone() {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", "size = 9\n[[cell]]\nat = 3\njump = 8");
    sandbox.run(&["b.toml"], "add player Ann\nsave my game");
    fs::remove_file(sandbox.path("b.toml")).unwrap();
    let run = sandbox.run(&[], "load my game\nnew\nmove Ann 3");
    assert_eq!(run.status, Some(0));
    assert_contains(&run.stdout, "Ann jumps to 8");
}

#[test]
fn new_reads_the_board_file_again_and_keeps_the_game_if_it_is_bad() {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", "size = 9");
    let mut program = Conversation::start(&sandbox, &["b.toml"]);
    let mut ask = |line| program.ask(&format!("{line}\n"));
    ask("add player Ann");
    sandbox.write("b.toml", "size = 9\ngeese = [9]");
    assert_eq!(ask("new"), "b.toml:2: the last square (9) cannot be a special cell");
    sandbox.write("b.toml", "size = 3");
    ask("new");
    assert!(ask("move Ann 3").ends_with("Ann Wins!!"));
    fs::remove_file(sandbox.path("b.toml")).unwrap();
    ask("new");
    assert!(ask("move Ann 3").ends_with("Ann Wins!!"));
    assert_eq!(program.end(), Some(1));
}

#[test]
fn saving_replaces_a_save_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "precious");
    fs::create_dir(sandbox.path("folder")).unwrap();
    let run =
        sandbox.run(&["--json"], "save a\nadd player Ann\nsave a\nsave notes.txt\nsave folder\nsave no/a");
    let errors: Vec<_> =
        run.json().iter().map(|reply| reply["error"].as_str().unwrap_or("").to_owned()).collect();
    assert_eq!(errors, ["", "", "", "not_a_save", "not_a_save", "cannot_write"]);
    assert_eq!(sandbox.read("notes.txt"), "precious");
    assert_contains(&sandbox.read("a"), "name = \"Ann\"");
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 3, "no draft is left behind");
}

#[test]
fn a_bad_save_is_refused_with_its_cause_and_the_game_stays() {
    let kept = |name| fs::read_to_string(project_file(&format!("tests/saves/v1-{name}.save"))).unwrap();
    let goose = kept("classic");
    let grid = kept("tictactoe");
    let quiz = fs::read_to_string(project_file("tests/saves/v3-open-question.save")).unwrap();
    for (contents, cause) in [
        ("size = 30".into(), "not a goose_game save"),
        (goose[..goose.len() / 2].into(), "cut off"),
        (goose.replace("version = 1", "version = 99\n{{{"), "version 99, newer"),
        (goose.clone() + &"#".repeat(20 << 20), "at most 20 MiB"),
        (goose.replace("square = 31", "square = 64"), "from 0 to 63, not 64"),
        (goose.replace("square = 31", "square = 63"), "is not the winner"),
        (goose.replace("square = 31", "square = 19"), "cannot share square 19"),
        (goose.replace("rest = 0", "rest = 5"), "from 0 to 0, not 5"),
        (goose.replace("\"Bob\"", "\"ANN\""), "have the same name"),
        (goose.replace("\"Computer\"", "\"Hal\""), "the computer's name is Computer"),
        (goose.replace("\"playing\"", "\"won\"\nwinner = \"Bob\""), "the winner is not the furthest"),
        (goose.replace("\"playing\"", "\"deadlock\""), "a player is not trapped"),
        (goose.replace("previous = 29", "previous = 63"), "nobody comes back from the last square"),
        (goose.replace("next = 3", "next = 1"), "the player on turn cannot throw"),
        (quiz.replace("dice = [4]", "dice = [5]"), "that throw draws no question"),
        (quiz.replace("dice = [4]", "dice = [2, 2]"), "one face for each die"),
        (quiz.replace("\"playing\"", "\"stopped\""), "that throw draws no question"),
        (quiz.replace("missed = [3]", "missed = [4]"), "from 1 to 3, not 4"),
        (goose.replace("[end]", "[quiz]\n[end]"), "its board has no questions"),
        (grid.replace("grid = \"X", "grid = \"O"), "a position that play can reach"),
        (grid.replace("mark = \"O\"", "mark = \"X\""), "two players have the mark X"),
        (grid.replace("\"playing\"", "\"draw\""), "the grid does not show that ending"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("bad", contents);
        let replies = sandbox.run(&["--json"], "add player Zed\nload bad").json();
        assert_eq!(
            (&replies[1]["error"], &replies[1]["game"]),
            (&"bad_save".into(), &replies[0]["game"]),
            "{cause}"
        );
        assert_contains(replies[1]["text"].as_str().unwrap(), cause);
    }
}

#[test]
fn the_largest_game_can_be_saved_and_loaded() {
    let sandbox = Sandbox::new();
    let name = |number: usize| format!("{number:🦆>64}");
    let cells: String = (2..1000)
        .map(|at| {
            format!(
                "[[cell]]\nat = {at}\nmove = 1\nagain = true\nicon = 'x'\nname = '{}'\ntext = '{:🦆>170}'\n",
                name(at),
                at
            )
        })
        .collect();
    let throws = (1..=20).flat_map(|a| (a..=20).flat_map(move |b| (b..=20).map(move |c| [a, b, c])));
    let openings: String = throws.map(|faces| format!("[[opening]]\ndice = {faces:?}\njump = 1\n")).collect();
    let choices = ["A", "B", "C", "D", "E", "F"];
    let question =
        format!("[[question]]\nask = '{:é>500}'\nchoices = {choices:?}\nanswer = {choices:?}\n", '?');
    let settings = "size = 1000\ndice = 3\nsides = 20\nquestion_squares = [1]";
    sandbox.write("b.toml", format!("{settings}\n{cells}{openings}{}", question.repeat(2000)));
    let players: String = (0..64).map(|number| format!("add player {}\n", name(number))).collect();
    let run = sandbox.run(&["b.toml"], players + "roll\nsave game\nload game");
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn saving_replaces_neither_notes_about_saves_nor_a_newer_save() {
    let save = fs::read_to_string(project_file("tests/saves/v1-classic.save")).unwrap();
    for (contents, cause) in [
        (fs::read_to_string(project_file("docs/saves.md")).unwrap(), "is not a save"),
        ("format = \"goose_game save\"\nis how it begins\n".into(), "is not a save"),
        ("# my notes\nformat = \"goose_game save\"\n".into(), "is not a save"),
        (format!("{save}Ann owes Bob an ice cream\n"), "is not a save"),
        (save.replace("version = 1", "version = 99"), "is a save of a newer version"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("file", &contents);
        let reply = &sandbox.run(&["--json"], "save file").json()[0];
        assert_eq!(reply["error"], "not_a_save");
        assert_contains(reply["text"].as_str().unwrap(), cause);
        assert_eq!(sandbox.read("file"), contents);
    }
}

#[test]
fn saving_replaces_a_save_that_is_cut_off() {
    let save = fs::read_to_string(project_file("tests/saves/v1-classic.save")).unwrap();
    for length in [60, 95, 200] {
        let sandbox = Sandbox::new();
        sandbox.write("file", &save[..length]);
        assert_eq!(sandbox.run(&[], "save file").stdout, "Saved to file\n");
    }
}

#[test]
fn a_winner_who_has_left_is_not_taken_for_their_twin() {
    let sandbox = Sandbox::new();
    fs::copy(project_file("tests/saves/v1-twins.save"), sandbox.path("game")).unwrap();
    let script = "load game\nplace Işık 61\nmove Işık 1, 1\nremove player Işık\nsave game\nload game";
    assert_eq!(sandbox.run(&["--json"], script).json()[5]["game"]["winner"], "Işık");
}
