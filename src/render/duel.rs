//! Tic-tac-toe: the grid, the seats, the rules and hints.

use super::{Canvas, Layout, Role};
use crate::gameplay::{Game, State};
use crate::goose::Meaning;
use crate::text::counted;
use crate::tictactoe::{Field, Grid, Mark, Prospect, Verdict};

pub(super) fn write_grid(out: &mut impl Canvas, grid: Grid, layout: Layout) {
    for field in Field::all() {
        let ends_row = field.number().is_multiple_of(3);
        match grid.mark_on(field) {
            Some(mark) if grid.is_in_winning_line(field) => {
                out.put(Role::WinningMark(mark), &format!("[{}]", mark.letter()));
            }
            mark => {
                out.text(" ");
                match mark {
                    Some(mark) => write_mark(out, mark),
                    None => out.number(Role::Faint, field.number().into()),
                }
                out.text(if ends_row { "" } else { " " });
            }
        }
        if !ends_row {
            out.put(Role::Faint, layout.glyph("│", "|"));
        } else if field.number() < 9 {
            out.text("\n");
            out.put(Role::Faint, layout.glyph("───┼───┼───", "---+---+---"));
            out.text("\n");
        }
    }
}

pub(super) fn write_mark(out: &mut impl Canvas, mark: Mark) {
    out.put(Role::Mark(mark), mark.letter());
}

/// `Ann is X, Bob is O`.
pub(super) fn write_seats(out: &mut impl Canvas, state: &State) {
    let Game::TicTacToe(duel) = &state.game else { return };
    let seated: Vec<_> =
        Mark::BOTH.into_iter().filter_map(|mark| Some((duel.seat_of(mark)?, mark))).collect();
    if seated.is_empty() {
        out.text("Both seats are empty");
    }
    for (index, (seat, mark)) in seated.into_iter().enumerate() {
        out.text(if index > 0 { ", " } else { "" });
        out.player(&state.members()[seat]);
        out.text(" is ");
        write_mark(out, mark);
    }
}

pub(super) fn write_rules(out: &mut impl Canvas) {
    out.put(Role::Strong, "Tic-tac-toe");
    out.text(
        "\nTwo players take turns to claim a free field, and X begins.\n\
         The fields are numbered 1 to 9 from the top left, row by row.\n\
         Three in a row, a column or a diagonal wins.\n\
         A full grid without that is a draw.",
    );
}

pub(super) fn write_hint(out: &mut impl Canvas, state: &State, prospects: &[(Field, Prospect)]) {
    if let Some(seat) = state.next_seat() {
        out.text("For ");
        out.player(&state.members()[seat]);
        out.text(", with best play and counting both players' moves:");
    }
    for (field, prospect) in prospects {
        let (meaning, verdict) = match prospect.verdict {
            Verdict::Win => (Meaning::Lucky, "win"),
            Verdict::Draw => (Meaning::Plain, "draw"),
            Verdict::Loss => (Meaning::Setback, "loss"),
        };
        out.text(&format!("\n{field}: "));
        out.put(Role::Cell(meaning), verdict);
        out.text(&format!(" in {}", counted(prospect.moves.into(), "move")));
    }
}
