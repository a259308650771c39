//! The book against itself and the known values, and the search against a plain one.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::bitboard::each;
use super::*;
use crate::grid::tests::{UNWATCHED, hints_of, random_game};
use crate::grid::{FOUR, solver};

/// Minimax over the game's own rules, which knows nothing of bitboards. It gives the prospect of the last move.
fn plainly(after: Grid, known: &mut HashMap<u64, Prospect>) -> Prospect {
    if let Some(ending) = Prospect::of_last_move(after) {
        return ending;
    }
    let key = after
        .fields()
        .filter_map(|field| Some((after.mark_on(field)? as u64 + 1) * bit_of(after, field)))
        .sum();
    if let Some(&prospect) = known.get(&key) {
        return prospect;
    }
    let answers = after.moves().map(|(_, answer)| plainly(answer, known));
    let prospect = answers.max_by_key(|answer| answer.worth()).unwrap().for_opponent();
    known.insert(key, prospect);
    prospect
}

/// Positions with that many marks in which neither player is one move from a line.
fn quiet_positions(marks: usize) -> impl Iterator<Item = Grid> {
    let quiet_game = move |seed| {
        let mut generator = crate::chance::Generator::new(seed);
        (0..marks).try_fold(Grid::empty(&FOUR), |grid, _| {
            let is_quiet =
                |&after: &Grid| after.outcome().is_none() && bitboard_of(after).winning_moves() == 0;
            let quiet: Vec<Grid> = grid.moves().map(|(_, after)| after).filter(is_quiet).collect();
            generator.pick(&quiet)
        })
    };
    (0..).filter_map(quiet_game)
}

#[test]
fn the_first_moves_have_their_known_values() {
    let known = ["loss 40", "loss 42", "draw 42", "win 41", "draw 42", "loss 42", "loss 40"];
    assert_eq!(hints_of(Grid::empty(&FOUR)), known);
}

#[test]
fn each_score_of_the_book_follows_from_the_next_moves() {
    let counts: Vec<usize> = (0..=book::MOST_MARKS).map(|marks| book::keys(marks).len()).collect();
    assert_eq!(counts, [1, 4, 25, 121, 568, 2_144, 8_231, 27_109, 91_295]);
    assert_eq!(counts.iter().sum::<usize>(), book::SCORES.len());
    for board in (0..book::MOST_MARKS).flat_map(book::keys).map(|&key| Bitboard::from_key(key)) {
        let best = if board.winning_moves() != 0 {
            Some(win_at(board.marks))
        } else {
            each(board.moves()).map(|field| -book::score(board.after(field)).unwrap()).max()
        };
        assert_eq!(book::score(board), best, "{board:?}");
    }
}

#[test]
fn the_search_agrees_with_the_book_on_early_ends() {
    let boards = book::keys(book::MOST_MARKS).iter().step_by(101).map(|&key| Bitboard::from_key(key));
    let scored =
        boards.filter(|board| board.winning_moves() == 0).map(|board| (board, book::score(board).unwrap()));
    let early: Vec<_> = scored.filter(|(_, score)| score.abs() >= 12).collect();
    assert!(early.len() > 50);
    for (board, score) in early {
        let mut search = Search::new(board, UNWATCHED);
        assert_eq!([score, score + 1].map(|target| search.reaches(board, target)), [Ok(true), Ok(false)]);
    }
}

#[test]
fn late_positions_are_solved_as_by_a_plain_search() {
    let wild = (0..40).filter_map(|seed| random_game(&FOUR, seed).nth(33 + seed as usize % 9));
    for grid in quiet_positions(31).take(15).chain(quiet_positions(32).take(15)).chain(wild) {
        let mut known = HashMap::new();
        let expected: Vec<_> =
            grid.moves().map(|(field, after)| (field, Some(plainly(after, &mut known)))).collect();
        assert_eq!(prospects(grid, UNWATCHED).unwrap(), expected, "{grid}");
        let equals = solver::best_of(expected);
        let chosen = best(grid, UNWATCHED).unwrap();
        assert!(!chosen.is_empty() && chosen.iter().all(|made| equals.contains(made)), "{grid}");
    }
}

/// The score of the player on turn, by nothing but trying every move that does not lose at once.
fn score_by_trying(board: Bitboard, known: &mut HashMap<u64, Score>) -> Score {
    if let Some(&score) = known.get(&board.key()) {
        return score;
    }
    let scores = each(board.safe_moves()).map(|field| -score_by_trying(board.after(field), known));
    let score = scores.max().unwrap_or(-win_at(board.marks + 1));
    known.insert(board.key(), score);
    score
}

#[test]
fn following_never_promises_too_much() {
    let mut known = HashMap::new();
    for grid in quiet_positions(24).take(20) {
        score_by_trying(bitboard_of(grid), &mut known);
    }
    let mut kinds = HashMap::new();
    for (key, score) in known {
        let board = Bitboard::from_key(key);
        if let Some(most) = board.most_against_following() {
            assert!(score <= most, "{board:?}");
            *kinds.entry((board.marks % 2, most)).or_insert(0) += 1;
        }
    }
    assert!(kinds.len() == 3 && kinds.values().all(|&count| count > 100), "{kinds:?}");
}

#[test]
fn a_hint_with_little_work_says_less_and_nothing_wrong() {
    let mut kinds = [0; 3];
    for grid in quiet_positions(22).take(6) {
        let exact = prospects(grid, UNWATCHED).unwrap();
        for work in [10, 100, 1_000, 3_000] {
            for ((_, said), (_, truth)) in
                prospects_within(grid, work, UNWATCHED).unwrap().into_iter().zip(&exact)
            {
                let truth = truth.unwrap();
                let right = [None, Some(Prospect::new(truth.outlook, None)), Some(truth)];
                kinds[right.iter().position(|&right| right == said).expect("a wrong hint")] += 1;
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 0), "{kinds:?}");
}

#[test]
fn the_watch_stops_a_search() {
    let grid = Grid::after_moves(&FOUR, "44433337");
    let stop: Watch = &|done| if done > 0.001 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert_eq!((best(grid, stop), prospects(grid, stop)), (Err(Stopped), Err(Stopped)));
}
