//! The move that lost a game, and a better one.

use crate::gameplay::State;
use crate::grid::{Field, Lesson, Outlook};
use crate::render::Canvas;
use crate::text::Language;
use crate::words::messages::grid;
use crate::words::natural::Called;

pub(crate) fn write_lesson(out: &mut dyn Canvas, state: &State, lesson: &Lesson, language: Language) {
    let Some(loser) = state.player_with(lesson.before.turn()) else { return };
    let player = &Called(loser.id(), state);
    let named = |field: Field| {
        let number = &lesson.before.number_of(field);
        language.spans(&grid::MoveNamed { gravity: &lesson.before.rules().gravity, number })
    };
    let played = &named(lesson.played);
    match lesson.prospect.outlook {
        Outlook::Win | Outlook::Draw => language.write(out, &grid::MoveLost { player, played }),
        Outlook::Loss => language.write(out, &grid::MoveHastened { player, played }),
    }
    out.text(" ");
    let outlook = &lesson.prospect.outlook.word();
    language.write(out, &grid::BetterMove { better: &named(lesson.better), outlook });
}

/// The position, with `?` on the move that was played and `!` on the better one, as in chess.
pub(crate) fn write_lesson_grid(out: &mut dyn Canvas, lesson: &Lesson, viewport: crate::render::Viewport) {
    use super::picture::{Face, write_faces};
    use crate::goose::Meaning;
    use crate::render::Role;

    let grid = lesson.before;
    write_faces(out, grid, viewport, &|field| {
        let face = Face::of(grid, field, viewport);
        let (meaning, comment) = match field {
            _ if field == lesson.played => (Meaning::Setback, "?"),
            _ if field == lesson.better => (Meaning::Lucky, "!"),
            _ => return face,
        };
        if grid.rules().gravity {
            Face { role: Role::Cell(meaning), sign: comment.into(), ..face }
        } else {
            Face { role: Role::Cell(meaning), sides: [" ", comment], ..face }
        }
    });
}
