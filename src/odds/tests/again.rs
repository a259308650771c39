//! Turns of several throws.

use super::*;

#[test]
fn a_turn_may_last_thousands_of_throws() {
    // Only 3 passes the turn and only 60 leaves Start, to win: each is one throw in 8,000.
    let again_on: Vec<u8> = (4..=60).collect();
    let file = format!("size = 60\ndice = 3\nsides = 20\nenter_on = [60]\nagain_on = {again_on:?}");
    let odds = Board::from_toml(file).unwrap().odds(2).unwrap();
    let known = ending(&[2.0 / 3.0, 1.0 / 3.0], 0.0, 8000.0);
    assert_agree(&odds, &known);
}

#[test]
fn a_turn_can_be_endless_only_because_of_another_player() {
    // From 5, a 1 leads back with another throw. A 2 ends the turn on the rest, unless it is blocked.
    let settings = "size = 9\nsides = 2\nagain_on = [2]\ncollision = \"block\"";
    let board = board(
        settings,
        &[(1..=1, "jump = 5\nagain = true"), (6..=6, "jump = 5\nagain = true"), (7..=7, "rest = 1")],
    );
    assert!(board.odds(1).unwrap().throws.is_some());
    let from = placed(&[5, 7]);
    let never_ends = Odds { wins: vec![0.0; 2], no_winner: 1.0, throws: None, questions: None };
    assert_eq!(solve(&board, &from, UNWATCHED), Ok(never_ends));
    assert_eq!(simulate(&board, &from, &plan(10), UNWATCHED).unwrap().cut_off, 10);
}

#[test]
fn a_player_is_sent_back_between_two_throws_of_one_turn() {
    // A 2 sends the other from 2 to Start and throws again. Then 1 and 2 both win.
    let board = board("size = 3\nsides = 2\nagain_on = [2]\novershoot = \"win\"", &[]);
    let odds = solve(&board, &placed(&[0, 2]), UNWATCHED).unwrap();
    assert_agree(&odds, &ending(&[0.5, 0.5], 0.0, 2.0));
}

#[test]
fn squares_that_always_throw_again_cost_little_memory() {
    // Nobody waits on the 17 squares of `spanish` that throw again. Otherwise four players would not fit.
    let refusal = solve_with(&built_in("spanish"), &on_start(4), SolverLimits::of_memory(1), UNWATCHED);
    assert!(matches!(refusal, Err(OddsError::TooLarge { bytes }) if bytes < 300e6), "{refusal:?}");
}
