//! The list of built-in boards.

use super::percent;
use crate::goose::{BUILT_IN, BuiltIn};
use crate::odds::Odds;
use crate::render::{Canvas, Role};

/// One line, within 80 columns. `odds` are those of two players.
pub(crate) fn write_built_in(out: &mut impl Canvas, board: &BuiltIn, odds: &Odds) {
    let widest =
        |part: fn(&BuiltIn) -> &str| BUILT_IN.iter().map(|board| part(board).len()).max().unwrap_or(0);
    let (names, summaries) = (widest(|board| board.name), widest(|board| board.summary));
    out.put(Role::Keyword, board.name);
    out.text(&format!("{}{:summaries$} ", " ".repeat(names + 2 - board.name.len()), board.summary));
    out.text(&odds.throws.map_or("no sure end".into(), |throws| format!("{throws:.0} throws")));
    if odds.no_winner > 0.0 {
        out.text(&format!(", {} no winner", percent(odds.no_winner, 0)));
    }
}

pub(crate) const BUILT_IN_NOTE: &str =
    "The figures are for two players, on average. `goose_game odds NAME` has more.";
