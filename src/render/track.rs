//! Lays squares out as a walled track that the eye can follow: a spiral, or rows where that would be tall.

use super::canvas::Spans;
use super::geometry::{Slot, TrackGrid};
use super::{Canvas, Role, Viewport};

/// What is written on one square, line by line. No line may be wider than the track's tiles.
pub(crate) type Tile = Vec<Spans>;

pub(crate) struct WalledTrack {
    tile_width: usize,
    grid: TrackGrid,
}

impl WalledTrack {
    /// A track for `squares` tiles at least `narrowest` wide, as square as the layout's width allows.
    pub(crate) fn new(squares: usize, narrowest: usize, viewport: Viewport) -> Self {
        const COMFORTABLE_TILE: usize = 9;
        const COMFORTABLE_PICTURE: usize = 80;
        let square_side = (squares as f64).sqrt().ceil() as usize;
        let columns = (viewport.width.saturating_sub(1) / (narrowest + 1)).clamp(1, square_side);
        let room = (viewport.width.min(COMFORTABLE_PICTURE).saturating_sub(1) / columns).saturating_sub(1);
        // A tall spiral runs in long columns, which are hard to follow on a screen that scrolls.
        let lay = if squares.div_ceil(columns) > columns + 2 {
            TrackGrid::rows_from_top
        } else {
            TrackGrid::spiral
        };
        Self { tile_width: room.min(COMFORTABLE_TILE).max(narrowest), grid: lay(squares, columns) }
    }

    pub(crate) fn tile_width(&self) -> usize {
        self.tile_width
    }

    pub(crate) fn rows(&self) -> usize {
        self.grid.rows()
    }

    /// Writes the picture, without a last newline. `tiles` has one for each square.
    pub(crate) fn write(&self, out: &mut dyn Canvas, tiles: &[Tile], viewport: Viewport) {
        for row in 0..self.rows() as isize {
            self.write_wall_above(out, row, viewport);
            let in_row =
                (0..self.grid.columns() as isize).filter_map(|column| self.grid.square_in((row, column)));
            for line in 0..in_row.map(|square| tiles[square].len()).max().unwrap_or(1) {
                out.text("\n");
                self.write_line(out, tiles, row, line, viewport);
            }
            out.text("\n");
        }
        self.write_wall_above(out, self.rows() as isize, viewport);
    }

    fn write_line(&self, out: &mut dyn Canvas, tiles: &[Tile], row: isize, line: usize, viewport: Viewport) {
        let last_used =
            (0..self.grid.columns() as isize).rfind(|&column| self.grid.square_in((row, column)).is_some());
        let end = last_used.map_or(0, |column| column + 1);
        for column in 0..=end {
            let border = match self.grid.between((row, column - 1), (row, column)) {
                Border::Wall => viewport.glyph("│", "|"),
                Border::Onwards if line == 0 => viewport.glyph("→", ">"),
                Border::Backwards if line == 0 => viewport.glyph("←", "<"),
                Border::Onwards | Border::Backwards | Border::Nothing => " ",
            };
            out.put(Role::Faint, border);
            if column < end {
                let empty = Spans::default();
                let content = self
                    .grid
                    .square_in((row, column))
                    .and_then(|square| tiles[square].get(line))
                    .unwrap_or(&empty);
                let spare = self.tile_width.saturating_sub(content.width());
                out.text(&" ".repeat(spare / 2));
                content.write(out);
                out.text(&" ".repeat(spare - spare / 2));
            }
        }
    }

    fn write_wall_above(&self, out: &mut dyn Canvas, row: isize, viewport: Viewport) {
        let width = self.tile_width;
        let mut wall = String::new();
        for column in 0..=self.grid.columns() as isize {
            wall += self.grid.corner((row, column), viewport);
            wall += &match self.grid.between((row - 1, column), (row, column)) {
                Border::Wall => viewport.glyph("─", "-").repeat(width),
                Border::Onwards => format!("{:^width$}", viewport.glyph("↓", "v")),
                Border::Backwards => format!("{:^width$}", viewport.glyph("↑", "^")),
                Border::Nothing => " ".repeat(width),
            };
        }
        out.put(Role::Faint, wall.trim_end());
    }
}

impl TrackGrid {
    /// What lies between a slot and its neighbour to the right or below.
    pub(crate) fn between(&self, first: Slot, second: Slot) -> Border {
        match (self.square_in(first), self.square_in(second)) {
            (None, None) => Border::Nothing,
            (Some(first), Some(second)) if first + 1 == second => Border::Onwards,
            (Some(first), Some(second)) if second + 1 == first => Border::Backwards,
            _ => Border::Wall,
        }
    }

    /// Where walls meet at the top left of a slot.
    pub(crate) fn corner(&self, (row, column): Slot, viewport: Viewport) -> &'static str {
        const JOINTS: [&str; 16] =
            [" ", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"];
        let wall = |first, second| usize::from(self.between(first, second) == Border::Wall);
        let here = (row, column);
        let left = (row, column - 1);
        let above = (row - 1, column);
        let above_left = (row - 1, column - 1);
        let arms = wall(above_left, above)
            | wall(left, here) << 1
            | wall(above_left, left) << 2
            | wall(above, here) << 3;
        match JOINTS[arms] {
            joint if !viewport.ascii || joint == " " => joint,
            "│" => "|",
            "─" => "-",
            _ => "+",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Border {
    Nothing,
    Wall,
    /// The track runs through it, rightwards or downwards.
    Onwards,
    Backwards,
}
