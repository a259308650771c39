//! The product of one-player games. `random` holds it to the rules on many boards.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::solo::{SoloGame, chance_within, product_odds};
use super::*;
use crate::goose::Throw;
use crate::random_board::random_board_file;

fn from_start(board: &Board, players: usize) -> Option<Odds> {
    product_odds(board, &Position::start(board, players), UNWATCHED).map(Result::unwrap)
}

#[test]
fn a_full_table_is_solved() {
    let odds = from_start(&built_in("ladders"), 64).unwrap();
    assert!((odds.wins.iter().sum::<f64>() - 1.0).abs() < 1e-8 && odds.no_winner == 0.0, "{odds:?}");
    assert!(odds.wins.is_sorted_by(|earlier, later| earlier > later), "{odds:?}");
}

#[test]
fn the_lengths_are_those_of_playing_every_throw() {
    const THROWS: usize = 9;
    let own = board(
        "size = 9\ncollision = 'share'\nagain_on = [6]\nhead_start = [0, 1, 1]",
        &[(3..=3, "rest = 2")],
    );
    let random = (0..400).filter_map(|seed| Board::from_toml(random_board_file(seed, 10)).ok());
    let will_do = |board: &Board| solo::never_meet(board, 3) && board.dice().highest_total() <= 8;
    let mut telling = 0;
    for board in random.filter(will_do).chain([own]) {
        let start = Position::start(&board, 3);
        let starts: Vec<Square> = start.tokens.iter().map(|token| token.square).collect();
        let outcomes: Vec<Throw> = board.dice().outcomes().map(Throw::Faces).collect();
        let mut open = HashMap::from([(start, 1.0)]);
        for _ in 0..THROWS {
            for (position, chance) in std::mem::take(&mut open) {
                for &throw in &outcomes {
                    let mut next = position.clone();
                    if next.play(&board, position.next_seat(), throw, &mut |_| ()).is_none() {
                        next.tokens.iter_mut().for_each(|token| token.previous = token.square);
                        *open.entry(next).or_default() += chance / outcomes.len() as f64;
                    }
                }
            }
        }
        let meter = work::Meter::start(UNWATCHED, u64::MAX).unwrap();
        let expected = 1.0 - open.values().sum::<f64>();
        let found = chance_within(&SoloGame::new(&board), &starts, THROWS, &meter).unwrap();
        assert!((found - expected).abs() < 1e-9, "{found}, not {expected}:\n{}", board.to_toml());
        telling += usize::from((0.01..0.999).contains(&expected));
    }
    assert!(telling > 5, "{telling}");
}

#[test]
fn it_does_not_apply_where_players_meet() {
    for name in ["kata", "classic", "spanish"] {
        assert_eq!(from_start(&built_in(name), 2), None, "{name}");
    }
}

#[test]
fn a_game_has_no_winner_only_if_every_player_is_stuck() {
    // A 1 leads behind a wall, and any other throw wins.
    let cells = [(1..=1, "jump = 10"), (2..=6, "jump = 20"), (11..=16, "jump = 10")];
    let board = board("size = 20\ncollision = 'share'", &cells);
    let expected =
        Odds { wins: vec![5.0 / 6.0, 5.0 / 36.0], no_winner: 1.0 / 36.0, throws: None, questions: None };
    assert_agree(&from_start(&board, 2).unwrap(), &expected);
}

#[test]
fn a_turn_that_never_passes_is_left_to_the_general_solver() {
    let cells = [(1..=6, "jump = 30"), (11..=16, "jump = 10\nagain = true")];
    let board = board("size = 30\ncollision = 'share'", &cells);
    let mut from = Position::start(&board, 2);
    assert_eq!(from_start(&board, 2).unwrap().wins, [1.0, 0.0]);
    from.place(0, Square(10));
    assert_eq!(product_odds(&board, &from, UNWATCHED), None);
}

#[test]
fn long_work_ends_or_is_cancelled() {
    let board = run_of_sixes(15);
    assert_eq!(from_start(&board, 2), None);
    let cancelled = product_odds(&board, &Position::start(&board, 2), &|_| ControlFlow::Break(()));
    assert_eq!(cancelled, Some(Err(OddsError::Cancelled)));
}
