//! The large grid of tic-tac-toe.

use super::lettering::Lettering;
use super::{Backdrop, Scene, Surface};
use crate::goose::Meaning;
use crate::render::{Role, Spans};
use crate::tictactoe::{Field, Grid, Mark};

const MOST_FIELD_ROWS: usize = 14;
/// A field of fewer rows has a letter, and not a drawing.
const LEAST_DRAWN_ROWS: usize = 4;

/// How the grid lies in its room.
pub(super) struct GridPlan {
    pub(super) field_rows: usize,
}

impl GridPlan {
    pub(super) fn new((width, height): (usize, usize)) -> Self {
        let rows = (height.saturating_sub(2) / 3).min(width.saturating_sub(11) / 6);
        Self { field_rows: rows.clamp(1, MOST_FIELD_ROWS) }
    }

    fn field(&self) -> (usize, usize) {
        (2 * self.field_rows + 3, self.field_rows)
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (3 * self.field().0 + 2, 3 * self.field().1 + 2)
    }

    pub(super) fn draw(&self, surface: &mut Surface, scene: &Scene, grid: Grid) {
        let (width, height) = self.field();
        for (place, field) in Field::all().enumerate() {
            let (x, y) = (place % 3 * (width + 1), place / 3 * (height + 1));
            let mut tile = surface.part(width, height);
            draw_field(&mut tile, scene, grid, field);
            surface.paste(x, y, &tile);
            (y..y + height).for_each(|y| _ = surface.put(x + width, y, Role::Faint, surface.glyph("┃", "|")));
            let rule = surface.glyph("━", "-").repeat(width) + surface.glyph("╋", "+");
            surface.put(x, y + height, Role::Faint, &rule);
        }
    }
}

fn draw_field(tile: &mut Surface, scene: &Scene, grid: Grid, field: Field) {
    let mark = if scene.unshown_fields.contains(&field) { None } else { grid.mark_on(field) };
    let has_won = grid.is_in_winning_line(field) && scene.unshown_fields.is_empty();
    let is_last = scene.last_field() == Some(field);
    let meaning = if has_won { Meaning::Goal } else { Meaning::Plain };
    let backdrop = if is_last && !has_won { Backdrop::Reached } else { Backdrop::of(meaning) };
    tile.fill((0, 0), (tile.width, tile.height), backdrop);
    let pointer = if is_last { tile.glyph("▸", ">") } else { "" };
    let letter = mark.map(|mark| if has_won { format!("[{}]", mark.letter()) } else { mark.letter().into() });
    let label = format!("{pointer}{}", letter.unwrap_or_else(|| field.to_string()));
    if tile.height < LEAST_DRAWN_ROWS {
        return tile.put_centred(tile.height / 2, &Spans::of(mark.map_or(Role::Plain, Role::Mark), &label));
    }
    tile.put(0, 0, Role::Strong, &label);
    match (mark, Lettering::fitted(&field.to_string(), tile.width, (tile.height / 2).max(3))) {
        (Some(mark), _) => draw_mark(tile, mark),
        (None, Some(digit)) => digit.draw(tile, (tile.height - digit.height()).div_ceil(2), |_| Role::Faint),
        (None, None) => {}
    }
}

fn draw_mark(tile: &mut Surface, mark: Mark) {
    let (across, down) = (tile.width, 2 * tile.height);
    let radius = tile.height as f64 * 0.72;
    let stroke = (radius * 0.36).max(1.3);
    tile.put_dots((0, 0), (across, down), Role::Mark(mark), |x, y| {
        let (x, y) =
            ((x as f64 + 0.5 - across as f64 / 2.0).abs(), (y as f64 + 0.5 - down as f64 / 2.0).abs());
        match mark {
            Mark::X => (x - y).abs() < stroke * 0.7 && x.max(y) <= radius,
            Mark::O => (radius + 0.3 - stroke..=radius + 0.3).contains(&x.hypot(y)),
        }
    });
}
