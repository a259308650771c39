//! A question's card, its keys, and the end of a quiz.

use crate::common::{Sandbox, assert_contains};
use crate::emulator::Emulator;

const CHOICES: &str =
    "ask = \"Which is a mammal?\"\nchoices = [\"Shark\", \"Whale\", \"Trout\"]\nanswer = \"Whale\"";
const OPEN: &str = "ask = \"What is 7 × 8?\"\nanswer = \"56\"";

/// Ann and Bob on a board whose square 2 asks the one `question`.
fn quiz(sandbox: &Sandbox, question: &str, flags: &str) -> Emulator {
    let board = "size = 20\ndice = 1\novershoot = \"win\"\ncollision = \"share\"\nquestion_squares = [2]";
    sandbox.write("quiz.toml", format!("{board}\n[[question]]\n{question}"));
    let mut emulator = Emulator::start(sandbox, (80, 24), &format!("play quiz.toml {flags}"));
    emulator.answer("Ann\rBob\r\r", "Ann on ");
    emulator
}

#[test]
fn a_choice_is_one_key_and_a_wrong_one_shows_the_right_one_until_a_key_is_pressed() {
    let sandbox = Sandbox::new();
    let mut emulator = quiz(&sandbox, CHOICES, "--speed instant");
    let card = emulator.answer("2\r", "A question for Ann");
    for part in ["Which is a mammal?", "A    Shark", "B    Whale", "C    Trout", "Square 2"] {
        assert_contains(&card, part);
    }
    emulator.press("c");
    emulator.until(|emulator| emulator.text().contains("Not this time"));
    assert_contains(&emulator.text(), "✓ Whale");
    assert_contains(&emulator.text(), "✗ Trout");
    assert_contains(&emulator.answer("\r", "Bob, press Enter"), "Ann on Start");

    emulator.answer("2\r", "A question for Bob");
    assert_contains(&emulator.answer("B", "Ann, press Enter"), "Bob on 2");
    assert!(emulator.pictures.iter().any(|picture| picture.contains("✓ Right!")));
}

#[test]
fn enter_from_habit_after_a_letter_throws_for_nobody() {
    let sandbox = Sandbox::new();
    let mut emulator = quiz(&sandbox, CHOICES, "--speed instant");
    emulator.answer("2\r", "A question for Ann");
    assert!(!emulator.answer("b\rxyz", "Bob, press Enter to throw: xyz").contains("for Bob:"));
}

#[test]
fn a_key_that_hurries_the_token_does_not_answer_or_reveal() {
    for key in ["\r", "b"] {
        let sandbox = Sandbox::new();
        let mut emulator = quiz(&sandbox, CHOICES, "--speed slow");
        assert!(!emulator.answer(&format!("2\r{key}"), "Ann, choose from A to C").contains('✓'));
    }
}

#[test]
fn an_answer_is_typed_or_revealed_and_one_key_counts_it_as_right() {
    let sandbox = Sandbox::new();
    let mut emulator = quiz(&sandbox, OPEN, "--speed instant");
    assert!(!emulator.answer("2\r", "What is 7 × 8?").contains("56"));
    assert_contains(&emulator.answer("fifty-six\r", "You typed: fifty-six"), "Answer: 56");
    assert_contains(&emulator.answer("y", "Bob, press Enter"), "Ann on 2");

    assert_contains(&emulator.answer("2\r\r", "A right answer from Bob?"), "Answer: 56");
    assert_contains(&emulator.answer("n", "Ann, press Enter"), "Bob on Start");
    assert_contains(&emulator.answer("1\r2\r56\r", "Right, Bob!"), "Bob on 2");

    let end = emulator.answer("place Ann 19\r1\r", "Play again?");
    for part in ["1 of 1 right", "1 of 2 right", "Questions that were missed", "What is 7 × 8? → 56"] {
        assert_contains(&end, part);
    }
    emulator.press("n\r");
    emulator.until_end();
    assert_contains(&emulator.text(), "What is 7 × 8? → 56");
}

#[test]
fn the_verdict_takes_the_languages_own_key() {
    let sandbox = Sandbox::new();
    let mut emulator = quiz(&sandbox, OPEN, "--speed instant");
    emulator.answer("2\r", "A question for Ann");
    drop(emulator);
    let mut emulator = Emulator::start(&sandbox, (80, 24), "--lang de --resume");
    assert_contains(&emulator.text(), "Frage an Ann");
    emulator.answer("\r", "[J] richtig");
    emulator.answer("j", "Bob, würfle");
}

#[test]
fn the_card_can_be_lifted_and_commands_still_work() {
    let sandbox = Sandbox::new();
    let mut emulator = quiz(&sandbox, CHOICES, "--speed instant");
    emulator.answer("2\r", "A question for Ann");
    assert!(!emulator.answer("\x1b", "Any key brings the question back").contains("mammal"));
    assert!(!emulator.answer("b", "Which is a mammal?").contains('✓'));
    assert_contains(&emulator.answer("zebra\r", "not one of the choices"), "Which is a mammal?");
    emulator.answer("rules\r", "Everyone begins on Start");
    emulator.answer("\r", "Which is a mammal?");
    assert_contains(&emulator.answer("undo\r", "Ann, press Enter"), "Ann on Start");
}

#[test]
fn the_longest_question_is_read_with_the_arrow_keys() {
    let sandbox = Sandbox::new();
    let long = |word: &str| format!("\"{}{word}\"", "and on ".repeat(70));
    let choices = ["one", "two", "three", "four", "five", "six"].map(long);
    let question =
        format!("ask = {}\nchoices = [{}]\nanswer = {}", long("what?"), choices.join(", "), choices[5]);
    let mut emulator = quiz(&sandbox, &question, "--speed instant");
    assert!(!emulator.answer("2\r", "↓ The arrow keys show more").contains("six"));
    assert_contains(&emulator.answer(&"\x1b[B".repeat(80), "↑ The arrow keys"), "six");
}

#[test]
fn q_leaves_at_each_stage_and_the_question_is_asked_again_on_resume() {
    for (question, keys) in [(CHOICES, "2\r"), (OPEN, "2\r"), (OPEN, "2\r\r"), (OPEN, "2\r54\r")] {
        let sandbox = Sandbox::new();
        let mut emulator = quiz(&sandbox, question, "--speed instant");
        emulator.press(&format!("{keys}q\r"));
        emulator.until_end();
        assert_contains(&Emulator::start(&sandbox, (80, 24), "--resume").text(), "A question for Ann");
    }
}
