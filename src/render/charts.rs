//! The pictures of the reports: a histogram of lengths, and the track with a figure on each square.

use crate::goose::{Board, Square};
use crate::odds::Simulation;
use crate::odds::lengths::quantile;
use crate::render::bars::{Bar, write_bars};
use crate::render::track::{Tile, WalledTrack};
use crate::render::{Canvas, Role, Spans, Viewport, flow};

/// The columns of a figure on a square.
const FIGURE_WIDTH: usize = 6;

/// `counts` are the games that ended, by their length in the unit of the `heading`.
pub(crate) fn write_lengths(
    out: &mut dyn Canvas,
    heading: &str,
    counts: &[u64],
    simulation: &Simulation,
    viewport: Viewport,
) {
    let Some(longest) = counts.len().checked_sub(1) else { return };
    let shares = simulation.shares(counts);
    out.text("\n\n");
    out.put(Role::Strong, heading);
    out.text(&format!(
        ": median {}, 95th percentile {}, longest {}",
        or_unknown(quantile(&shares, 0.5)),
        or_unknown(quantile(&shares, 0.95)),
        or_unknown((simulation.cut_off == 0).then_some(longest))
    ));
    write_histogram(out, &shares, 10, viewport);
}

/// The `shares` of the games by their length, in up to that many `rows`, and one more for the long thin tail.
pub(crate) fn write_histogram(out: &mut dyn Canvas, shares: &[f64], rows: usize, viewport: Viewport) {
    let Some(shortest) = shares.iter().position(|&share| share > 0.0) else { return };
    let end = quantile(shares, 0.99).map_or(shares.len(), |length| length + 1);
    let step = (end - shortest).div_ceil(rows);
    let label =
        |first: usize| if step == 1 { first.to_string() } else { format!("{first}-{}", first + step - 1) };
    let sums = shares[shortest..].chunks(step).map(|range| range.iter().sum::<f64>());
    let mut rows: Vec<(String, f64)> = (shortest..end).step_by(step).map(label).zip(sums).collect();
    let tail = 1.0 - rows.iter().map(|(_, share)| share).sum::<f64>();
    if tail > 1e-9 {
        rows.push((format!("{}+", shortest + rows.len() * step), tail));
    }

    let most = rows.iter().map(|&(_, share)| share).fold(0.0, f64::max);
    let bar = |(label, share): (String, f64)| Bar {
        label: Spans::of(Role::Plain, &label),
        role: Role::Keyword,
        share: share / most,
        figure: percent(share, 1),
    };
    write_bars(out, &rows.into_iter().map(bar).collect::<Vec<_>>(), viewport);
}

/// The track, with each square's number and under it its `figure`, if it has one.
pub(crate) fn write_figures(
    out: &mut dyn Canvas,
    board: &Board,
    viewport: Viewport,
    figure: impl Fn(Square) -> Option<Spans>,
) {
    let tile = |square: Square| -> Tile {
        let number = Spans::of(Role::Cell(board.look(square).meaning), &square.to_string());
        [number].into_iter().chain(figure(square)).collect()
    };
    let tiles: Vec<Tile> = board.squares().map(tile).collect();
    WalledTrack::new(tiles.len(), FIGURE_WIDTH, viewport).write(out, &tiles, viewport);
}

/// The track, with each square's share of the `landings` as a figure and as a shade.
pub(crate) fn write_heat_map(out: &mut dyn Canvas, board: &Board, landings: &[u64], viewport: Viewport) {
    let total = landings.iter().sum::<u64>().max(1) as f64;
    let usual = total / landings.iter().filter(|&&count| count > 0).count().max(1) as f64;
    let shades =
        [("░", "."), ("▒", ":"), ("▓", "*"), ("█", "#")].map(|(fancy, plain)| viewport.glyph(fancy, plain));
    out.text("\n\n");
    out.put(Role::Strong, "Where players land");
    out.text(", in percent of all moves\n");
    write_figures(out, board, viewport, |square| {
        let count = Some(landings[square.index()] as f64).filter(|&count| count > 0.0)?;
        let heat = [0.6, 1.0, 1.5].iter().filter(|&&step| count >= step * usual).count();
        let figure = format!("{:.1}", 100.0 * count / total);
        let shade = shades[heat].repeat((FIGURE_WIDTH - figure.len()).min(2));
        Some(Spans::of(Role::Heat(heat as u8), &(shade + &figure)))
    });
    let key =
        ["seldom", "below average", "above average", "often"].into_iter().enumerate().map(|(heat, words)| {
            let mut entry = Spans::of(Role::Heat(heat as u8), shades[heat]);
            entry.text(&format!(" {words}"));
            entry
        });
    flow(out, key, viewport.width);
}

pub(crate) fn percent(share: f64, decimals: usize) -> String {
    // The absolute value turns a rounding error of -0.0 into 0.
    format!("{:.decimals$}%", 100.0 * share.abs())
}

/// A chance that is neither 0 nor 1, which is not rounded to either.
pub(crate) fn rough_percent(chance: f64) -> String {
    match chance {
        ..0.0005 => "under 0.1%".into(),
        0.9995.. => "over 99.9%".into(),
        _ => percent(chance, 1),
    }
}

pub(crate) fn or_unknown(figure: Option<impl ToString>) -> String {
    figure.map_or("unknown".into(), |figure| figure.to_string())
}
