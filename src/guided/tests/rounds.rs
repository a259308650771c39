//! A quiz in which everyone answers, and the last round of any quiz.

use super::*;

const WHO: &str = "Who was right? ";
const TO_FINISH: &str = "Finish the game now? (y/n): ";

fn class(teams: usize) -> Game {
    let mut game = Game::at(speaking(Language::English, &together(CHOSEN)), GOOSE);
    game.type_in(&[&teams.to_string()]);
    game
}

/// The numbers of those who have left Start.
fn moved(game: &Game) -> Vec<usize> {
    (1..).zip(game.squares()).filter(|&(_, square)| square > 0).map(|(number, _)| number).collect()
}

#[test]
fn a_round_is_asked_revealed_and_marked() {
    let mut game = class(3);
    assert_eq!(game.names(), ["Team 1", "Team 2", "Team 3"]);
    assert_eq!(game.prompt(), "Press Enter for question 1: ");
    assert_eq!(game.type_in(&[""]).prompt(), "Press Enter to show the answer: ");
    assert_eq!(game.type_in(&["", "rules"]).prompt(), WHO);
    assert_eq!(game.type_in(&["1 3"]).prompt(), "Press Enter for question 2: ");
    assert_eq!(moved(&game), [1, 3]);
}

#[test]
fn teams_are_marked_by_number_by_name_or_all_at_once() {
    for (teams, line, right) in [
        (1, "y", &[1][..]),
        (4, "13", &[1, 3]),
        (4, "4,2, 2", &[2, 4]),
        (4, "all", &[1, 2, 3, 4]),
        (4, "Y23", &[1, 4]),
        (4, "n", &[]),
        (4, "team 2, Team 4", &[2, 4]),
        (4, "right 3", &[3]),
        (12, "12", &[12]),
        (12, "1 2 10", &[1, 2, 10]),
    ] {
        let mut game = class(teams);
        assert_eq!(game.type_in(&["", "", line]).prompt(), "Press Enter for question 2: ", "{line}");
        assert_eq!(moved(&game), right, "{line}");
    }
}

#[test]
fn a_verdict_that_is_empty_or_names_nobody_changes_nothing() {
    let mut game = class(3);
    let before = game.type_in(&["", ""]).gameplay.state().clone();
    for line in ["", "4", "1 4", "0", "n 1", "y 9", "Zed", "99999999999999999999999", "roll"] {
        assert!(!game.type_in(&[line]).advice().is_empty(), "{line}");
        assert_eq!((game.prompt().as_str(), game.gameplay.state()), (WHO, &before), "{line}");
    }
}

#[test]
fn undo_takes_back_the_whole_verdict_and_shows_no_answer_that_was_hidden() {
    let mut game = class(3);
    assert_eq!(game.type_in(&["", "", "y", "undo"]).prompt(), WHO);
    assert_eq!(moved(&game), [0; 0]);
    assert_eq!(game.type_in(&["undo"]).prompt(), "Press Enter to show the answer: ");
    assert_eq!(game.type_in(&["finish"]).prompt(), "Play again? (y/n): ");
    assert_eq!(game.type_in(&["undo"]).prompt(), "Press Enter to show the answer: ");
    assert_eq!(game.type_in(&["undo"]).prompt(), "Press Enter for question 1: ");
}

#[test]
fn after_the_time_come_one_round_and_the_offer_to_finish() {
    let mut game = class(2);
    assert!(game.answer(Answer::TimeIsUp).advice().starts_with("Time is up!"));
    assert_eq!(game.type_in(&["", "", "2", ""]).prompt(), TO_FINISH);
    assert_eq!(game.type_in(&["undo"]).prompt(), WHO);
    assert_eq!(game.type_in(&["1", "y"]).gameplay.state().winner().unwrap().name(), "Team 1");
    assert_eq!(game.type_in(&["y", "", "", "y"]).prompt(), "Press Enter for question 2: ");

    game.answer(Answer::TimeIsUp).type_in(&["", "", "n", "n"]);
    assert_eq!(game.type_in(&["", "", "n"]).prompt(), "Press Enter for question 4: ");
}

#[test]
fn with_turns_the_last_round_ends_when_all_have_had_as_many() {
    let board = format!(
        "size = 50\ndice = 1\nagain_on = [6]\ncollision = 'share'\nquestion_squares = [2]\n[[question]]\n{JUDGED}"
    );
    let mut game = Game::of(&board, &[person("Ann"), person("Bob"), person("Cy")]);
    game.type_in(&["1"]).answer(Answer::TimeIsUp);
    assert_eq!(game.type_in(&["2", "y", "6"]).prompt(), "Cy, press Enter to throw: ");
    assert_eq!(game.type_in(&["1"]).prompt(), TO_FINISH);
}

#[test]
fn a_player_is_renamed_among_the_names_and_over_a_revealed_answer() {
    let mut game = Game::at(speaking(Language::English, &quiz(TYPED)), GOOSE);
    game.type_in(&["Anm", "rename Anm to Ann", "", "2", "", "rename Ann to Owls"]);
    assert_eq!(game.prompt(), "A right answer from Owls? (y/n): ");
}
