//! The pictures, and games that come to every message of `grid.ftl`.

use super::*;
use crate::gameplay::{Gameplay, Reason};
use crate::grid::{FOUR, Grid, Lesson, Prospect, VANISHING};
use crate::odds::UNWATCHED;
use crate::render::Viewport;

/// Lines are parted by `;`.
const SCRIPTS: &[&str] = &[
    "four Ann Bo; rules; roll; hint; tic; 8; 1; 1; 1; 1; 1; 1; 1; new; 4; 1; 4; 1; 4; 1; 4",
    "vanishing Ann Bo; rules; roll; hint; 1; 5; 2; 8; 6; 7; 1; 3; 4; 9",
    "add computer hard; level hard; reverse Ann Bo; rules; roll; 1; 4; 2; 5; 3",
];

pub(in crate::words) fn everything_said(language: Language) -> String {
    let mut said = Vec::new();
    for script in SCRIPTS {
        let mut gameplay = Gameplay::new();
        gameplay.set_language(language);
        for line in script.split(';') {
            said.push(
                gameplay.run(line).map_or_else(|error| error.to_string(), |reply| reply.unwrap().to_string()),
            );
        }
        let lesson = Lesson::of(&gameplay.past_grids(), UNWATCHED).unwrap().unwrap();
        let mut text = String::new();
        write_lesson(&mut text, gameplay.state(), &lesson, language);
        said.push(text);
    }
    for (game, _) in GameKind::on_a_grid() {
        said.push(language.text(&Summary(game)));
        said.extend(Level::ALL.map(|level| language.text(&LevelSummary { game, level })));
    }
    // Only a search of seconds comes to these.
    for prospect in [None, Some(Prospect { outlook: Outlook::Win, moves: 0 })] {
        said.push(language.text(&Hint { number: 1, prospect, is_best: false }));
    }
    said.push(language.text(&Reason::ThinkingStopped));
    said.push(language.text(&grid::VanishesNext { field: &1 }));
    said.join("\n")
}

fn picture(grid: Grid, width: usize) -> Vec<String> {
    let mut text = String::new();
    write_grid(&mut text, grid, Viewport { width, ascii: true });
    text.lines().map(String::from).collect()
}

#[test]
fn the_last_move_and_the_mark_that_vanishes_next_stand_out() {
    let rule = "---+---+---";
    let expected = ["(x)| X | O", rule, " 4 | O | X", rule, " 7 |>O<| 9"];
    assert_eq!(picture(Grid::after_moves(&VANISHING, "152368"), 80), expected);
}

#[test]
fn the_frame_shows_the_winning_line_and_fits_the_narrowest_window() {
    let won = Grid::after_moves(&FOUR, "4455667");
    assert_eq!(
        picture(won, 80)[4..],
        [
            "| .  .  .  O  O  O  . |",
            "| .  .  . [X][X][X][X]|",
            "+---------------------+",
            "  1  2  3  4  5  6  7"
        ]
    );
    assert_eq!(picture(won, 20)[5..], ["| . . .[X[X[X[X|", "+--------------+", "  1 2 3 4 5 6 7"]);
}

#[test]
fn a_lesson_names_both_moves_and_shows_them() {
    let mut gameplay = Gameplay::new();
    for line in ["ttt Ann Bob", "1", "4", "2", "5", "9", "6"] {
        gameplay.run(line).unwrap();
    }
    let lesson = Lesson::of(&gameplay.past_grids(), UNWATCHED).unwrap().unwrap();
    let mut text = String::new();
    write_lesson(&mut text, gameplay.state(), &lesson, Language::English);
    assert_eq!(
        text,
        "The move that lost the game for Ann was square 9. With square 3 a win could have been forced."
    );
    text.clear();
    write_lesson_grid(&mut text, &lesson, Viewport { width: 80, ascii: true });
    assert_eq!(text, " X | X | 3!\n---+---+---\n O | O | 6\n---+---+---\n 7 | 8 | 9?");
}
