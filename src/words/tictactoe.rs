//! Tic-tac-toe: the grid, the marks, the rules and hints.

use crate::gameplay::{PlayerId, State};
use crate::goose::Meaning;
use crate::render::{Canvas, Role, Viewport};
use crate::text::counted;
use crate::tictactoe::{Field, Grid, Mark, Prospect, Verdict};

pub(crate) fn write_grid(out: &mut impl Canvas, grid: Grid, viewport: Viewport) {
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
            out.put(Role::Faint, viewport.glyph("│", "|"));
        } else if field.number() < 9 {
            out.text("\n");
            out.put(Role::Faint, viewport.glyph("───┼───┼───", "---+---+---"));
            out.text("\n");
        }
    }
}

pub(crate) fn write_mark(out: &mut impl Canvas, mark: Mark) {
    out.put(Role::Mark(mark), mark.letter());
}

/// `Ann is X, Bob is O`.
pub(crate) fn write_marks_of(out: &mut impl Canvas, state: &State) {
    write_marks(out, Mark::BOTH.map(|mark| state.player_with(mark).map(|player| player.id())));
}

pub(crate) fn write_marks(out: &mut impl Canvas, players: [Option<&PlayerId>; 2]) {
    if players == [None, None] {
        out.text("Both seats are empty");
    }
    let marked = players.into_iter().zip(Mark::BOTH).filter_map(|(player, mark)| Some((player?, mark)));
    for (index, (player, mark)) in marked.enumerate() {
        out.text(if index > 0 { ", " } else { "" });
        out.says(player, " is ");
        write_mark(out, mark);
    }
}

pub(crate) fn write_rules(out: &mut impl Canvas) {
    out.put(Role::Strong, "Tic-tac-toe");
    out.text(
        "\nTwo players take turns to claim a free field, and X begins.\n\
         The fields are numbered 1 to 9 from the top left, row by row.\n\
         Three in a row, a column or a diagonal wins.\n\
         A full grid without that is a draw.",
    );
}

pub(crate) fn write_hint(out: &mut impl Canvas, state: &State, prospects: &[(Field, Prospect)]) {
    if let Some(player) = state.next_player() {
        out.text("For ");
        out.player(player.id());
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
