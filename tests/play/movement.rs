//! A move is played back, and can be cut short.

use crate::common::{Sandbox, assert_contains};
use crate::emulator::{Emulator, numbers_in};

/// Each change of the square that the list of players gives for `name`.
fn squares_seen(emulator: &Emulator, name: &str) -> Vec<u16> {
    let square = |picture: &String| {
        let (_, after) = picture.split_once(&format!("] {name} "))?;
        let place = after.split_whitespace().nth(1)?;
        Some(numbers_in(place).pop().unwrap_or(0))
    };
    let mut squares: Vec<u16> = emulator.pictures.iter().filter_map(square).collect();
    squares.dedup();
    squares
}

#[test]
fn a_token_walks_stops_on_the_bridge_and_jumps_and_then_the_computer_has_its_turn() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::goose(&sandbox, "kata", "Ann\rcomputer\r\r");
    emulator.answer("4 2\r", "The computer throws");
    assert_eq!(squares_seen(&emulator, "Ann"), [0, 1, 2, 3, 4, 5, 6, 12]);
    assert_eq!(squares_seen(&emulator, "Computer")[..3], [0, 1, 2]);
    let has = |parts: &[&str], lacks: &str| {
        let fits =
            |picture: &String| parts.iter().all(|part| picture.contains(part)) && !picture.contains(lacks);
        emulator.pictures.iter().any(fits)
    };
    assert!(has(&["▸6", "to 6"], "jumps"));
    assert!(has(&["▸12", "jumps", "the computer's turn", "▸[C] Computer"], "The computer throws"));
}

#[test]
fn a_key_ends_the_move_at_once_and_is_not_lost() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::goose(&sandbox, "kata --speed slow", "Ann\rBob\r\r");
    emulator.answer("4 2\rsco", "Bob, press Enter to throw: sco");
    assert_eq!(squares_seen(&emulator, "Ann"), [0, 12]);
}

#[test]
fn instant_shows_only_the_end_of_a_move() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::goose(&sandbox, "kata --speed instant", "Ann\rBob\r\r");
    emulator.answer("4 2", "to throw: 4 2");
    emulator.answer("\r", "Bob, press Enter");
    assert_eq!(squares_seen(&emulator, "Ann"), [12]);
}

#[test]
fn the_game_is_kept_before_the_token_moves() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::goose(&sandbox, "kata --speed slow", "Ann\rBob\r\r");
    emulator.press("4 2\r");
    emulator.until(|emulator| emulator.pictures.iter().any(|picture| picture.contains("Your turn, Ann")));
    drop(emulator);
    let resumed = Emulator::start(&sandbox, (80, 24), "--resume");
    assert!(resumed.screen().alternate_screen());
    ["Ann on 12", "Bob, press Enter to throw:"]
        .iter()
        .for_each(|part| assert_contains(&resumed.text(), part));
}

#[test]
fn the_computers_mark_comes_after_yours_and_the_last_one_is_pointed_out() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::start(&sandbox, (80, 24), "ttt --computer perfect");
    emulator.answer("Ann\r", "Ann (X), your square:");
    let screen = emulator.answer("1\r", "The computer takes 5");
    assert!(screen.contains("▸O") && !screen.contains("▸X"), "{screen}");
    assert!(emulator.pictures.iter().any(|picture| picture.contains("▸X") && picture.contains("┃5")));
    assert!(emulator.find("┃9").0 > 12, "the grid is large:\n{screen}");
}
