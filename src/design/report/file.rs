//! The file of a new board.

use toml_edit::Item;

use super::amended::keys_of;
use crate::design::Design;

/// What the file of a new board begins with.
pub(crate) const FIRST_WORDS: &str = "# Designed with seed ";

/// The comments behind keys.
const REMARKS: [(&str, &str); 7] = [
    ("size", "the last square"),
    ("turns", "every team answers every question, and those who are right throw"),
    ("overshoot", "\"win\" needs no exact throw to finish; \"bounce\" counts what is left backwards"),
    ("collision", "players may stand on one square"),
    ("head_start", "where each player begins, in turn order"),
    ("right_percent", "the share of right answers that the odds count on"),
    ("minutes", "how long the clock runs"),
];

const CELL_GUIDE: &str = "\
# Names and texts change no odds, so write what you like: any cell can have a
# name = \"The Bridge\", a text = \"Name a river.\" and an icon = \"🌉\".
# `move` goes that many squares on, or back if it is below zero. `again` earns
# another throw. Where players take turns, `rest` misses that many.";

const DECK_GUIDE: &str = "\
# The deck is shuffled for each game, and its size changes no odds: add, correct
# or remove questions as you like. One without an `answer` is judged by the table.";

pub(super) fn new_file(design: &Design) -> String {
    let Design { board, options, .. } = design;
    let mut keys = keys_of(board.description());
    let mut pace = format!("{} s a throw", options.seconds_per_throw);
    if board.has_questions() {
        pace += &format!(" and {} s a question", options.seconds_per_question);
    } else {
        keys.remove("right_percent");
    }
    let mut flags = format!("--players {}", options.players);
    if board.is_together() {
        // It is fair whatever its squares do, so only its length can need mending.
        let (throw, question) = (options.seconds_per_throw, options.seconds_per_question);
        flags += &format!(
            " --minutes {} --seconds-per-throw {throw} --seconds-per-question {question}",
            design.aims.minutes
        );
    } else {
        keys.remove("turns");
    }
    for (key, remark) in REMARKS {
        if let Some(value) = keys.get_mut(key).and_then(Item::as_value_mut) {
            value.decor_mut().set_suffix(format!(" # {remark}"));
        }
    }
    for (key, guide) in [("cell", CELL_GUIDE), ("question", DECK_GUIDE)] {
        if let Some(first) = keys.get_mut(key).and_then(|tables| tables[0].as_table_mut()) {
            first.decor_mut().set_prefix(format!("\n{guide}\n\n"));
        }
    }
    format!(
        "{FIRST_WORDS}{seed} for {players} players and about {minutes:.0} minutes, at {pace}.\n\
         # After changing what a square does, mend it with:\n\
         #   goose_game design THIS-FILE {flags} -o THIS-FILE\n\n{keys}",
        seed = options.seed,
        players = options.players,
        minutes = design.reached().minutes.unwrap_or_default(),
    )
}
