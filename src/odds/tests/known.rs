//! Values found by other solvers, or by reasoning.

use super::*;

#[track_caller]
fn check(name: &str, wins: &[f64], no_winner: f64, throws: f64) {
    check_board(&built_in(name), wins, no_winner, throws);
}

#[track_caller]
fn check_board(board: &Board, wins: &[f64], no_winner: f64, throws: f64) {
    let known = ending(wins, no_winner, throws);
    let exact = board.odds(wins.len()).unwrap();
    assert_agree(&exact, &known);
    let simulation = simulate(board, &on_start(wins.len()), &plan(100_000), UNWATCHED).unwrap();
    assert!(bears_out(&simulation, &known), "{:?}", simulation.odds());
}

#[test]
fn kata() {
    check("kata", &[1.0], 0.0, 19.841_056_6);
    check("kata", &[0.511_791_7, 0.488_208_3], 0.0, 26.403_033_8);
}

#[test]
fn classic() {
    check("classic", &[0.393_625_1, 0.379_985_3], 0.226_389_6, 29.065_062_8);
    check("classic", &[0.345_959_8, 0.332_899_4, 0.321_140_8], 0.0, 39.421_980_5);
}

#[test]
fn snakes() {
    check("snakes", &[1.0], 0.0, 39.225_122_3);
}

#[test]
fn the_traditional_boards() {
    check("spanish", &[0.511_876_2, 0.488_123_8], 0.0, 29.586_250_3);
    check("spanish", &[0.349_892_3, 0.333_033_1, 0.317_074_6], 0.0, 36.926_161_2);
    check("english", &[0.504_323_4, 0.495_676_6], 0.0, 34.882_044_6);
    check("dutch", &[0.507_491_4, 0.492_508_6], 0.0, 35.021_187_8);
    check("ladders", &[0.509_326_5, 0.490_673_5], 0.0, 51.814_845_0);
}

#[test]
fn the_national_boards_where_a_stalemate_ends_the_game() {
    let as_saved =
        |name| Board::from_toml(built_in(name).to_toml().replace("\"release\"", "\"end\"")).unwrap();
    check_board(&as_saved("french"), &[0.415_415_0, 0.407_925_6], 0.176_659_4, 34.111_695_0);
    check_board(&as_saved("english"), &[0.393_254_6, 0.385_629_3], 0.221_116_2, 29.064_666_9);
    check_board(&as_saved("italian"), &[0.393_940_7, 0.384_600_8], 0.221_458_6, 28.943_894_3);
    check_board(&as_saved("german"), &[0.397_492_9, 0.383_319_6], 0.219_187_5, 28.727_575_8);
}

#[test]
fn every_game_on_a_national_board_has_a_winner() {
    for name in ["spanish", "french", "english", "italian", "german", "dutch"] {
        for players in [1, 2] {
            assert_eq!(built_in(name).odds(players).unwrap().no_winner, 0.0, "{name}");
        }
    }
}

#[test]
fn snakes_with_a_spinner_of_fifteen() {
    let spinner = Board::from_toml(format!("sides = 15\n{}", built_in("snakes").to_toml())).unwrap();
    check_board(&spinner, &[1.0], 0.0, 25.805_895_1);
}

#[test]
fn the_most_dice_on_the_longest_board() {
    let board =
        Board::from_toml("size = 1000\ndice = 3\nsides = 20\novershoot = \"win\"\ncollision = \"share\"");
    let board = board.unwrap();
    let exact = board.odds(1).unwrap();
    // By Wald's identity: the distance, and the overshoot that renewal theory expects, at 31.5 squares a throw.
    let overshoot = (3.0 * 399.0 / 12.0 + 31.5 * 31.5 - 31.5) / (2.0 * 31.5);
    assert!((exact.throws.unwrap() - (1000.0 + overshoot) / 31.5).abs() < 1e-5, "{exact:?}");
    assert!(bears_out(&simulate(&board, &on_start(1), &plan(10_000), UNWATCHED).unwrap(), &exact));
}

#[test]
fn sixty_four_players_who_each_need_a_six() {
    let board = board("size = 6", &[(1..=5, "jump = 0")]);
    let miss = 5.0_f64 / 6.0;
    let wins: Vec<_> = (0..64).map(|seat| miss.powi(seat) / 6.0 / (1.0 - miss.powi(64))).collect();
    let exact = board.odds(64).unwrap();
    assert_agree(&exact, &ending(&wins, 0.0, 6.0));
}

#[test]
fn a_finished_game_has_nothing_left_to_throw() {
    let board = built_in("classic");
    for (squares, wins, no_winner) in [([4, 63], [0.0, 1.0], 0.0), ([31, 52], [0.0, 0.0], 1.0)] {
        let from = placed(&squares);
        let known = ending(&wins, no_winner, 0.0);
        assert_eq!(solve(&board, &from, UNWATCHED).unwrap(), known);
        assert_eq!(simulate(&board, &from, &plan(10), UNWATCHED).unwrap().odds(), known);
    }
}
