//! The list of built-in boards.

use super::percent;
use crate::goose::{BUILT_IN, BuiltIn};
use crate::odds::Odds;
use crate::render::{Canvas, Role};
use crate::text::Language;
use crate::words::cells::built_in_summary;

/// One line, within 80 columns. `odds` are those of two players.
pub(crate) fn write_built_in(out: &mut impl Canvas, board: &BuiltIn, odds: &Odds) {
    let summary = |board| built_in_summary(board, Language::English);
    let names = BUILT_IN.iter().map(|board| board.name.len()).max().unwrap_or(0);
    let summaries = BUILT_IN.iter().map(|board| summary(board).chars().count()).max().unwrap_or(0);
    out.put(Role::Keyword, board.name);
    out.text(&format!("{}{:summaries$} ", " ".repeat(names + 2 - board.name.len()), summary(board)));
    out.text(&odds.throws.map_or("no sure end".into(), |throws| format!("{throws:.0} throws")));
    if odds.no_winner > 0.0 {
        out.text(&format!(", {} no winner", percent(odds.no_winner, 0)));
    }
}

pub(crate) const BUILT_IN_NOTE: &str =
    "The figures are for two players, on average. `goose_game odds NAME` has more.";
