//! Boards that ask questions, against the values of an independent solver.

use super::*;

fn quiz(collision: &str) -> Board {
    Board::from_toml(include_str!("../../../tests/boards/quiz.toml").replace("share", collision)).unwrap()
}

#[track_caller]
fn check(collision: &str, wins: &[f64], throws: f64, questions: f64) {
    let board = quiz(collision);
    let from = on_start(wins.len());
    let known =
        Odds { wins: wins.to_vec(), no_winner: 0.0, throws: Some(throws), questions: Some(questions) };
    assert_agree(&board.odds(wins.len()).unwrap(), &known);
    assert_agree(&jointly(&board, &from).0.unwrap(), &known);
    let simulation = simulate(&board, &from, &plan(100_000), UNWATCHED).unwrap();
    let found = simulation.odds();
    assert!(bears_out(&simulation, &known), "{found:?}");
    assert!((found.questions.unwrap() - questions).abs() < 0.05, "{found:?}");
}

#[test]
fn on_shared_squares() {
    check("share", &[1.0], 9.638_102_9, 3.122_581_1);
    check("share", &[0.569_252_1, 0.430_747_9], 16.568_060_3, 5.622_276_0);
    check("share", &[0.409_813_5, 0.325_928_2, 0.264_258_3], 23.090_917_4, 7.973_394_6);
}

#[test]
fn where_players_swap() {
    check("swap", &[0.544_605_1, 0.455_394_9], 17.658_880_9, 6.032_868_4);
}
