//! The file of a new board.

use toml_edit::Value;

use crate::design::Design;
use crate::goose::{CellDescription, Overshoot};

const GUIDE: &str = "\
# Names and texts change no odds, so write what you like: any cell can have a
# name = \"The Bridge\", a text = \"Name a river.\" and an icon = \"🌉\".
# `move` goes that many squares on, or back if it is below zero. `again` earns
# another throw, and `rest` misses that many turns.";

pub(super) fn new_file(design: &Design) -> String {
    let board = design.board.description();
    let options = &design.options;
    let players = design.aims.players;
    let minutes = design.minutes_of(design.odds().throws.unwrap_or_default());
    let overshoot = match board.overshoot {
        Overshoot::Win => ("win", "no exact throw is needed to finish"),
        Overshoot::Bounce => ("bounce", "what is left of a throw on the last square is counted backwards"),
        Overshoot::Stay => ("stay", "a throw past the last square is lost"),
    };
    let mut file = format!(
        "# Designed with seed {seed} for {players} players and about {minutes:.0} minutes, at {seconds} s a throw.\n\
         # After changing what a square does, make it fair again with:\n\
         #   goose_game design THIS-FILE --players {players}\n\
         \n\
         name = {name}\n\
         size = {size} # the last square\n\
         dice = 1\n\
         overshoot = \"{overshoot}\" # {meaning}\n\
         collision = \"share\" # players may stand on one square\n",
        seed = options.seed,
        seconds = options.seconds_per_throw,
        name = Value::from(design.board.name().unwrap_or_default()),
        size = board.size,
        overshoot = overshoot.0,
        meaning = overshoot.1,
    );
    if !board.head_start.is_empty() {
        let squares: Vec<u16> = board.head_start.iter().map(|square| square.number()).collect();
        file += &format!("head_start = {squares:?} # where each player begins, in turn order\n");
    }
    file += &format!("\n{GUIDE}\n");
    file.extend(board.cells.iter().map(cell_table));
    file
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
