//! The reports of `odds`, `simulate` and `boards`: what is known of a board that is played from the beginning.

mod boards;
mod json;
mod verdict;

pub(crate) use boards::{BUILT_IN_NOTE, write_built_in};

use crate::design;
use crate::goose::Board;
use crate::odds::{Estimate, Pace};
use crate::render::charts::{self, percent, rough_percent};
use crate::render::{Canvas, Role, Viewport};
use crate::text::{Language, counted};
use crate::words::odds::{Detail, games, why_no_length, write_chances};

/// What is known of a board when it is played from the beginning.
pub(crate) struct OddsReport<'a> {
    pub(crate) title: &'a str,
    pub(crate) board: &'a Board,
    /// The board as it is named on a command line.
    pub(crate) board_argument: &'a str,
    pub(crate) estimate: &'a Estimate,
    /// The seed of a simulation, with which it can be repeated.
    pub(crate) seed: Option<u64>,
    pub(crate) pace: Pace,
}

impl OddsReport<'_> {
    pub(crate) fn write(&self, out: &mut impl Canvas, viewport: Viewport) {
        let odds = self.estimate.odds();
        let seats = (0..odds.wins.len()).map(|seat| (seat as u8, format!("Seat {}", seat + 1)));
        out.put(Role::Strong, &format!("{}, {}", self.title, counted(odds.wins.len(), "player")));
        match self.estimate.simulation() {
            None => {
                out.text(": exact chances to win");
                write_chances(out, seats, self.estimate, Detail::Full, viewport, Language::English);
                if let Some(throws) = odds.throws {
                    out.text(&format!("\nExpected throws in all: {throws:.5}"));
                }
                if let Some(questions) = self.questions() {
                    let counted = if self.board.is_together() { "rounds" } else { "questions" };
                    out.text(&format!("\nExpected {counted}: {questions:.5}"));
                }
            }
            Some(simulation) => {
                let seed = self.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
                out.text(&format!(": {}{seed}\n\n", games(simulation.games)));
                out.put(Role::Strong, "Chances to win");
                out.text(", with 95% intervals");
                write_chances(out, seats, self.estimate, Detail::Full, viewport, Language::English);
                if self.board.is_together() {
                    charts::write_lengths(out, "Rounds in a game", &simulation.rounds, simulation, viewport);
                } else {
                    charts::write_lengths(out, "Throws in a game", &simulation.lengths, simulation, viewport);
                }
                charts::write_heat_map(out, self.board, &simulation.landings, viewport);
            }
        }
        out.text(&format!("\n\n{}", self.verdict()));
        if self.is_not_fair() && design::PLAYERS.contains(&odds.wins.len()) {
            out.text("\n\nTo get a fair version of it, run:\n  ");
            let board = self.board_argument;
            let players = odds.wins.len();
            out.put(Role::Keyword, &format!("goose_game design {board} --players {players} -o fair.toml"));
            if odds.throws.is_none() {
                // It has no length to keep.
                out.put(Role::Keyword, &format!(" --minutes {}", design::USUAL_MINUTES));
            }
        }
    }
}
