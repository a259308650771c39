//! The reply to `odds`: each player's chance, as bars.

use thousands::Separable;

use crate::gameplay::State;
use crate::odds::{Estimate, MAX_THROWS};
use crate::render::charts::{Bar, percent, write_bars};
use crate::render::{Canvas, Role, Spans, Viewport};

/// The reply to `odds`.
pub(crate) fn write_odds(out: &mut impl Canvas, state: &State, estimate: &Estimate, viewport: Viewport) {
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
    write_chances(out, seats, estimate, Detail::Short, viewport);
    out.text(&match odds.throws {
        Some(throws) => format!("\nThrows still expected: {throws:.1}"),
        None => format!("\n{}", why_no_length(estimate)),
    });
}

/// A bar for each seat, one for no winner, and one for the games that were cut off if any were.
pub(crate) fn write_chances(
    out: &mut impl Canvas,
    seats: impl Iterator<Item = (u8, String)>,
    estimate: &Estimate,
    detail: Detail,
    viewport: Viewport,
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
    write_bars(out, &bars.collect::<Vec<_>>(), viewport);
}

#[derive(Clone, Copy)]
pub(crate) enum Detail {
    Short,
    /// With all the digits that are known, or with their interval.
    Full,
}

pub(crate) fn why_no_length(estimate: &Estimate) -> String {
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

pub(crate) fn games(count: u64) -> String {
    format!("{} game{}", count.separate_with_commas(), if count == 1 { "" } else { "s" })
}
