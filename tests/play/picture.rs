//! The README's picture is the real screen. `UPDATE_TRANSCRIPTS=1` draws it again.

use std::fs;

use maud::html;
use vt100::{Cell, Color};

use crate::common::{Sandbox, project_file};
use crate::emulator::Emulator;

const CELL: (usize, usize) = (9, 19);
const MARGIN: usize = 14;
const INK: &str = "#d8dee9";
const PAPER: &str = "#1b1e24";

/// A colour of the 256 beyond the first sixteen, which are all that the theme uses.
fn rgb(colour: Color) -> Option<String> {
    let Color::Idx(index) = colour else { return None };
    let levels = match index.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => [36, 6, 1].map(|place| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)]),
    };
    Some(format!("#{:02x}{:02x}{:02x}", levels[0], levels[1], levels[2]))
}

/// Each letter is given its own place, so that the picture holds in any font.
fn svg_of(screen: &vt100::Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) =
        (usize::from(columns) * CELL.0 + 2 * MARGIN, usize::from(rows) * CELL.1 + 2 * MARGIN);
    let cells_of = |row: u16| -> Vec<(usize, &Cell)> {
        let cells = (0..columns)
            .filter_map(|column| Some((MARGIN + usize::from(column) * CELL.0, screen.cell(row, column)?)));
        cells.filter(|(_, cell)| !cell.is_wide_continuation()).collect()
    };
    let rows: Vec<_> = (0..rows).map(|row| (MARGIN + usize::from(row) * CELL.1, cells_of(row))).collect();
    let width_of = |run: &[(usize, &Cell)]| {
        run.iter().map(|(_, cell)| CELL.0 << usize::from(cell.is_wide())).sum::<usize>()
    };
    let look = |cell: &Cell| (cell.fgcolor(), cell.bold(), cell.is_wide(), cell.contents().trim().is_empty());
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox=(format!("0 0 {width} {height}"))
            font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15" fill=(INK) {
            rect width=(width) height=(height) rx="8" fill=(PAPER) {}
            @for (y, cells) in &rows {
                "\n"
                @for run in cells.chunk_by(|one, next| one.1.bgcolor() == next.1.bgcolor()) {
                    @if let Some(fill) = rgb(run[0].1.bgcolor()) {
                        rect x=(run[0].0) y=(y) width=(width_of(run)) height=(CELL.1) fill=(fill) shape-rendering="crispEdges" {}
                    }
                }
                @for run in cells.chunk_by(|one, next| look(one.1) == look(next.1) && !one.1.is_wide()) {
                    @let (colour, is_bold, _, is_blank) = look(run[0].1);
                    @let places: Vec<String> = run.iter().map(|(x, _)| x.to_string()).collect();
                    @if !is_blank {
                        text x=(places.join(" ")) y=(y + 14) fill=[rgb(colour)] font-weight=[is_bold.then_some("bold")] {
                            @for (_, cell) in run { (cell.contents()) }
                        }
                    }
                }
            }
        }
    };
    picture.into_string() + "\n"
}

#[test]
fn the_picture_in_the_readme_is_the_real_screen() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::start(&sandbox, (104, 27), "play english --speed instant");
    emulator.answer("Pippo\rMinni\rQui\r\r4 2\r6 3\r5 6\r3 4\r2 4\r", "Minni on 38");
    let (picture, path) = (svg_of(emulator.screen()), project_file("docs/play.svg"));
    if std::env::var_os("UPDATE_TRANSCRIPTS").is_some() {
        fs::write(&path, &picture).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == picture, "docs/play.svg is stale");
}
