//! Boards on which everyone answers every question.

use std::collections::HashMap;

use super::*;
use crate::chance::Generator;
use crate::goose::{RaceEvent, Throw};
use crate::random_board::random_together_file;

const QUIZ: &str = include_str!("../../../tests/printed/together.toml");

#[test]
fn the_known_values_are_solved_and_simulated() {
    let board = Board::from_toml(QUIZ).unwrap();
    for (squares, wins, rounds) in [
        (&[0][..], &[1.0][..], 11.432_340_0),
        (&[0; 2], &[0.5; 2], 9.805_839_8),
        (&[0; 6], &[1.0 / 6.0; 6], 8.085_945_8),
        (&[0, 5, 9], &[0.133_086_3, 0.302_768_9, 0.564_144_8], 7.498_074_6),
    ] {
        let exact = solve(&board, &placed(squares), UNWATCHED).unwrap();
        assert_agree(&exact, &Odds { wins: wins.to_vec(), no_winner: 0.0, questions: Some(rounds), ..exact });
        let simulation = simulate(&board, &placed(squares), &plan(20_000), UNWATCHED).unwrap();
        let found = simulation.odds();
        assert!(
            bears_out(&simulation, &exact) && (found.questions.unwrap() - rounds).abs() < 0.08,
            "{found:?}"
        );
    }
}

#[test]
fn a_full_table_has_exact_odds() {
    let found = estimate(&Board::from_toml(QUIZ).unwrap(), &on_start(64), UNWATCHED).unwrap();
    assert!(found.simulation().is_none());
    assert!(found.odds().wins.iter().all(|chance| (chance - 1.0 / 64.0).abs() < 1e-9), "{found:?}");
}

/// By the square that a round leaves a lone team on: the chance of that. Also the throws that the round takes.
fn round_from(board: &Board, from: Square) -> (HashMap<Square, f64>, f64) {
    let outcomes: Vec<Throw> = board.dice().outcomes().map(Throw::Faces).collect();
    let mut ends = HashMap::from([(from, 1.0 - board.right_chance())]);
    let mut throwing = HashMap::from([(from, board.right_chance())]);
    let mut throws = 0.0;
    while throwing.values().sum::<f64>() > 1e-13 {
        for (square, chance) in std::mem::take(&mut throwing) {
            throws += chance;
            for &throw in &outcomes {
                let mut position = placed(&[square.0]);
                let mut again = false;
                position.play(board, 0, throw, &mut |event| again |= event == RaceEvent::ThrowsAgain);
                let next = if again { &mut throwing } else { &mut ends };
                *next.entry(position.tokens[0].square).or_default() += chance / outcomes.len() as f64;
            }
        }
    }
    (ends, throws)
}

/// The odds by following every position of all teams together. `None` if that takes too many rounds.
fn followed(board: &Board, from: &[Square]) -> Option<Odds> {
    let rounds: Vec<_> = (0..board.size()).map(|square| round_from(board, Square(square))).collect();
    let mut open = HashMap::from([(from.to_vec(), 1.0)]);
    let mut wins = vec![0.0; from.len()];
    let mut throws = 0.0;
    let mut questions = 0.0;
    for _ in 0..200 {
        questions += open.values().sum::<f64>();
        for seat in 0..from.len() {
            for (mut squares, chance) in std::mem::take(&mut open) {
                let (ends, throws_in_round) = &rounds[squares[seat].index()];
                throws += chance * throws_in_round;
                for (&to, share) in ends {
                    squares[seat] = to;
                    *open.entry(squares.clone()).or_default() += chance * share;
                }
            }
        }
        for (squares, chance) in open.extract_if(|squares, _| squares.contains(&board.last())) {
            let finishers: Vec<usize> =
                (0..from.len()).filter(|&seat| squares[seat] == board.last()).collect();
            finishers.iter().for_each(|&seat| wins[seat] += chance / finishers.len() as f64);
        }
        if open.values().sum::<f64>() < 1e-9 {
            return Some(Odds { wins, no_winner: 0.0, throws: Some(throws), questions: Some(questions) });
        }
    }
    None
}

#[test]
fn on_random_boards_the_odds_are_those_of_following_every_position() {
    let mut random = Generator::new(1);
    let mut compared = 0;
    let mut endless = 0;
    for board in (0..120).filter_map(|seed| Board::from_toml(random_together_file(seed, 7)).ok()) {
        let squares: Vec<u16> =
            (0..=random.below(3)).map(|_| random.below(board.size().into()) as u16).collect();
        let Ok(exact) = solve(&board, &placed(&squares), UNWATCHED) else { continue };
        let simulation = simulate(&board, &placed(&squares), &plan(500), UNWATCHED).unwrap();
        assert!(bears_out(&simulation, &exact), "{exact:?} from {squares:?} on\n{}", board.to_toml());
        endless += usize::from(exact.throws.is_none());
        if exact.throws.is_some() && board.dice().highest_total() <= 12 {
            let squares: Vec<Square> = squares.into_iter().map(Square).collect();
            let Some(expected) = followed(&board, &squares) else { continue };
            assert!(
                agree(&exact, &expected),
                "{exact:?}, not {expected:?}: {squares:?}\n{}",
                board.to_toml()
            );
            compared += 1;
        }
    }
    assert!(compared > 30 && endless > 2, "{compared}, {endless}");
}
