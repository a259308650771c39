//! From a question to its verdict.

use super::*;
use crate::guided::wording::{review, tallies};
use crate::scene::Card;

const ANN_ANSWERS: &str = "Ann, your answer, or Enter: ";
const ANN_IS_JUDGED: &str = "A right answer from Ann? (y/n): ";
const BOB_THROWS: &str = "Bob, press Enter to throw: ";

/// Ann has thrown a 2, and is asked.
fn asked(question: &str) -> Game {
    let mut game = Game::of(&quiz(question), &[person("Ann"), person("Bob")]);
    game.type_in(&["2"]);
    game
}

fn settled(game: &Game) -> &Card {
    let [Shown::Settled(settled), Shown::Told(_)] = &game.shown[..] else { panic!("{:?}", game.shown) };
    settled
}

#[test]
fn a_right_answer_lets_the_move_stand_even_if_it_reads_like_a_command_or_a_comment() {
    for answer in [" Left. ", "undo", "c #", "answer left"] {
        let mut game = asked(TYPED);
        assert_eq!(game.prompt(), ANN_ANSWERS);
        assert!(settled(game.type_in(&[answer])).right, "{answer}");
        assert_eq!(game.squares(), [2, 0]);
        assert_eq!(game.prompt(), BOB_THROWS);
    }
}

#[test]
fn a_guess_that_reads_like_a_command_is_a_guess() {
    for guess in ["right", "new", "leave", "save money", "5", "# 1"] {
        assert_eq!(asked(TYPED).type_in(&[guess]).prompt(), "Count it as right? (y/n): ", "{guess}");
    }
    assert!(asked(TYPED).answer(Answer::Command(Command::Answer { text: "exit" })).guide.prompt().is_some());
    assert!(asked(TYPED).type_in(&["exit"]).guide.prompt().is_none());
}

#[test]
fn an_answer_that_does_not_match_is_wrong_unless_the_table_counts_it() {
    let mut game = asked(TYPED);
    let verdict = settled(game.type_in(&["le\x1bft", "y"]));
    assert!(verdict.right);
    assert_eq!(verdict.typed.as_deref(), Some("le\u{FFFD}ft"));
    assert_eq!(game.squares(), [2, 0]);

    for refusal in ["", "n"] {
        let mut game = asked(TYPED);
        assert!(!settled(game.type_in(&["up", refusal])).right);
        assert_eq!(game.squares(), [0, 0]);
    }
}

#[test]
fn a_spoken_answer_waits_for_the_tables_verdict() {
    let mut game = asked(TYPED);
    assert_eq!(game.type_in(&[""]).prompt(), ANN_IS_JUDGED);
    assert_eq!(game.type_in(&[""]).advice(), "Please answer `y` or `n`.");
    assert_eq!(game.type_in(&["rules", "roll"]).prompt(), ANN_IS_JUDGED);
    assert!(!settled(game.answer(Answer::No)).right);
}

#[test]
fn a_question_without_an_answer_is_the_tables_at_once() {
    let mut game = asked(JUDGED);
    assert_eq!(game.prompt(), ANN_IS_JUDGED);
    assert_eq!(game.type_in(&["undo"]).prompt(), "Ann, press Enter to throw: ");
    assert!(settled(game.type_in(&["2", "right"])).right);
}

#[test]
fn a_choice_settles_at_once_and_anything_else_is_refused() {
    let mut game = asked(CHOSEN);
    assert_eq!(game.prompt(), "Ann, choose from A to C: ");
    assert!(game.type_in(&["d"]).advice().contains("not one of the choices"));
    assert!(game.answer(Answer::Choose(3)).advice().starts_with("Type your answer."));
    assert!(matches!(settled(game.answer(Answer::Choose(1))), Card { chosen: Some(1), right: true, .. }));
    assert!(matches!(settled(game.type_in(&["3", "a"])), Card { chosen: Some(0), right: false, .. }));
    assert!(matches!(settled(game.type_in(&["1", "help"])), Card { chosen: Some(2), right: false, .. }));
}

#[test]
fn undo_takes_back_the_verdict_then_the_reveal_and_then_the_throw() {
    let mut game = asked(CHOSEN);
    assert_eq!(game.type_in(&["", "n"]).prompt(), BOB_THROWS);
    assert_eq!(game.type_in(&["undo"]).prompt(), "Ann, choose from A to C: ");
    assert_eq!(
        game.answer(Answer::Command(Command::Reveal)).type_in(&["undo"]).prompt(),
        "Ann, choose from A to C: "
    );
    assert_eq!(game.answer(Answer::Command(Command::Undo)).prompt(), "Ann, press Enter to throw: ");
}

#[test]
fn a_resumed_game_asks_its_open_question_again() {
    let save = asked(TYPED).type_in(&[""]).gameplay.state().to_save();
    let mut game = Game::at(Gameplay::from_save(save).unwrap(), Opening::Resumed);
    assert_eq!(game.prompt(), ANN_ANSWERS);
    assert_eq!(game.type_in(&["left"]).prompt(), BOB_THROWS);
}

#[test]
fn the_end_has_each_players_right_answers_and_the_review() {
    let mut game = asked(CHOSEN);
    game.type_in(&["a", "2", "b", "3", "b", "4"]);
    let state = game.gameplay.state();
    let lines = [tallies(state, Language::English), review(state, Default::default(), Language::English)];
    assert_eq!(
        Vec::from_iter(lines.concat().iter().map(|line| Language::English.text(line))),
        [
            "Bob: 1 of 1 right",
            "Ann: 1 of 2 right",
            "Questions that were missed",
            "• Which is a mammal? → Whale"
        ]
    );
}
