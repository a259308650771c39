//! The large grid of tic-tac-toe.

use super::lettering::Lettering;
use super::region::Region;
use super::{Backdrop, Surface};
use crate::goose::Meaning;
use crate::grid::{Field, Grid, GridRules, Mark};
use crate::render::{Role, Spans};

const MOST_FIELD_ROWS: usize = 14;
/// A field of fewer rows has a letter, and not a drawing.
const LEAST_DRAWN_ROWS: usize = 4;

pub(super) struct GridShown {
    pub(super) grid: Grid,
    pub(super) last: Option<Field>,
}

/// How the grid lies in its room.
pub(super) struct GridPlan {
    pub(super) field_rows: usize,
}

impl GridPlan {
    pub(super) fn new(_: &GridRules, (width, height): (usize, usize)) -> Self {
        let rows = (height.saturating_sub(2) / 3).min(width.saturating_sub(11) / 6);
        Self { field_rows: rows.clamp(1, MOST_FIELD_ROWS) }
    }

    fn field(&self) -> (usize, usize) {
        (2 * self.field_rows + 3, self.field_rows)
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (3 * self.field().0 + 2, 3 * self.field().1 + 2)
    }

    pub(super) fn draw(&self, surface: &mut Surface, shown: &GridShown) {
        let (width, height) = self.field();
        for (place, field) in Field::all().enumerate() {
            let tile = Region { x: place % 3 * (width + 1), y: place / 3 * (height + 1), width, height };
            tile.draw(surface, |part| draw_field(part, shown, field));
            // The lines after the last column and under the last row fall outside the surface.
            for y in tile.y..tile.bottom() {
                surface.put(tile.right(), y, Role::Faint, surface.glyph("┃", "|"));
            }
            let rule = surface.glyph("━", "-").repeat(width) + surface.glyph("╋", "+");
            surface.put(tile.x, tile.bottom(), Role::Faint, &rule);
        }
    }
}

fn draw_field(tile: &mut Surface, shown: &GridShown, field: Field) {
    let mark = shown.grid.mark_on(field);
    let has_won = shown.grid.is_in_winning_line(field);
    let is_last = shown.last == Some(field);
    let meaning = if has_won { Meaning::Goal } else { Meaning::Plain };
    let backdrop = if is_last && !has_won { Backdrop::Reached } else { Backdrop::of(meaning) };
    tile.fill((0, 0), (tile.width, tile.height), backdrop);
    let pointer = if is_last { tile.glyph("▸", ">") } else { "" };
    let label = match mark {
        Some(mark) if has_won => format!("{pointer}[{}]", mark.letter()),
        Some(mark) => format!("{pointer}{}", mark.letter()),
        None => format!("{pointer}{field}"),
    };
    if tile.height < LEAST_DRAWN_ROWS {
        return tile.put_centred(tile.height / 2, &Spans::of(mark.map_or(Role::Plain, Role::Mark), &label));
    }
    tile.put(0, 0, Role::Strong, &label);
    if let Some(mark) = mark {
        draw_mark(tile, mark);
    } else if let Some(digit) = Lettering::fitted(&field.to_string(), tile.width, (tile.height / 2).max(3)) {
        digit.draw(tile, (tile.height - digit.height()).div_ceil(2), |_| Role::Faint);
    }
}

fn draw_mark(tile: &mut Surface, mark: Mark) {
    let dots = (tile.width, 2 * tile.height);
    let radius = tile.height as f64 * 0.72;
    let stroke = (radius * 0.36).max(1.3);
    let from_middle = |dot: usize, all: usize| (dot as f64 + 0.5 - all as f64 / 2.0).abs();
    tile.put_dots((0, 0), dots, Role::Mark(mark), |across, down| {
        let x = from_middle(across, dots.0);
        let y = from_middle(down, dots.1);
        match mark {
            Mark::X => (x - y).abs() < stroke * 0.7 && x.max(y) <= radius,
            Mark::O => (radius + 0.3 - stroke..=radius + 0.3).contains(&x.hypot(y)),
        }
    });
}
