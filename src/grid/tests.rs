//! Walks of the whole games on nine fields, and the levels.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use super::*;
use crate::chance::Generator;

pub(super) const UNWATCHED: Watch = &|_| ControlFlow::Continue(());

impl Grid {
    /// The grid after the moves that `digits` name.
    pub(crate) fn after_moves(rules: &'static GridRules, digits: &str) -> Self {
        digits.bytes().fold(Self::empty(rules), |grid, digit| {
            let named = grid.moves().find(|&(field, _)| grid.number_of(field) == digit - b'0');
            named.filter(|_| grid.outcome().is_none()).expect(digits).1
        })
    }
}

/// The hints in short, such as `win 5` or `unknown`.
pub(super) fn hints_of(grid: Grid) -> Vec<String> {
    let in_short = |hint: Hint| match hint.prospect.and_then(Prospect::length) {
        Some(moves) => format!("{} {moves}", hint.word()),
        None => hint.word().into(),
    };
    grid.hints(UNWATCHED).unwrap().all().map(in_short).collect()
}

pub(super) fn candidates_at(level: Level, grid: Grid, seed: u64) -> Vec<Field> {
    Thought::new(grid, level, &mut Generator::new(seed)).candidates(UNWATCHED).unwrap()
}

/// The moves that `level` makes with some seed.
fn choices(level: Level, grid: Grid) -> HashSet<u8> {
    let choice = |seed| Thought::new(grid, level, &mut Generator::new(seed)).think(UNWATCHED).unwrap();
    (0..60).map(choice).collect()
}

#[derive(Debug, Default, PartialEq)]
struct Tally {
    x_wins: u32,
    o_wins: u32,
    draws: u32,
}

/// Plays every game in which `computer`, if given, keeps to its candidates.
fn walk(grid: Grid, computer: Option<(Mark, Level)>, tally: &mut Tally) {
    match grid.outcome() {
        Some(Outcome::Won(Mark::X)) => tally.x_wins += 1,
        Some(Outcome::Won(Mark::O)) => tally.o_wins += 1,
        Some(Outcome::Draw) => tally.draws += 1,
        None => {
            let fields = match computer {
                Some((mark, level)) if mark == grid.turn() => candidates_at(level, grid, 0),
                _ => grid.moves().map(|(field, _)| field).collect(),
            };
            for field in fields {
                walk(grid.after(field), computer, tally);
            }
        }
    }
}

fn all_games(rules: &'static GridRules, computer: Option<(Mark, Level)>) -> Tally {
    let mut tally = Tally::default();
    walk(Grid::empty(rules), computer, &mut tally);
    tally
}

/// Every position that arises, told apart by `key`.
fn all_positions<K: std::hash::Hash + Eq>(
    rules: &'static GridRules,
    key: impl Fn(Grid) -> K,
) -> HashMap<K, Grid> {
    let mut seen = HashMap::new();
    let mut waiting = vec![Grid::empty(rules)];
    while let Some(grid) = waiting.pop() {
        if seen.insert(key(grid), grid).is_none() && grid.outcome().is_none() {
            waiting.extend(grid.moves().map(|(_, after)| after));
        }
    }
    seen
}

fn read(text: &str) -> Option<Grid> {
    Grid::read(&TIC_TAC_TOE, text, &[])
}

fn candidates(level: Level, grid: &str) -> Vec<u8> {
    candidates_at(level, read(grid).unwrap(), 0).into_iter().map(Field::number).collect()
}

#[test]
fn the_whole_game_has_the_known_counts() {
    let tally = all_games(&TIC_TAC_TOE, None);
    assert_eq!(all_positions(&TIC_TAC_TOE, |grid| grid.to_string()).len(), 5_478);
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
    assert_eq!(readable, all_positions(&TIC_TAC_TOE, |grid| grid.to_string()).into_keys().collect());
}

#[test]
fn perfect_loses_no_game_against_any_line_of_play() {
    for rules in [&TIC_TAC_TOE, &REVERSE] {
        let as_x = all_games(rules, Some((Mark::X, Level::Perfect)));
        let as_o = all_games(rules, Some((Mark::O, Level::Perfect)));
        assert_eq!((as_x.o_wins, as_o.x_wins), (0, 0));
        assert!(as_x.x_wins > 0 && as_o.o_wins > 0);
    }
}

#[test]
fn perfect_takes_the_quickest_win_and_varies_among_equals() {
    assert_eq!(candidates(Level::Perfect, "XO.XO...."), [7]);
    assert_eq!(choices(Level::Perfect, Grid::default()).len(), 9);
}

#[test]
fn medium_wins_and_blocks_but_falls_for_a_fork() {
    assert_eq!(candidates(Level::Medium, "XX.OO...."), [3]);
    assert_eq!(candidates(Level::Medium, "XX..O...."), [3]);
    assert!(all_games(&TIC_TAC_TOE, Some((Mark::O, Level::Medium))).x_wins > 0);
}

#[test]
fn a_prospect_counts_the_moves_of_both_players() {
    assert_eq!(hints_of(read("XX.OO....").unwrap()), ["win 1", "draw 5", "loss 2", "loss 2", "loss 2"]);
}

