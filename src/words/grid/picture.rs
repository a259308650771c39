//! A grid as text.

use std::borrow::Cow;

use crate::grid::{Emphasis, Field, Grid, TIC_TAC_TOE};
use crate::render::{Canvas, Role, Viewport};

/// What a field shows, between two characters that may make it stand out.
pub(super) struct Face {
    pub(super) role: Role,
    pub(super) sign: Cow<'static, str>,
    pub(super) sides: [&'static str; 2],
}

const PLAIN_SIDES: [&str; 2] = [" ", " "];

impl Face {
    pub(super) fn of(grid: Grid, field: Field, viewport: Viewport) -> Self {
        let Some(mark) = grid.mark_on(field) else {
            let sign = if grid.rules().gravity {
                viewport.glyph("·", ".").into()
            } else {
                field.to_string().into()
            };
            return Self { role: Role::Faint, sign, sides: PLAIN_SIDES };
        };
        let plain = Self { role: Role::Mark(mark), sign: mark.letter().into(), sides: PLAIN_SIDES };
        match grid.emphasis(field) {
            Emphasis::Line => Self { role: Role::WinningMark(mark), sides: ["[", "]"], ..plain },
            Emphasis::Vanishing => {
                Self { sign: mark.letter().to_lowercase().into(), sides: ["(", ")"], ..plain }
            }
            // Scripts compare the picture of tic-tac-toe byte for byte.
            Emphasis::LastMove if *grid.rules() != TIC_TAC_TOE => Self { sides: [">", "<"], ..plain },
            Emphasis::LastMove | Emphasis::Plain => plain,
        }
    }

    fn write(&self, out: &mut dyn Canvas, with_right_side: bool) {
        let [left, right] = self.sides;
        let role_of = |side| if side == " " { Role::Plain } else { self.role };
        out.put(role_of(left), left);
        out.put(self.role, &self.sign);
        if with_right_side {
            out.put(role_of(right), right);
        }
    }
}

pub(crate) fn write_grid(out: &mut dyn Canvas, grid: Grid, viewport: Viewport) {
    write_faces(out, grid, viewport, &|field| Face::of(grid, field, viewport));
}

pub(super) fn write_faces(
    out: &mut dyn Canvas,
    grid: Grid,
    viewport: Viewport,
    face_of: &dyn Fn(Field) -> Face,
) {
    let faces: Vec<Face> = grid.fields().map(face_of).collect();
    let rows: Vec<&[Face]> = faces.chunks(grid.columns().into()).collect();
    if grid.rules().gravity { write_frame(out, &rows, viewport) } else { write_lattice(out, &rows, viewport) }
}

/// Fields with lines between them.
fn write_lattice(out: &mut dyn Canvas, rows: &[&[Face]], viewport: Viewport) {
    for (index, row) in rows.iter().enumerate() {
        if index > 0 {
            out.text("\n");
            out.put(
                Role::Faint,
                &vec![viewport.glyph("───", "---"); row.len()].join(viewport.glyph("┼", "+")),
            );
            out.text("\n");
        }
        for (column, face) in (1..).zip(*row) {
            let ends_row = column == row.len();
            face.write(out, !ends_row || face.sides[1] != " ");
            if !ends_row {
                out.put(Role::Faint, viewport.glyph("│", "|"));
            }
        }
    }
}

/// Columns that are open at the top, with their numbers under them.
fn write_frame(out: &mut dyn Canvas, rows: &[&[Face]], viewport: Viewport) {
    let columns = rows[0].len();
    let has_room = 3 * columns + 2 <= viewport.width;
    let field_width = if has_room { 3 } else { 2 };
    let wall = viewport.glyph("│", "|");
    for row in rows {
        out.put(Role::Faint, wall);
        row.iter().for_each(|face| face.write(out, has_room));
        out.put(Role::Faint, wall);
        out.text("\n");
    }
    let floor = viewport.glyph("─", "-").repeat(field_width * columns);
    out.put(Role::Faint, &[viewport.glyph("└", "+"), &floor, viewport.glyph("┘", "+")].concat());
    out.text("\n");
    for number in 1..=columns {
        out.text(if number == 1 || has_room { "  " } else { " " });
        out.number(Role::Strong, number as u16);
    }
}
