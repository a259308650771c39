//! Games that can go on for ever.

use super::*;

/// Simulates, and checks that the games that were cut off were not played all the way to the limit.
#[track_caller]
fn simulate_briefly(board: &Board, from: &Position) -> Simulation {
    let simulation = simulate(board, from, &plan(2000), UNWATCHED).unwrap();
    assert!(simulation.landings.iter().sum::<u64>() < 2000 * 1000);
    simulation
}

fn never_ends(players: usize) -> Odds {
    Odds { wins: vec![0.0; players], no_winner: 1.0, throws: None, questions: None }
}

#[test]
fn nobody_passes_a_wall_of_jumps() {
    let board = board("size = 40", &[(20..=25, "jump = 0")]);
    assert_eq!(board.odds(2), Ok(never_ends(2)));
    for players in [1, 2, 64] {
        let simulation = simulate_briefly(&board, &on_start(players));
        assert_eq!((simulation.cut_off, simulation.no_winner, simulation.percentile(0.5)), (2000, 0, None));
    }
}

#[test]
fn a_pit_that_cannot_be_reached_does_not_count() {
    let board = board("size = 20\novershoot = \"win\"", &[(1..=6, "jump = 19"), (11..=16, "jump = 10")]);
    assert_eq!(board.odds(1).unwrap().throws, Some(2.0));
    assert_eq!(solve(&board, &placed(&[10]), UNWATCHED), Ok(never_ends(1)));
}

#[test]
fn a_pit_counts_however_unlikely_it_is() {
    // Only 1, 1, 1 stays in the race, 140 times over: a chance too small for a float.
    let mut file = "size = 440\ndice = 3\n".to_owned();
    for at in 1..440 {
        let to = match at {
            ..=420 if at % 3 == 0 => continue,
            ..=420 => 440,
            _ => 420,
        };
        file += &format!("[[cell]]\nat = {at}\njump = {to}\n");
    }
    let odds = Board::from_toml(file).unwrap().odds(1).unwrap();
    assert_agree(&odds, &Odds { wins: vec![1.0], no_winner: 0.0, throws: None, questions: None });
}

#[test]
fn two_players_can_swap_each_other_back_for_ever() {
    // Every throw from Start leads to 7, so whoever is there is sent back before their turn.
    let board = board("size = 10", &[(1..=6, "jump = 7")]);
    assert!(board.odds(1).unwrap().throws.is_some());
    assert_eq!(board.odds(2), Ok(never_ends(2)));
    assert_eq!(simulate_briefly(&board, &on_start(2)).cut_off, 2000);
}

#[test]
fn a_trapped_player_waits_for_ever_on_one_who_cannot_come() {
    for size in [30, 1000] {
        let settings = format!("size = {size}\ncollision = \"share\"");
        let board = board(&settings, &[(1..=6, "jump = 0"), (10..=10, "trap = true")]);
        assert_eq!(simulate_briefly(&board, &placed(&[0, 10])).cut_off, 2000);
    }
    let board = board("size = 30", &[(1..=6, "jump = 0"), (10..=10, "trap = true")]);
    assert_eq!(solve(&board, &placed(&[0, 10]), UNWATCHED), Ok(never_ends(2)));
    // Of two in the trap one gets out, and nothing stops them from winning.
    let odds = solve(&board, &placed(&[10, 10, 0]), UNWATCHED).unwrap();
    assert!(odds.wins == [1.0, 0.0, 0.0] && odds.throws.is_some(), "{odds:?}");
}

#[test]
fn a_game_that_nobody_can_win_may_still_end() {
    let board = board("size = 20", &[(1..=1, "trap = true"), (2..=7, "jump = 0")]);
    let odds = board.odds(1).unwrap();
    assert_agree(&odds, &Odds { throws: Some(6.0), questions: Some(0.0), ..never_ends(1) });
    assert_eq!(simulate_briefly(&board, &on_start(1)).no_winner, 2000);
    assert_eq!(board.odds(2), Ok(never_ends(2)));
}
