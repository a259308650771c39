//! The file of a new board.

use toml_edit::Value;

use crate::design::{Design, deck};
use crate::goose::{CellDescription, Overshoot, Square};

const GUIDE: &str = "\
# Names and texts change no odds, so write what you like: any cell can have a
# name = \"The Bridge\", a text = \"Name a river.\" and an icon = \"🌉\".
# `move` goes that many squares on, or back if it is below zero. `again` earns
# another throw, and `rest` misses that many turns.";

const DECK_GUIDE: &str = "\
# The deck is shuffled for each game, and its size changes no odds: add, correct
# or remove questions as you like. One without an `answer` is judged by the table.";

/// What the file of a new board begins with.
pub(crate) const FIRST_WORDS: &str = "# Designed with seed ";

pub(super) fn new_file(design: &Design) -> String {
    let board = design.board.description();
    let options = &design.options;
    let players = design.aims.players;
    let minutes = options.pace().minutes_of(design.odds()).unwrap_or_default();
    let is_quiz = !board.questions.is_empty();
    let mut flags = format!("--players {players}");
    if is_quiz {
        flags += " -o THIS-FILE";
    }
    let (overshoot, meaning) = match board.overshoot {
        Overshoot::Win => ("win", "no exact throw is needed to finish"),
        Overshoot::Bounce => ("bounce", "what is left of a throw on the last square is counted backwards"),
        Overshoot::Stay => ("stay", "a throw past the last square is lost"),
    };
    let mut file = format!(
        "{FIRST_WORDS}{seed} for {players} players and about {minutes:.0} minutes, at {pace}.\n\
         # After changing what a square does, make it fair again with:\n\
         #   goose_game design THIS-FILE {flags}\n\
         \n\
         name = {name}\n\
         size = {size} # the last square\n\
         dice = 1\n\
         overshoot = \"{overshoot}\" # {meaning}\n\
         collision = \"share\" # players may stand on one square\n",
        seed = options.seed,
        pace = design.pace_in_words(),
        name = Value::from(design.board.name().unwrap_or_default()),
        size = board.size,
    );
    if let Some(title) = &board.title {
        file += &format!("title = {}\n", Value::from(title));
    }
    if let Some(language) = board.language {
        file += &format!("language = \"{}\"\n", language.code());
    }
    if !board.head_start.is_empty() {
        let squares = numbers(&board.head_start);
        file += &format!("head_start = {squares:?} # where each player begins, in turn order\n");
    }
    if is_quiz {
        file += &format!("question_squares = {:?}\n", numbers(&board.question_squares));
        file += &format!(
            "right_percent = {} # the share of right answers that the odds count on\n",
            board.right_percent
        );
    }
    file += &format!("\n{GUIDE}\n");
    file.extend(board.cells.iter().map(cell_table));
    if is_quiz {
        file += &format!("\n{DECK_GUIDE}\n\n{}", deck::to_toml(&board.questions));
    }
    file
}

fn numbers(squares: &[Square]) -> Vec<u16> {
    squares.iter().map(|square| square.number()).collect()
}

fn cell_table(cell: &CellDescription) -> String {
    let lines = [
        cell.shift.map(|squares| format!("move = {squares}\n")),
        cell.again.then(|| "again = true\n".into()),
        cell.rest.map(|turns| format!("rest = {turns}\n")),
        cell.text.as_ref().map(|text| format!("text = {}\n", Value::from(text))),
    ];
    format!("\n[[cell]]\nat = {}\n{}", cell.at.number(), lines.into_iter().flatten().collect::<String>())
}
