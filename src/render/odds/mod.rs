//! Odds as bars and sentences, for the `odds` command and the `odds` and `simulate` reports.

mod boards;
pub(super) mod charts;
mod json;
mod verdict;

pub(crate) use boards::{BUILT_IN_NOTE, write_built_in};
pub(super) use json::JsonOdds;

use thousands::Separable;

use super::canvas::Spans;
use super::{Canvas, Layout, Role};
use crate::analysis::{Estimate, MAX_THROWS, design};
use crate::gameplay::State;
use crate::goose::Board;
use crate::text::counted;
use charts::{Bar, write_bars};

/// What is known of a board when it is played from the beginning.
pub(crate) struct OddsReport<'a> {
    pub(crate) title: &'a str,
    pub(crate) board: &'a Board,
    /// The board as it is named on a command line.
    pub(crate) board_argument: &'a str,
    pub(crate) estimate: &'a Estimate,
    /// The seed of a simulation, with which it can be repeated.
    pub(crate) seed: Option<u64>,
    pub(crate) seconds_per_throw: f64,
}

/// The reply to `odds`.
pub(super) fn write_odds(out: &mut impl Canvas, state: &State, estimate: &Estimate, layout: Layout) {
    let odds = estimate.odds();
    out.put(Role::Strong, "Chances to win");
    out.text(&match estimate.simulation() {
        None => ", exact".into(),
        Some(simulation) => format!(
            ", simulated: {}, within {:.1} points at 95%",
            games(simulation.games),
            (100.0 * simulation.margin()).max(0.1)
        ),
    });
    let seats = state.players().map(|player| (player.id().colour(), player.name().to_owned()));
    write_chances(out, seats, estimate, Detail::Short, layout);
    out.text(&match odds.throws {
        Some(throws) => format!("\nThrows still expected: {throws:.1}"),
        None => format!("\n{}", why_no_length(estimate)),
    });
}

impl OddsReport<'_> {
    pub(crate) fn write(&self, out: &mut impl Canvas, layout: Layout) {
        let odds = self.estimate.odds();
        let seats = (0..odds.wins.len()).map(|seat| (seat as u8, format!("Seat {}", seat + 1)));
        out.put(Role::Strong, &format!("{}, {}", self.title, counted(odds.wins.len(), "player")));
        match self.estimate.simulation() {
            None => {
                out.text(": exact chances to win");
                write_chances(out, seats, self.estimate, Detail::Full, layout);
                if let Some(throws) = odds.throws {
                    out.text(&format!("\nExpected throws in all: {throws:.5}"));
                }
            }
            Some(simulation) => {
                let seed = self.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
                out.text(&format!(": {}{seed}\n\n", games(simulation.games)));
                out.put(Role::Strong, "Chances to win");
                out.text(", with 95% intervals");
                write_chances(out, seats, self.estimate, Detail::Full, layout);
                charts::write_lengths(out, simulation, layout);
                charts::write_heat_map(out, self.board, simulation, layout);
            }
        }
        out.text(&format!("\n\n{}", self.verdict()));
        if self.is_not_fair() && odds.wins.len() <= design::MOST_PLAYERS {
            out.text("\n\nTo get a fair version of it, run:\n  ");
            let (board, players) = (self.board_argument, odds.wins.len());
            out.put(Role::Keyword, &format!("goose_game design {board} --players {players}"));
            if odds.throws.is_none() {
                // It has no length to keep.
                out.put(Role::Keyword, &format!(" --minutes {}", design::USUAL_MINUTES));
            }
        }
    }
}

/// A bar for each seat, one for no winner, and one for the games that were cut off if any were.
fn write_chances(
    out: &mut impl Canvas,
    seats: impl Iterator<Item = (u8, String)>,
    estimate: &Estimate,
    detail: Detail,
    layout: Layout,
) {
    let rows: Vec<(f64, Option<(f64, f64)>)> = match estimate {
        Estimate::Exact(odds) => {
            odds.wins.iter().chain([&odds.no_winner]).map(|&chance| (chance, None)).collect()
        }
        Estimate::Simulated(simulation) => {
            let cut_off = Some(&simulation.cut_off).filter(|&&games| games > 0);
            let counts = simulation.wins.iter().chain([&simulation.no_winner]).chain(cut_off);
            counts.map(|&count| (simulation.share(count), Some(simulation.interval(count)))).collect()
        }
    };
    let others = ["No winner", "Cut off"].map(|label| (Role::Faint, label.into()));
    let labels = seats.map(|(colour, name)| (Role::Player(colour), name)).chain(others);
    let bars = labels.zip(rows).map(|((role, name), (share, interval))| {
        let figure = match (detail, interval) {
            (Detail::Short, _) => percent(share, 1),
            (Detail::Full, None) => percent(share, 5),
            (Detail::Full, Some((low, high))) => {
                format!("{} ({:.2}-{:.2})", percent(share, 2), 100.0 * low, 100.0 * high)
            }
        };
        Bar { label: Spans::of(role, &name), role, share, figure }
    });
    write_bars(out, &bars.collect::<Vec<_>>(), layout);
}

#[derive(Clone, Copy)]
enum Detail {
    Short,
    /// With all the digits that are known, or with their interval.
    Full,
}

fn why_no_length(estimate: &Estimate) -> String {
    match estimate.simulation() {
        None => "A game can go on for ever, so there is no expected length.".into(),
        Some(simulation) => format!(
            "{} cut off, unable to end within {} throws.",
            format_args!(
                "{} {}",
                games(simulation.cut_off),
                if simulation.cut_off == 1 { "was" } else { "were" }
            ),
            MAX_THROWS.separate_with_commas()
        ),
    }
}

fn percent(share: f64, decimals: usize) -> String {
    // The absolute value turns a rounding error of -0.0 into 0.
    format!("{:.decimals$}%", 100.0 * share.abs())
}

fn games(count: u64) -> String {
    format!("{} game{}", count.separate_with_commas(), if count == 1 { "" } else { "s" })
}
