//! Walks of the whole game.

use std::collections::HashSet;

use super::*;
use crate::chance::Generator;

#[derive(Debug, Default, PartialEq)]
struct Tally {
    x_wins: u32,
    o_wins: u32,
    draws: u32,
}

/// Plays every game in which `computer`, if given, keeps to its candidates.
fn walk(grid: Grid, computer: Option<(Mark, Level)>, tally: &mut Tally, seen: &mut HashSet<String>) {
    seen.insert(grid.to_string());
    match grid.outcome() {
        Some(Outcome::Won(Mark::X)) => tally.x_wins += 1,
        Some(Outcome::Won(Mark::O)) => tally.o_wins += 1,
        Some(Outcome::Draw) => tally.draws += 1,
        None => {
            let level =
                computer.filter(|&(mark, _)| mark == grid.turn()).map_or(Level::Easy, |(_, level)| level);
            for field in level.candidates(grid) {
                walk(grid.after(field), computer, tally, seen);
            }
        }
    }
}

fn all_games(computer: Option<(Mark, Level)>) -> (Tally, HashSet<String>) {
    let (mut tally, mut seen) = Default::default();
    walk(Grid::default(), computer, &mut tally, &mut seen);
    (tally, seen)
}

fn read(text: &str) -> Option<Grid> {
    Grid::read(&TIC_TAC_TOE, text, &[])
}

fn candidates(level: Level, grid: &str) -> Vec<u8> {
    level.candidates(read(grid).unwrap()).into_iter().map(Field::number).collect()
}

#[test]
fn the_whole_game_has_the_known_counts() {
    let (tally, positions) = all_games(None);
    assert_eq!(positions.len(), 5_478);
    assert_eq!(tally, Tally { x_wins: 131_184, o_wins: 77_904, draws: 46_080 });
    assert_eq!(tally.x_wins + tally.o_wins + tally.draws, 255_168);
}

#[test]
fn exactly_the_reachable_grids_can_be_read() {
    let text = |number: usize| -> String {
        (0..9).map(|place| ['.', 'X', 'O'][number / 3_usize.pow(place) % 3]).collect()
    };
    let readable: HashSet<String> =
        (0..3_usize.pow(9)).filter_map(|number| read(&text(number)).map(|grid| grid.to_string())).collect();
    assert_eq!(readable, all_games(None).1);
}

#[test]
fn perfect_loses_no_game_against_any_line_of_play() {
    let (as_x, as_o) =
        (all_games(Some((Mark::X, Level::Perfect))).0, all_games(Some((Mark::O, Level::Perfect))).0);
    assert_eq!((as_x.o_wins, as_o.x_wins), (0, 0));
    assert!(as_x.x_wins > 0 && as_o.o_wins > 0);
}

#[test]
fn perfect_takes_the_quickest_win_and_varies_among_equals() {
    assert_eq!(candidates(Level::Perfect, "XO.XO...."), [7]);
    let first_move =
        |seed| Level::Perfect.choose(Grid::default(), &mut Generator::new(seed)).unwrap().number();
    assert_eq!((0..100).map(first_move).collect::<HashSet<_>>().len(), 9);
}

#[test]
fn medium_wins_and_blocks_but_falls_for_a_fork() {
    assert_eq!(candidates(Level::Medium, "XX.OO...."), [3]);
    assert_eq!(candidates(Level::Medium, "XX..O...."), [3]);
    assert!(all_games(Some((Mark::O, Level::Medium))).0.x_wins > 0);
}

#[test]
fn a_prospect_counts_the_moves_of_both_players() {
    let prospects = prospects(read("XX.OO....").unwrap());
    let of = |number| prospects.iter().find(|(field, _)| field.number() == number).unwrap().1;
    assert_eq!(of(3), Prospect { outlook: Outlook::Win, moves: 1 });
    assert_eq!(of(6), Prospect { outlook: Outlook::Draw, moves: 5 });
    assert_eq!(of(9), Prospect { outlook: Outlook::Loss, moves: 2 });
}
