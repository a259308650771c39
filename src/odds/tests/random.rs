//! Random boards, from Start and from random positions.

use std::collections::HashMap;

use super::*;
use crate::chance::Generator;
use crate::random_board::{random_board_file, random_quiz_file};

struct Case {
    seed: u64,
    board: Board,
    from: Position,
}

impl std::fmt::Display for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "seed {}, {:?} on\n{}", self.seed, self.from, self.board.to_toml())
    }
}

fn cases(seeds: std::ops::Range<u64>, max_size: u16, max_players: u32) -> impl Iterator<Item = Case> {
    seeds.filter_map(move |seed| {
        let file =
            if seed % 2 == 0 { random_board_file(seed, max_size) } else { random_quiz_file(seed, max_size) };
        let board = Board::from_toml(file).ok()?;
        let mut generator = Generator::new(!seed);
        let mut from = Position::start(&board, 1 + generator.below(max_players) as usize);
        if generator.below(3) > 0 {
            scatter(&board, &mut from, &mut generator);
        }
        from.settle_turn(&board, &mut |_| ()).is_none().then_some(Case { seed, board, from })
    })
}

/// Puts players anywhere that has room, even on geese and jumps, and gives the turn to anyone.
fn scatter(board: &Board, position: &mut Position, generator: &mut Generator) {
    for seat in 0..position.tokens.len() {
        let square = Square(generator.below(board.size().into()) as u16);
        if board.has_room_for_many(square) || position.other_on(square, seat).is_none() {
            position.place(seat, square);
            position.tokens[seat].rest = generator.below(u32::from(board.rest_on(square)) + 1) as u8;
        }
    }
    position.next = generator.below(position.tokens.len() as u32 + 1) as usize;
}

#[test]
fn random_boards_are_refused_only_for_endless_moves_and_turns() {
    let errors: Vec<_> =
        (0..300).filter_map(|seed| Board::from_toml(random_board_file(seed, 60)).err()).collect();
    assert!(errors.len() < 100, "{}", errors.len());
    let endless = |cause: &str| cause.contains("never come to rest") || cause.contains("never pass: every");
    assert!(errors.iter().all(|error| endless(error.cause())), "{errors:?}");
}

#[test]
fn the_solver_agrees_with_the_reference() {
    let mut compared = 0;
    let mut endless = 0;
    let mut deadlocking = 0;
    let mut products = 0;
    let mut swaps_in_a_turn = 0;
    let mut released = HashMap::new();
    let mut quizzes = HashMap::new();
    for case in cases(0..3000, 20, 4) {
        let Some(expected) = reference::odds(&case.board, &case.from, 400) else { continue };
        let table = moves::MoveTable::new(&case.board, &case.from).unwrap();
        let (joint, _) = jointly(&case.board, &case.from);
        let product = solo::product_odds(&case.board, &case.from, UNWATCHED);
        products += usize::from(product.is_some() && table.players() > 1);
        for found in [joint].into_iter().chain(product) {
            assert!(
                found.as_ref().is_ok_and(|found| agree(found, &expected)),
                "{found:?}, not {expected:?}: {case}"
            );
        }
        let swaps_and_throws_again = |step: &moves::Transition| {
            step.result.meeting.is_some_and(|meeting| meeting.landing.again && meeting.sends_to.is_some())
        };
        let mut steps = table.squares().flat_map(|square| table.transitions(square));
        swaps_in_a_turn += usize::from(steps.any(swaps_and_throws_again));
        if table.players() > 1 && expected.questions > Some(0.0) {
            *quizzes.entry(case.board.description().collision).or_insert(0) += 1;
        }
        if table.players() > 1 && table.has_trap_for_each() && case.board.releases_stalemate() {
            *released.entry(case.board.description().release).or_insert(0) += 1;
        }
        compared += 1;
        endless += usize::from(expected.throws.is_none());
        deadlocking += usize::from(expected.throws.is_some() && expected.no_winner > 0.0);
    }
    assert!(compared > 400 && endless > 20 && deadlocking > 20, "{compared}, {endless}, {deadlocking}");
    assert!(products > 20 && swaps_in_a_turn > 20, "{products}, {swaps_in_a_turn}");
    assert!(released.len() == 2 && released.values().all(|&count| count > 5), "{released:?}");
    assert!(quizzes.len() == 3 && quizzes.values().all(|&count| count > 10), "{quizzes:?}");
}

#[test]
fn stalemates_of_several_players_are_released_as_the_rules_have_it() {
    for release in ["share", "swap"] {
        for collision in ["swap", "block", "share"] {
            let rules = format!("size = 7\nsides = 3\nrelease = \"{release}\"\ncollision = \"{collision}\"");
            let traps = [(1..=2, "trap = true"), (4..=5, "trap = true")];
            let board = board(&format!("{rules}\nstalemate = \"release\""), &traps);
            for players in 1..=3 {
                let from = on_start(players);
                let expected = reference::odds(&board, &from, 1200).unwrap();
                let found = solve(&board, &from, UNWATCHED).unwrap();
                assert!(agree(&found, &expected), "{found:?}, not {expected:?}: {rules}");
                let simulated = simulate(&board, &from, &plan(50), UNWATCHED).unwrap();
                assert_eq!(simulated, reference::simulation(&board, &from, &plan(50)), "{rules}");
            }
        }
    }
}

#[test]
fn the_simulator_plays_the_same_games_as_the_rules() {
    for case in cases(1000..1300, 60, 5).chain(cases(1300..1340, 200, 64)) {
        let plan = Plan { seed: case.seed, ..plan(4) };
        let found = simulate(&case.board, &case.from, &plan, UNWATCHED).unwrap();
        let mut expected = reference::simulation(&case.board, &case.from, &plan);
        if expected.cut_off > 0 {
            // The simulator leaves a hopeless game early.
            expected.landings.clone_from(&found.landings);
            expected.questions = found.questions;
        }
        assert_eq!(found, expected, "{case}");
    }
}
