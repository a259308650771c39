//! Odds as bars and sentences, for the `odds` command and the `odds` and `simulate` reports.

pub(super) mod charts;
mod json;
mod verdict;

pub(super) use json::JsonOdds;

use super::canvas::Spans;
use super::{Canvas, Layout, Role};
use crate::analysis::{Estimate, MAX_THROWS, Odds, Simulation};
use crate::gameplay::State;
use crate::goose::Board;
use crate::text::counted;
use charts::{Bar, write_bars};

/// What is known of a board when it is played from Start.
pub(crate) struct Report<'a> {
    pub(crate) title: &'a str,
    pub(crate) board: &'a Board,
    pub(crate) estimate: &'a Estimate,
    /// The seed of a simulation, with which it can be repeated.
    pub(crate) seed: Option<u64>,
}

impl Estimate {
    fn odds(&self) -> Odds {
        match self {
            Self::Exact(odds) => odds.clone(),
            Self::Simulated(simulation) => simulation.odds(),
        }
    }

    fn simulation(&self) -> Option<&Simulation> {
        match self {
            Self::Exact(_) => None,
            Self::Simulated(simulation) => Some(simulation),
        }
    }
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
    write_chances(out, seats, &odds, |_, chance| percent(chance, 1), layout);
    out.text(&match odds.throws {
        Some(throws) => format!("\nThrows still expected: {throws:.1}"),
        None => format!("\n{}", endless(estimate)),
    });
}

impl Report<'_> {
    pub(crate) fn write(&self, out: &mut impl Canvas, layout: Layout) {
        let odds = self.estimate.odds();
        let seats = (0..odds.wins.len()).map(|seat| (seat as u8, format!("Seat {}", seat + 1)));
        out.put(Role::Strong, &format!("{}, {}", self.title, counted(odds.wins.len(), "player")));
        match self.estimate.simulation() {
            None => {
                out.text(": exact chances to win");
                write_chances(out, seats, &odds, |_, chance| percent(chance, 5), layout);
                if let Some(throws) = odds.throws {
                    out.text(&format!("\nExpected throws in all: {throws:.5}"));
                }
            }
            Some(simulation) => {
                let seed = self.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
                out.text(&format!(": {}{seed}\n\n", games(simulation.games)));
                out.put(Role::Strong, "Chances to win");
                out.text(", with 95% intervals");
                let intervals = simulation.intervals();
                let figure = |row: usize, chance| {
                    let (low, high) = intervals[row];
                    format!("{} ({:.2}-{:.2})", percent(chance, 2), 100.0 * low, 100.0 * high)
                };
                write_chances(out, seats, &odds, figure, layout);
                charts::write_lengths(out, simulation, layout);
                charts::write_heat_map(out, self.board, simulation, layout);
            }
        }
        out.text(&format!("\n\n{}", verdict::verdict(self.estimate)));
    }
}

/// A bar for each seat, and one for no winner. `figure` gets the row and its chance.
fn write_chances(
    out: &mut impl Canvas,
    seats: impl Iterator<Item = (u8, String)>,
    odds: &Odds,
    figure: impl Fn(usize, f64) -> String,
    layout: Layout,
) {
    let rows =
        seats.map(|(colour, name)| (Role::Player(colour), name)).chain([(Role::Faint, "No winner".into())]);
    let bars = rows.zip(odds.wins.iter().chain([&odds.no_winner])).enumerate().map(
        |(row, ((role, name), &chance))| Bar {
            label: Spans::of(role, &name),
            role,
            share: chance,
            figure: figure(row, chance),
        },
    );
    write_bars(out, &bars.collect::<Vec<_>>(), layout);
}

/// Why there is no figure for the expected throws.
fn endless(estimate: &Estimate) -> String {
    match estimate.simulation() {
        None => "A game can go on for ever, so there is no expected length.".into(),
        Some(simulation) => format!(
            "{} cut off, unable to end within {} throws; those count as no winner.",
            format_args!(
                "{} {}",
                games(simulation.cut_off),
                if simulation.cut_off == 1 { "was" } else { "were" }
            ),
            grouped(MAX_THROWS as u64)
        ),
    }
}

fn percent(share: f64, decimals: usize) -> String {
    // The absolute value turns a rounding error of -0.0 into 0.
    format!("{:.decimals$}%", 100.0 * share.abs())
}

fn games(count: u64) -> String {
    format!("{} game{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `1,000,000`.
fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