#[test]
fn the_first_moves_have_their_known_values() {
    let [win, draw] = ["win 13", "draw"];
    assert_eq!(hints_of(Grid::empty(&VANISHING)), [draw, win, draw, win, draw, win, draw, win, draw]);
    let loss = "loss 9";
    assert_eq!(hints_of(Grid::empty(&REVERSE)), [loss, loss, loss, loss, "draw 9", loss, loss, loss, loss]);
}

#[test]
fn vanishing_has_the_known_positions_and_each_is_read_as_it_was_saved() {
    let positions = all_positions(&VANISHING, |grid| grid);
    assert_eq!(positions.len(), 128_170);
    for grid in positions.into_values().step_by(50) {
        let order: Vec<u8> = grid.order().iter().map(|field| field.number()).collect();
        assert_eq!(Grid::read(&VANISHING, &grid.to_string(), &order), Some(grid));
    }
}

#[test]
fn the_oldest_mark_goes_before_lines_count() {
    let vanishing = |moves| Grid::after_moves(&VANISHING, moves).vanishes_next().map(Field::number);
    assert_eq!(["1528", "15286", "152867", "1528673"].map(vanishing), [None, Some(1), Some(1), Some(5)]);
    let grid = Grid::after_moves(&VANISHING, "1528673");
    assert_eq!((grid.to_string().as_str(), grid.outcome()), (".XX.OXOO.", None));
}

#[test]
fn where_marks_vanish_or_fall_a_grid_needs_its_order() {
    for (rules, moves) in [(&VANISHING, "15"), (&FOUR, "44")] {
        assert_eq!(Grid::read(rules, &Grid::after_moves(rules, moves).to_string(), &[]), None);
    }
    let floating = format!("{:.<42}", "X");
    assert_eq!(Grid::read(&FOUR, &floating, &[1]), None);
}

/// A seeded game of random moves, position by position, as long as it is not finished.
pub(super) fn random_game(rules: &'static GridRules, seed: u64) -> impl Iterator<Item = Grid> {
    let mut generator = Generator::new(seed);
    std::iter::successors(Some(Grid::empty(rules)), move |grid| {
        let going_on: Vec<Grid> =
            grid.moves().map(|(_, after)| after).filter(|after| after.outcome().is_none()).collect();
        generator.pick(&going_on)
    })
}

#[test]
fn the_whole_solution_agrees_with_looking_ahead() {
    const SIGHT: u8 = 9;
    for rules in [&TIC_TAC_TOE, &VANISHING, &REVERSE] {
        for grid in (0..5).flat_map(|seed| random_game(rules, seed).skip(3).take(8)) {
            let mut solved = whole::prospects(grid);
            for (_, prospect) in &mut solved {
                prospect.take_if(|prospect| prospect.outlook == Outlook::Draw || prospect.moves > SIGHT);
            }
            assert_eq!(solved, lookahead::prospects(grid, SIGHT), "{grid:?}");
        }
    }
}

#[test]
fn a_game_without_a_solver_has_hints_that_are_exact_or_unknown() {
    static WIDE: GridRules = GridRules { columns: 4, ..TIC_TAC_TOE };
    let hints = hints_of(Grid::after_moves(&WIDE, "1526"));
    assert_eq!([&hints[0], &hints[1]], ["win 1", "loss 2"]);
    assert_eq!(hints_of(Grid::empty(&WIDE)), ["unknown"; 12]);
}

#[test]
fn the_grids_have_their_lines() {
    assert_eq!([&TIC_TAC_TOE, &FOUR].map(|rules| rules.lines().count()), [8, 69]);
    assert_eq!(FOUR.lines().filter(|line| line.leans).count(), 24);
}

#[test]
fn easy_takes_a_plain_win_but_may_overlook_a_threat() {
    assert_eq!(choices(Level::Easy, Grid::after_moves(&FOUR, "121213")), [1].into());
    let threatened = Grid::after_moves(&FOUR, "12121");
    let answers = choices(Level::Easy, threatened);
    assert!(answers.contains(&1) && answers.len() > 1, "{answers:?}");
    assert_eq!(choices(Level::Medium, threatened), [1].into());
}

#[test]
fn easy_counts_on_a_mark_that_is_about_to_vanish() {
    let grid = Grid::after_moves(&VANISHING, "152968");
    assert!(choices(Level::Easy, grid).contains(&3));
    assert_eq!(choices(Level::Medium, grid), [7].into());
}

#[test]
fn hard_sees_the_fork_that_medium_falls_for() {
    let grid = Grid::after_moves(&FOUR, "445");
    assert!(!choices(Level::Medium, grid).is_subset(&[3, 6].into()));
    let hard = candidates_at(Level::Hard, grid, 0);
    assert!(hard.iter().all(|&field| [3, 6].contains(&grid.number_of(field))), "{hard:?}");
    assert_eq!(
        choices(Level::Hard, Grid::after_moves(&TIC_TAC_TOE, "159")).intersection(&[3, 7].into()).count(),
        0
    );
}
