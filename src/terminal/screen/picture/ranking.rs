//! The table at the end of a game: each player's place, square, right answers and wins.

use super::players::{SHORTEST_NAME, draw_bar, stars};
use super::surface::line_width;
use super::token::Token;
use super::wrap::shortened;
use super::{Scene, Surface};
use crate::gameplay::Player;
use crate::render::{Role, Spans};
use crate::words::messages::{guided, screen};

const NAME_COLUMN: usize = 2;
/// Before a name is cut to less than this, the other columns are written in short.
const DECENT_NAME: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wording {
    Full,
    Short,
}

/// Of a crowd, it shows the first.
pub(super) fn draw_ranking(surface: &mut Surface, scene: &Scene) {
    let mut standings = scene.state.ranking();
    if standings.len() > surface.height {
        let shown = surface.height.saturating_sub(1);
        let more = surface.language.text(&screen::MorePlayers { count: &(standings.len() - shown) });
        surface.put(0, shown, Role::Faint, &more);
        standings.truncate(shown);
    }
    if standings.is_empty() {
        return;
    }
    let table = |wording| -> Vec<_> {
        standings.iter().map(|&standing| cells(surface, scene, standing, wording)).collect()
    };
    let mut rows = table(Wording::Full);
    let widths = column_widths(&rows);
    if room_for_name(&widths, surface.width) < widths[NAME_COLUMN].min(DECENT_NAME) {
        rows = table(Wording::Short);
    }
    let mut widths = column_widths(&rows);
    widths[NAME_COLUMN] = widths[NAME_COLUMN].min(room_for_name(&widths, surface.width).max(SHORTEST_NAME));

    for (y, (row, (_, player))) in rows.iter().zip(standings).enumerate() {
        let mut x = 0;
        for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            surface.put_line(x, y, &shortened(cell, width, surface.viewport()));
            x += width + gap_after(column);
        }
        draw_bar(surface, (x, y), scene, player.seat());
    }
}

fn cells(
    surface: &Surface,
    scene: &Scene,
    (place, player): (usize, Player<'_>),
    wording: Wording,
) -> Vec<Spans> {
    let square = scene.players[player.seat()].square;
    let wins = player.wins();
    let tally = player.tally();
    let language = surface.language;
    let place_role = if place == 1 { Role::Victory } else { Role::Strong };
    let mut cells = vec![
        Spans::of(place_role, &language.text(&guided::Place { place: &place })),
        Token::of(scene, player.seat()).label(),
        language.spans(player.id()),
        match wording {
            Wording::Full => language.spans(&screen::OnSquare { square: &square }),
            Wording::Short => language.spans(&square),
        },
    ];
    if !scene.state.board().questions().is_empty() {
        let asked = tally.answers();
        cells.push(match wording {
            Wording::Full => language.spans(&tally),
            Wording::Short => {
                Spans::of(Role::Plain, &format!("{}{}/{asked}", surface.glyph("✓ ", ""), tally.right))
            }
        });
    }
    let score = match wording {
        Wording::Full => language.text(&screen::Wins { count: &wins }),
        Wording::Short => stars(surface, wins),
    };
    cells.push(Spans::of(if wins > 0 { Role::Victory } else { Role::Faint }, &score));
    cells
}

fn column_widths(rows: &[Vec<Spans>]) -> Vec<usize> {
    let widest = |column: usize| rows.iter().map(|row| line_width(&row[column])).max().unwrap_or(0);
    (0..rows[0].len()).map(widest).collect()
}

fn gap_after(column: usize) -> usize {
    if column < NAME_COLUMN { 1 } else { 2 }
}

fn room_for_name(widths: &[usize], table_width: usize) -> usize {
    let gaps: usize = (0..widths.len() - 1).map(gap_after).sum();
    let others = widths.iter().sum::<usize>() - widths[NAME_COLUMN];
    table_width.saturating_sub(others + gaps)
}
