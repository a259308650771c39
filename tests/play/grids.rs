//! Four in a row on the screen: falling discs, thinking, and the lesson.

use crate::common::{Sandbox, assert_contains};
use crate::emulator::Emulator;

#[test]
fn a_disc_falls_through_its_column() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::start(&sandbox, (80, 24), "play four");
    emulator.answer("Ann\rBob\r", "Ann (X), your column:");
    emulator.answer("1\r", "Bob (O), your column:");
    let row_of_disc =
        |picture: &String| picture.lines().position(|row| row.contains("█ X █") || row.contains("▸X◂"));
    let mut rows: Vec<usize> = emulator.pictures.iter().filter_map(row_of_disc).collect();
    rows.dedup();
    assert!(rows.len() == 6 && rows.is_sorted(), "{rows:?}\n{}", emulator.text());
}

#[test]
fn ctrl_c_stops_a_thought_and_keeps_the_game() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::start(&sandbox, (80, 24), "ttt four --speed instant");
    emulator.answer("Ann\rBob\r1\r7\r1\r7\r2\r6\r7\r1\r6\r", "Bob (O), your column:");
    emulator.press("hint\r");
    emulator.until(|emulator| emulator.text().contains("Ctrl-C stops it"));
    assert_contains(&emulator.answer("\x03", "thinking was stopped"), "Bob (O), your column:");
}

#[test]
fn the_end_names_the_losing_move_shows_its_position_and_plays_on_from_there() {
    for flag in ["--speed instant", "--plain"] {
        let sandbox = Sandbox::new();
        let mut emulator = Emulator::start(&sandbox, (80, 24), &format!("ttt --computer perfect {flag}"));
        for (keys, expected) in
            [("Ann\r", "your square"), ("1\r", "takes 5"), ("2\r", "takes 3"), ("4\r", "Play again?")]
        {
            emulator.answer(keys, expected);
        }
        assert_contains(&emulator.text(), "that lost the");
        let lesson = emulator.answer("\r", "Play on from here?");
        assert!(lesson.contains("4?") && lesson.contains("7!"), "{lesson}");
        emulator.answer("y\r", "Undone");
        emulator.answer("7\r", "takes 4");
    }
}
