//! The reply to `odds`: each player's chance, as bars.

use super::messages::{game, rules};
use super::{Decimal, Grouped, Percent};
use crate::gameplay::State;
use crate::odds::{Estimate, MAX_THROWS};
use crate::render::bars::{Bar, write_bars};
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::text::Language;

pub(crate) fn write_odds(
    out: &mut dyn Canvas,
    state: &State,
    estimate: &Estimate,
    viewport: Viewport,
    language: Language,
) {
    match estimate.simulation() {
        None => language.write(out, &game::ExactChances),
        Some(simulation) => {
            let margin = &Decimal((100.0 * simulation.margin()).max(0.1), 1);
            language.write(out, &game::SimulatedChances { games: &Grouped(simulation.games), margin });
        }
    }
    let seats = state.players().map(|player| (player.id().colour(), player.name().to_owned()));
    write_chances(out, seats, estimate, Detail::Short, viewport, language);
    out.text("\n");
    let odds = estimate.odds();
    match odds.throws.zip(odds.questions) {
        Some((_, rounds)) if state.board().is_together() => {
            language.write(out, &rules::RoundsExpected { rounds: &Decimal(rounds, 1) });
        }
        Some((throws, _)) => language.write(out, &game::ThrowsExpected { throws: &Decimal(throws, 1) }),
        None => out.text(&why_no_length(estimate, language)),
    }
}

/// A bar for each seat, one for no winner, and one for the games that were cut off if any were.
pub(crate) fn write_chances(
    out: &mut dyn Canvas,
    seats: impl Iterator<Item = (u8, String)>,
    estimate: &Estimate,
    detail: Detail,
    viewport: Viewport,
    language: Language,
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
    let others =
        [language.text(&game::NoWinner), language.text(&game::CutOff)].map(|label| (Role::Faint, label));
    let percent = |share, decimals| language.text(&Percent(share, decimals));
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

pub(crate) fn why_no_length(estimate: &Estimate, language: Language) -> String {
    match estimate.simulation() {
        None => language.text(&game::Endless),
        Some(simulation) => language.text(&game::GamesCutOff {
            games: &Grouped(simulation.cut_off),
            throws: &Grouped(MAX_THROWS as u64),
        }),
    }
}

pub(crate) fn games(count: u64) -> String {
    format!("{} game{}", Language::English.text(&Grouped(count)), if count == 1 { "" } else { "s" })
}
