//! The large picture of a game on a grid.

use super::lettering::Lettering;
use super::region::Region;
use super::{Backdrop, Surface};
use crate::goose::Meaning;
use crate::grid::{Emphasis, Field, Grid, GridRules, Mark};
use crate::render::{Role, Spans};

const MOST_FIELD_ROWS: usize = 14;
/// A field of fewer rows has a letter, and not a drawing.
const LEAST_DRAWN_ROWS: usize = 4;
const LEAST_DISC_ROWS: usize = 3;

/// A grid at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridShown {
    pub(super) grid: Grid,
    pub(super) last: Option<Field>,
    /// The free field that a disc of the player on turn is passing.
    pub(super) falling: Option<Field>,
    /// The free fields of a lesson's two moves.
    pub(super) better: Option<Field>,
    pub(super) played: Option<Field>,
}

impl GridShown {
    pub(super) fn of(grid: Grid) -> Self {
        Self { grid, last: grid.last_move(), falling: None, better: None, played: None }
    }

    fn face(&self, field: Field, surface: &Surface) -> Face {
        let grid = self.grid;
        let mark = grid.mark_on(field).or((self.falling == Some(field)).then(|| grid.turn()));
        let emphasis = grid.emphasis(field);
        let pointer = if self.last == Some(field) { surface.glyph("▸", ">") } else { "" };
        let number = if grid.rules().gravity { String::new() } else { field.to_string() };
        let (label, backdrop) = match (mark.map(Mark::letter), emphasis) {
            (Some(letter), Emphasis::Line) => (format!("{pointer}[{letter}]"), Backdrop::of(Meaning::Goal)),
            (Some(letter), Emphasis::Vanishing) => {
                (format!("({})", letter.to_lowercase()), plain(grid, field))
            }
            (Some(letter), _) if self.last == Some(field) => {
                (format!("{pointer}{letter}"), Backdrop::Reached)
            }
            (Some(letter), _) => (letter.into(), plain(grid, field)),
            (None, _) if self.better == Some(field) => (number + "!", Backdrop::of(Meaning::Lucky)),
            (None, _) if self.played == Some(field) => (number + "?", Backdrop::of(Meaning::Setback)),
            (None, _) => (number, plain(grid, field)),
        };
        Face { mark, emphasis, label, backdrop }
    }
}

/// Under gravity every other column is shaded, which leads the eye down from its number.
fn plain(grid: Grid, field: Field) -> Backdrop {
    let shaded = grid.rules().gravity && grid.number_of(field).is_multiple_of(2);
    Backdrop::Tile { meaning: Meaning::Plain, shaded, ruled: false }
}

/// What one field shows. Its label says all that its colours do.
struct Face {
    mark: Option<Mark>,
    emphasis: Emphasis,
    label: String,
    backdrop: Backdrop,
}

/// How the grid lies in its room.
pub(super) struct GridPlan {
    pub(super) field_rows: usize,
    columns: usize,
    rows: usize,
    gravity: bool,
}

impl GridPlan {
    pub(super) fn new(rules: &GridRules, (width, height): (usize, usize)) -> Self {
        let plan = |field_rows| Self {
            field_rows,
            columns: rules.columns.into(),
            rows: rules.rows.into(),
            gravity: rules.gravity,
        };
        let fits = |plan: &Self| plan.size().0 <= width && plan.size().1 <= height;
        // A disc has its letter in a middle row.
        let is_centred = |plan: &Self| !plan.gravity || plan.field_rows % 2 == 1;
        (1..=MOST_FIELD_ROWS).map(plan).filter(is_centred).rfind(fits).unwrap_or(plan(1))
    }

    fn field(&self) -> (usize, usize) {
        let margin = if self.gravity { 1 } else { 3 };
        (2 * self.field_rows + margin, self.field_rows)
    }

    /// Under gravity the columns' numbers stand over the fields and a floor under them. Otherwise lines part them.
    pub(super) fn size(&self) -> (usize, usize) {
        let (width, height) = self.field();
        if self.gravity {
            (self.columns * width, self.rows * height + 2)
        } else {
            (self.columns * (width + 1) - 1, self.rows * (height + 1) - 1)
        }
    }

    pub(super) fn draw(&self, surface: &mut Surface, shown: &GridShown) {
        if self.gravity { self.draw_frame(surface, shown) } else { self.draw_lattice(surface, shown) }
    }

    fn draw_lattice(&self, surface: &mut Surface, shown: &GridShown) {
        let (width, height) = self.field();
        for (place, field) in shown.grid.fields().enumerate() {
            let x = place % self.columns * (width + 1);
            let tile = Region { x, y: place / self.columns * (height + 1), width, height };
            tile.draw(surface, |part| draw_field(part, &shown.face(field, part), field));
            // The lines after the last column and under the last row fall outside the surface.
            for y in tile.y..tile.bottom() {
                surface.put(tile.right(), y, Role::Faint, surface.glyph("┃", "|"));
            }
            let rule = surface.glyph("━", "-").repeat(width) + surface.glyph("╋", "+");
            surface.put(tile.x, tile.bottom(), Role::Faint, &rule);
        }
    }

    fn draw_frame(&self, surface: &mut Surface, shown: &GridShown) {
        let (width, height) = self.field();
        for column in 0..self.columns {
            surface.put(column * width + width / 2, 0, Role::Strong, &(column + 1).to_string());
        }
        for (place, field) in shown.grid.fields().enumerate() {
            let x = place % self.columns * width;
            let tile = Region { x, y: 1 + place / self.columns * height, width, height };
            tile.draw(surface, |part| draw_slot(part, &shown.face(field, part)));
        }
        let (width, height) = self.size();
        surface.put(0, height - 1, Role::Faint, &surface.glyph("▀", "=").repeat(width));
    }
}

