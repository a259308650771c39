//! The product of one-player games, against known values, the general solver and the rules themselves.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::*;
use crate::chance::Generator;
use crate::goose::Throw;
use crate::goose::{Collision, Description};
use crate::odds::exact::solve_within;
use crate::odds::moves::MoveTable;
use crate::odds::work::{Meter, UNWATCHED};
use crate::odds::{Odds, OddsError};
use crate::random_board::random_board_file;

fn from_start(board: &Board, players: usize) -> Option<Odds> {
    product_odds(board, &Position::start(board, players), UNWATCHED).map(Result::unwrap)
}

/// A board with one die and shared squares.
fn shared(rest_of_file: &str) -> Board {
    Board::from_toml(format!("dice = 1\ncollision = \"share\"\n{rest_of_file}")).unwrap()
}

fn cells(squares: impl IntoIterator<Item = u16>, effect: &str) -> String {
    squares.into_iter().map(|at| format!("[[cell]]\nat = {at}\n{effect}\n")).collect()
}

/// Random boards, made ones on which nobody meets.
fn random_boards(seeds: std::ops::Range<u64>, max_size: u16) -> impl Iterator<Item = Board> {
    seeds.filter_map(move |seed| {
        let drawn = Board::from_toml(random_board_file(seed, max_size)).ok()?;
        let mut description = Description { collision: Collision::Share, ..drawn.description().clone() };
        description.cells.retain(|cell| !cell.trap);
        Board::new(description).ok()
    })
}

#[track_caller]
fn assert_near(found: &Odds, expected: &Odds, case: &str) {
    let chances = |odds: &Odds| [&odds.wins[..], &[odds.no_winner]].concat();
    let near = chances(found).iter().zip(chances(expected)).all(|(one, other)| (one - other).abs() < 1e-7);
    let throws_near = match (found.throws, expected.throws) {
        (Some(one), Some(other)) => (one - other).abs() < 1e-5,
        (one, other) => one == other,
    };
    assert!(near && throws_near, "{found:?}, not {expected:?}: {case}");
}

#[test]
fn the_known_values_come_out() {
    let ladders = from_start(&Board::built_in("ladders").unwrap(), 2).unwrap();
    let known = Odds {
        wins: vec![0.509_326_5, 0.490_673_5],
        no_winner: 0.0,
        throws: Some(51.814_845),
        questions: Some(0.0),
    };
    assert_near(&ladders, &known, "ladders");

    let snakes = Board::built_in("snakes").unwrap();
    let spinner = Board::new(Description { sides: 15, ..snakes.description().clone() }).unwrap();
    let known = Odds { wins: vec![1.0], no_winner: 0.0, throws: Some(25.805_895_1), questions: Some(0.0) };
    assert_near(&from_start(&spinner, 1).unwrap(), &known, "a spinner of 15");
}

#[test]
fn a_full_table_is_solved() {
    let odds = from_start(&Board::built_in("ladders").unwrap(), 64).unwrap();
    assert!((odds.wins.iter().sum::<f64>() - 1.0).abs() < 1e-8 && odds.no_winner == 0.0, "{odds:?}");
    assert!(odds.wins.is_sorted_by(|earlier, later| earlier > later), "{odds:?}");
}

#[test]
fn it_agrees_with_the_general_solver_from_any_position() {
    let mut random = Generator::new(1);
    let mut compared = 0;
    let mut endless = 0;
    for board in random_boards(0..400, 24) {
        let mut from = Position::start(&board, 1 + random.below(3) as usize);
        for token in &mut from.tokens {
            let square = Square(random.below(board.size().into()) as u16);
            if random.below(4) > 0 {
                *token = Token {
                    rest: random.below(u32::from(board.rest_on(square)) + 1) as u8,
                    ..Token::on(square)
                };
            }
        }
        from.next = random.below(from.tokens.len() as u32 + 1) as usize;
        from.settle_turn(&board, &mut |_| ());
        let general =
            solve_within(&MoveTable::new(&board, &from).unwrap(), &Meter::start(UNWATCHED, 1 << 24).unwrap());
        if let (Some(Ok(found)), Ok(expected)) = (product_odds(&board, &from, UNWATCHED), general) {
            assert_near(&found, &expected, &format!("{from:?} on\n{}", board.to_toml()));
            compared += 1;
            endless += usize::from(expected.throws.is_none());
        }
    }
    assert!(compared > 200 && endless > 10, "{compared}, {endless}");
}

#[test]
fn the_lengths_are_those_of_playing_every_throw() {
    const THROWS: usize = 9;
    let own =
        shared(&format!("size = 9\nagain_on = [6]\nhead_start = [0, 1, 1]\n{}", cells([3], "rest = 2")));
    let mut telling = 0;
    for board in random_boards(0..60, 10).filter(|board| board.dice().highest_total() <= 8).chain([own]) {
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
        let meter = Meter::start(UNWATCHED, Work::MAX).unwrap();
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
        assert_eq!(from_start(&Board::built_in(name).unwrap(), 2), None, "{name}");
    }
}

#[test]
fn a_game_has_no_winner_only_if_every_player_is_stuck() {
    // A 1 leads behind a wall, and any other throw wins.
    let wall = cells(11..=16, "jump = 10");
    let board = shared(&format!("size = 20\n{}{}{wall}", cells([1], "jump = 10"), cells(2..=6, "jump = 20")));
    let expected =
        Odds { wins: vec![5.0 / 6.0, 5.0 / 36.0], no_winner: 1.0 / 36.0, throws: None, questions: None };
    assert_near(&from_start(&board, 2).unwrap(), &expected, "both on Start");
}

#[test]
fn a_turn_that_never_passes_is_left_to_the_general_solver() {
    let ahead = cells(1..=6, "jump = 30");
    let board = shared(&format!("size = 30\n{ahead}{}", cells(11..=16, "jump = 10\nagain = true")));
    let mut from = Position::start(&board, 2);
    assert_eq!(from_start(&board, 2).unwrap().wins, [1.0, 0.0]);
    from.place(0, Square(10));
    assert_eq!(product_odds(&board, &from, UNWATCHED), None);
}

#[test]
fn long_work_ends_or_is_cancelled() {
    // Only 15 sixes in a row win.
    let board = shared(&format!("size = 90\n{}", cells((1..90).filter(|at| at % 6 > 0), "jump = 0")));
    assert_eq!(from_start(&board, 2), None);
    let cancelled = product_odds(&board, &Position::start(&board, 2), &|_| ControlFlow::Break(()));
    assert_eq!(cancelled, Some(Err(OddsError::Cancelled)));
}
