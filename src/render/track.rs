//! Lays squares out as a walled track that the eye can follow: a spiral, or a snake where that would be tall.

use super::canvas::Spans;
use super::{Canvas, Layout, Role};

/// What is written on one square, line by line. No line may be wider than the track's tiles.
pub(super) type Tile = Vec<Spans>;

pub(super) struct Track {
    tile_width: usize,
    columns: usize,
    /// The square in each slot of the grid, row by row.
    slots: Vec<Option<usize>>,
}

/// A slot's row and column. They are signed so that the ring around the grid can be asked about too.
type Slot = (isize, isize);

impl Track {
    /// A track for `squares` tiles at least `narrowest` wide, as square as the layout's width allows.
    pub(super) fn new(squares: usize, narrowest: usize, layout: Layout) -> Self {
        const COMFORTABLE_TILE: usize = 9;
        const COMFORTABLE_PICTURE: usize = 80;
        let square_side = (squares as f64).sqrt().ceil() as usize;
        let columns = (layout.width.saturating_sub(1) / (narrowest + 1)).clamp(1, square_side);
        let room = (layout.width.min(COMFORTABLE_PICTURE).saturating_sub(1) / columns).saturating_sub(1);
        let rows = squares.div_ceil(columns);
        let mut track = Self {
            tile_width: room.min(COMFORTABLE_TILE).max(narrowest),
            columns,
            slots: vec![None; rows * columns],
        };
        // A tall spiral runs in long columns, which are hard to follow on a screen that scrolls.
        if rows > columns + 2 {
            track.lay_snake(squares)
        } else {
            track.lay_spiral(squares)
        }
        track
    }

    pub(super) fn tile_width(&self) -> usize {
        self.tile_width
    }

    pub(super) fn rows(&self) -> usize {
        self.slots.len() / self.columns
    }

    fn lay_snake(&mut self, squares: usize) {
        for square in 0..squares {
            let (row, along) = (square / self.columns, square % self.columns);
            let column = if row.is_multiple_of(2) { along } else { self.columns - 1 - along };
            self.slots[row * self.columns + column] = Some(square);
        }
    }

    fn lay_spiral(&mut self, squares: usize) {
        let (mut at, mut heading): (Slot, Slot) = ((0, -1), (0, 1));
        for square in 0..squares {
            let ahead = |(down, right): Slot| (at.0 + down, at.1 + right);
            if self.index(ahead(heading)).is_none_or(|index| self.slots[index].is_some()) {
                heading = (heading.1, -heading.0);
            }
            at = ahead(heading);
            if let Some(index) = self.index(at) {
                self.slots[index] = Some(square);
            }
        }
    }

    fn index(&self, (row, column): Slot) -> Option<usize> {
        let (row, column) = (usize::try_from(row).ok()?, usize::try_from(column).ok()?);
        (row < self.rows() && column < self.columns).then(|| row * self.columns + column)
    }

    fn square(&self, slot: Slot) -> Option<usize> {
        self.slots[self.index(slot)?]
    }

    /// What lies between a slot and its neighbour to the right or below.
    fn between(&self, first: Slot, second: Slot) -> Border {
        match (self.square(first), self.square(second)) {
            (None, None) => Border::Nothing,
            (Some(first), Some(second)) if first + 1 == second => Border::Onwards,
            (Some(first), Some(second)) if second + 1 == first => Border::Backwards,
            _ => Border::Wall,
        }
    }

    /// Writes the picture, without a last newline. `tiles` has one for each square.
    pub(super) fn write(&self, out: &mut impl Canvas, tiles: &[Tile], layout: Layout) {
        for row in 0..self.rows() as isize {
            self.write_wall_above(out, row, layout);
            let in_row = (0..self.columns as isize).filter_map(|column| self.square((row, column)));
            for line in 0..in_row.map(|square| tiles[square].len()).max().unwrap_or(1) {
                out.text("\n");
                self.write_line(out, tiles, row, line, layout);
            }
            out.text("\n");
        }
        self.write_wall_above(out, self.rows() as isize, layout);
    }

    fn write_line(&self, out: &mut impl Canvas, tiles: &[Tile], row: isize, line: usize, layout: Layout) {
        let last_used = (0..self.columns as isize).rfind(|&column| self.square((row, column)).is_some());
        let end = last_used.map_or(0, |column| column + 1);
        for column in 0..=end {
            let border = match self.between((row, column - 1), (row, column)) {
                Border::Wall => layout.glyph("│", "|"),
                Border::Onwards if line == 0 => layout.glyph("→", ">"),
                Border::Backwards if line == 0 => layout.glyph("←", "<"),
                Border::Onwards | Border::Backwards | Border::Nothing => " ",
            };
            out.put(Role::Faint, border);
            if column < end {
                let empty = Spans::default();
                let content =
                    self.square((row, column)).and_then(|square| tiles[square].get(line)).unwrap_or(&empty);
                let spare = self.tile_width.saturating_sub(content.width());
                out.text(&" ".repeat(spare / 2));
                content.write(out);
                out.text(&" ".repeat(spare - spare / 2));
            }
        }
    }

    fn write_wall_above(&self, out: &mut impl Canvas, row: isize, layout: Layout) {
        let width = self.tile_width;
        let mut wall = String::new();
        for column in 0..=self.columns as isize {
            wall += self.corner((row, column), layout);
            wall += &match self.between((row - 1, column), (row, column)) {
                Border::Wall => layout.glyph("─", "-").repeat(width),
                Border::Onwards => format!("{:^width$}", layout.glyph("↓", "v")),
                Border::Backwards => format!("{:^width$}", layout.glyph("↑", "^")),
                Border::Nothing => " ".repeat(width),
            };
        }
        out.put(Role::Faint, wall.trim_end());
    }

    /// Where walls meet at the top left of a slot.
    fn corner(&self, (row, column): Slot, layout: Layout) -> &'static str {
        const JOINTS: [&str; 16] =
            [" ", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"];
        let wall = |first, second| usize::from(self.between(first, second) == Border::Wall);
        let (above_left, above, left, here) =
            ((row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column));
        let arms = wall(above_left, above)
            | wall(left, here) << 1
            | wall(above_left, left) << 2
            | wall(above, here) << 3;
        match JOINTS[arms] {
            joint if !layout.ascii || joint == " " => joint,
            "│" => "|",
            "─" => "-",
            _ => "+",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Border {
    Nothing,
    Wall,
    /// The track runs through it, rightwards or downwards.
    Onwards,
    Backwards,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_is_laid_once_and_next_to_the_one_before() {
        for width in [0, 20, 40, 80, 200] {
            for squares in (3..140).chain([1001]) {
                let track = Track::new(squares, 8, Layout { width, ascii: false });
                let place = |square| track.slots.iter().position(|&slot| slot == Some(square)).unwrap();
                for square in 1..squares {
                    let (from, to) = (place(square - 1), place(square));
                    let rows = (from / track.columns).abs_diff(to / track.columns);
                    let columns = (from % track.columns).abs_diff(to % track.columns);
                    assert_eq!(rows + columns, 1, "{squares} squares in {width} columns, at {square}");
                }
            }
        }
    }
}