fn draw_field(tile: &mut Surface, face: &Face, field: Field) {
    tile.fill((0, 0), (tile.width, tile.height), face.backdrop);
    if tile.height < LEAST_DRAWN_ROWS {
        return tile.put_centred(
            tile.height / 2,
            &Spans::of(face.mark.map_or(Role::Plain, Role::Mark), &face.label),
        );
    }
    tile.put(0, 0, Role::Strong, &face.label);
    if let Some(mark) = face.mark {
        draw_mark(tile, mark, face.emphasis == Emphasis::Vanishing);
    } else if let Some(digit) = Lettering::fitted(&field.to_string(), tile.width, (tile.height / 2).max(3)) {
        digit.draw(tile, (tile.height - digit.height()).div_ceil(2), |_| Role::Faint);
    }
}

/// A mark that is fading is grey, and stands between broken lines.
fn draw_mark(tile: &mut Surface, mark: Mark, is_fading: bool) {
    let dots = (tile.width, 2 * tile.height);
    let radius = tile.height as f64 * 0.72;
    let stroke = (radius * 0.36).max(1.3);
    let role = if is_fading { Role::Faint } else { Role::Mark(mark) };
    tile.put_dots((0, 0), dots, role, |across, down| {
        let x = from_middle(across, dots.0);
        let y = from_middle(down, dots.1);
        match mark {
            Mark::X => (x - y).abs() < stroke * 0.7 && x.max(y) <= radius,
            Mark::O => (radius + 0.3 - stroke..=radius + 0.3).contains(&x.hypot(y)),
        }
    });
    if is_fading {
        for y in 1..tile.height - 1 {
            for x in [1, tile.width - 2] {
                tile.put(x, y, Role::Strong, tile.glyph("┆", ":"));
            }
        }
    }
}

/// A field under gravity. X is a full disc and O a ring.
fn draw_slot(tile: &mut Surface, face: &Face) {
    tile.fill((0, 0), (tile.width, tile.height), face.backdrop);
    let middle = tile.height / 2;
    let Some(mark) = face.mark else {
        let hole = Spans::of(Role::Faint, tile.glyph("·", "."));
        return tile.put_centred(
            middle,
            &if face.label.is_empty() { hole } else { Spans::of(Role::Strong, &face.label) },
        );
    };
    let letter = mark.letter();
    let label = match face.emphasis {
        Emphasis::Line => format!("[{letter}]"),
        _ if face.backdrop == Backdrop::Reached => {
            [tile.glyph("▸", ">"), letter, tile.glyph("◂", "<")].concat()
        }
        _ => format!(" {letter} "),
    };
    if tile.height >= LEAST_DISC_ROWS {
        let dots = (tile.width, 2 * tile.height);
        let radius = tile.height as f64 - 0.7;
        tile.put_dots((0, 0), dots, Role::Mark(mark), |across, down| {
            let distance = from_middle(across, dots.0).hypot(from_middle(down, dots.1));
            distance <= radius && (mark == Mark::X || distance > radius * 0.6)
        });
    }
    let is_full =
        if tile.height >= LEAST_DISC_ROWS { mark == Mark::X } else { face.emphasis == Emphasis::Line };
    let role = if is_full { Role::WinningMark(mark) } else { Role::Mark(mark) };
    tile.put_centred(middle, &Spans::of(role, &label));
}

fn from_middle(dot: usize, all: usize) -> f64 {
    (dot as f64 + 0.5 - all as f64 / 2.0).abs()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{FOUR, VANISHING};
    use crate::text::Language;

    fn picture(shown: &GridShown, room: (usize, usize)) -> String {
        let plan = GridPlan::new(shown.grid.rules(), room);
        let (width, height) = plan.size();
        assert!(width <= room.0 && height <= room.1);
        let mut surface = Surface::new(width, height, false, Language::English);
        plan.draw(&mut surface, shown);
        surface.text()
    }

    #[test]
    fn what_stands_out_does_so_without_colour_at_every_size() {
        for room in [(21, 8), (50, 22), (120, 48)] {
            let of = |rules, moves| picture(&GridShown::of(Grid::after_moves(rules, moves)), room);
            let open = of(&FOUR, "4455");
            assert_eq!((open.matches('X').count(), open.matches("▸O◂").count()), (2, 1), "{open}");
            assert_eq!(of(&FOUR, "4455667").matches("[X]").count(), 4);
            let vanishing = of(&VANISHING, "152368");
            assert!(vanishing.contains("(x)") && vanishing.contains("▸O"), "{vanishing}");
        }
    }

    #[test]
    fn a_falling_disc_and_the_moves_of_a_lesson_are_shown() {
        let grid = Grid::after_moves(&FOUR, "4");
        let [falling, better, played] = [1, 37, 38].map(|number| grid.field(number));
        let shown = picture(&GridShown { falling, better, played, ..GridShown::of(grid) }, (21, 8));
        let rows: Vec<&str> = shown.lines().map(str::trim_end).collect();
        assert_eq!([rows[1], rows[6]], [" O  ·  ·  ·  ·  ·  ·", " ·  !  ? ▸X◂ ·  ·  ·"]);
    }
}
