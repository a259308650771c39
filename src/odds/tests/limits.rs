//! Refusals, budgets, progress, cancelling and threads.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;

use super::*;

#[test]
fn the_number_of_players_is_checked() {
    let board = Board::default();
    for players in [0, 65, usize::MAX] {
        assert_eq!(board.odds(players), Err(OddsError::Players { players }));
    }
    let nobody = on_start(0);
    let error = OddsError::Players { players: 0 };
    assert_eq!(simulate(&board, &nobody, &plan(1), UNWATCHED), Err(error.clone()));
    assert_eq!(estimate(&board, &nobody, UNWATCHED), Err(error));
}

#[test]
fn the_largest_problem_is_refused_with_its_size() {
    let error = board("size = 1000", &[(1..=999, "rest = 9")]).odds(64).unwrap_err();
    assert_eq!(error.to_string(), "the exact odds need 2.3e257 bytes of memory, and the limit is 1 GiB");
}

#[test]
fn a_long_game_is_solved_to_the_tolerance() {
    let odds = run_of_sixes(5).odds(1).unwrap();
    let throws = (1..=5).map(|sixes| 6.0_f64.powi(sixes)).sum();
    assert_agree(&odds, &ending(&[1.0], 0.0, throws));
}

#[test]
fn a_game_too_long_for_the_precision_of_a_float_is_refused() {
    // About two million throws, which rounding would move in the fourth decimal.
    assert_eq!(run_of_sixes(8).odds(1), Err(OddsError::TooSlow));
}

#[test]
fn a_game_that_is_far_too_long_is_refused_with_little_work_for_any_players() {
    let snakes: Vec<[u16; 2]> = (2..40).step_by(2).map(|from| [from, 0]).collect();
    for (collision, players) in [("share", 2), ("share", 4), ("swap", 3)] {
        let board =
            board(&format!("size = 40\nsides = 2\ncollision = '{collision}'\nsnakes = {snakes:?}"), &[]);
        let (found, work) = jointly(&board, &on_start(players));
        assert_eq!(found, Err(OddsError::TooSlow));
        assert!(work < 500_000_000, "{collision}, {players}: {work}");
    }
}

#[test]
fn a_board_that_is_circled_in_step_is_solved() {
    // Only the 6 from Start wins. Any other throw starts a lap of exactly ten turns, so chances never mix.
    let lap = [(1..=5, "jump = 10"), (6..=6, "jump = 20"), (10..=10, "rest = 8"), (11..=16, "jump = 0")];
    let odds = board("size = 20", &lap).odds(1).unwrap();
    assert_agree(&odds, &ending(&[1.0], 0.0, 11.0));
}

#[test]
fn an_unlikely_but_long_detour_counts_towards_the_throws() {
    // Anything but a six wins at once. Ten sixes, a chance below the tolerance, lead to a run of five more.
    let run =
        |sixes: u16| (6 * sixes + 1..=6 * sixes + 5, if sixes < 10 { "jump = 90" } else { "jump = 60" });
    let board = board("size = 90", &(0..15).map(run).collect::<Vec<_>>());
    let odds = board.odds(1).unwrap();
    assert_agree(&odds, &reference::odds(&board, &on_start(1), 100).unwrap());
    assert!(odds.throws.unwrap() > 1.2001, "{odds:?}");
}

#[test]
fn a_game_that_hardly_ever_ends_is_too_slow_to_solve_and_is_cut_off() {
    let board = run_of_sixes(15);
    assert_eq!(board.odds(1), Err(OddsError::TooSlow));
    let simulation = simulate(&board, &on_start(2), &plan(3), UNWATCHED).unwrap();
    assert_eq!((simulation.cut_off, simulation.landings.iter().sum()), (3, 3 * MAX_THROWS as u64));
}

#[test]
fn a_seed_gives_the_same_games_with_any_threads_on_any_platform() {
    let board = built_in("classic");
    let from = on_start(4);
    let run = |seed, threads| {
        simulate(&board, &from, &Plan { games: 5000, seed, threads: NonZeroUsize::new(threads) }, UNWATCHED)
            .unwrap()
    };
    let alone = run(7, 1);
    assert_eq!(alone.wins, [1336, 1311, 1173, 1180]);
    for threads in [0, 2, 3, usize::MAX] {
        assert_eq!(run(7, threads), alone);
    }
    assert_ne!(run(8, 1).wins, alone.wins);
}

#[test]
fn no_games_give_no_knowledge() {
    let simulation = simulate(&Board::default(), &on_start(1), &plan(0), UNWATCHED).unwrap();
    assert_eq!(simulation.odds(), Odds { wins: vec![0.0], no_winner: 0.0, throws: None, questions: None });
    assert_eq!((simulation.margin(), simulation.percentile(0.5)), (0.5, None));
}

#[test]
fn long_work_can_be_cancelled_once_under_way() {
    let board = built_in("classic");
    let under_way: Watch =
        &|done| if done > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert_eq!(solve(&board, &on_start(3), under_way), Err(OddsError::Cancelled));
    assert_eq!(simulate(&board, &on_start(64), &plan(u64::MAX), under_way), Err(OddsError::Cancelled));
    for players in [3, 64] {
        assert_eq!(estimate(&board, &on_start(players), under_way), Err(OddsError::Cancelled));
    }
}

#[test]
fn progress_rises_towards_one() {
    let heard = Mutex::new(Vec::new());
    let watch: Watch = &|done| {
        heard.lock().unwrap().push(done);
        ControlFlow::Continue(())
    };
    let alone = Plan { threads: Some(NonZeroUsize::MIN), ..plan(200_000) };
    simulate(&Board::default(), &on_start(2), &alone, watch).unwrap();
    let heard = heard.into_inner().unwrap();
    assert!(heard.len() > 5 && heard.is_sorted() && (0.8..=1.0).contains(heard.last().unwrap()), "{heard:?}");
}

#[test]
fn an_estimate_is_exact_where_that_is_cheap() {
    let board = built_in("classic");
    assert_eq!(estimate(&board, &on_start(2), UNWATCHED), Ok(Estimate::Exact(board.odds(2).unwrap())));
    assert!(matches!(estimate(&board, &placed(&[5, 0, 19]), UNWATCHED), Ok(Estimate::Exact(_))));
}

#[test]
fn an_estimate_is_otherwise_a_simulation_sized_by_the_length_of_its_games() {
    let simulated = |board: &Board, players| match estimate(board, &on_start(players), UNWATCHED) {
        Ok(Estimate::Simulated(simulation)) => simulation,
        other => panic!("{other:?}"),
    };
    let classic = built_in("classic");
    let short = simulated(&classic, 4);
    assert!(short.margin() < 0.001, "{}", short.margin());
    let long = simulated(&run_of_sixes(15), 64);
    assert!((100..2000).contains(&long.games), "{}", long.games);
    let planned = Plan { games: long.games, seed: 0, threads: None };
    assert_eq!(simulate(&run_of_sixes(15), &on_start(64), &planned, UNWATCHED), Ok(long));
}
