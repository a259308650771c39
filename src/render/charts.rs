//! The histogram of game lengths, and the heat map.

use crate::goose::Board;
use crate::odds::Simulation;
use crate::render::bars::{Bar, write_bars};
use crate::render::track::{Tile, WalledTrack};
use crate::render::{Canvas, Role, Viewport};
use crate::render::{Spans, flow};

pub(crate) fn write_lengths(out: &mut dyn Canvas, simulation: &Simulation, viewport: Viewport) {
    const ROWS: usize = 10;
    let lengths = &simulation.lengths;
    let Some(shortest) = lengths.iter().position(|&games| games > 0) else { return };
    let shown = |length: Option<usize>| length.map_or("unknown".into(), |length| length.to_string());
    out.text("\n\n");
    out.put(Role::Strong, "Throws in a game");
    out.text(&format!(
        ": median {}, 95th percentile {}, longest {}",
        shown(simulation.percentile(0.5)),
        shown(simulation.percentile(0.95)),
        shown((simulation.cut_off == 0).then_some(lengths.len() - 1))
    ));

    // The last hundredth of the games has a long thin tail, which shares one row.
    let end = simulation.percentile(0.99).map_or(lengths.len(), |length| length + 1);
    let step = (end - shortest).div_ceil(ROWS);
    let mut rows: Vec<(String, u64)> = Vec::new();
    for (index, games) in lengths[shortest..].chunks(step).enumerate() {
        let first = shortest + index * step;
        let games = games.iter().sum::<u64>();
        match rows.last_mut() {
            Some((_, tail)) if first >= end + step => *tail += games,
            _ if first >= end => rows.push((format!("{first}+"), games)),
            _ => rows.push((range_label(first, step), games)),
        }
    }
    let rows = rows.into_iter().map(|(label, games)| (label, games as f64)).collect();
    write_histogram(out, rows, simulation.games as f64, viewport);
}

/// The label of a row that holds `step` lengths.
pub(crate) fn range_label(first: usize, step: usize) -> String {
    if step == 1 { first.to_string() } else { format!("{first}-{}", first + step - 1) }
}

/// The longest bar is that of the largest row, and each figure is a row's part of the `whole`.
pub(crate) fn write_histogram(
    out: &mut dyn Canvas,
    rows: Vec<(String, f64)>,
    whole: f64,
    viewport: Viewport,
) {
    let most = rows.iter().map(|&(_, amount)| amount).fold(0.0, f64::max);
    let bar = |(label, amount): (String, f64)| Bar {
        label: Spans::of(Role::Plain, &label),
        role: Role::Keyword,
        share: amount / most,
        figure: percent(amount / whole, 1),
    };
    write_bars(out, &rows.into_iter().map(bar).collect::<Vec<_>>(), viewport);
}

/// The track, with each square's share of the landings as a figure and as a shade.
pub(crate) fn write_heat_map(
    out: &mut dyn Canvas,
    board: &Board,
    simulation: &Simulation,
    viewport: Viewport,
) {
    const TILE: usize = 6;
    let landings = &simulation.landings;
    let total = landings.iter().sum::<u64>().max(1) as f64;
    let usual = total / landings.iter().filter(|&&count| count > 0).count().max(1) as f64;
    let shades =
        [("░", "."), ("▒", ":"), ("▓", "*"), ("█", "#")].map(|(fancy, plain)| viewport.glyph(fancy, plain));
    let heat = |count: u64| [0.6, 1.0, 1.5].iter().filter(|&&step| count as f64 >= step * usual).count();

    let track = WalledTrack::new(landings.len(), TILE, viewport);
    let tile = |(square, &count): (_, &u64)| -> Tile {
        let number = Spans::of(Role::Cell(board.look(square).meaning), &format!("{square}"));
        if count == 0 {
            return vec![number];
        }
        let figure = format!("{}{:.1}", shades[heat(count)], 100.0 * count as f64 / total);
        let spare = track.tile_width().saturating_sub(figure.chars().count() + 2).min(1);
        vec![
            number,
            Spans::of(
                Role::Heat(heat(count) as u8),
                &format!("{}{figure}", shades[heat(count)].repeat(spare)),
            ),
        ]
    };
    out.text("\n\n");
    out.put(Role::Strong, "Where players land");
    out.text(", in percent of all moves\n");
    track.write(out, &board.squares().zip(landings).map(tile).collect::<Vec<_>>(), viewport);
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
