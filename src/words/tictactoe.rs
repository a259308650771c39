//! Tic-tac-toe: the grid, the marks, the rules and hints.

use super::messages::{game, rules};
use super::{List, Phrase, Styled};
use crate::gameplay::{PlayerId, State};
use crate::goose::Meaning;
use crate::render::{Canvas, Role, Viewport};
use crate::text::Language;
use crate::tictactoe::{Field, Grid, Level, Mark, Outlook, Prospect};

pub(crate) fn write_grid(out: &mut dyn Canvas, grid: Grid, viewport: Viewport) {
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

pub(crate) fn write_mark(out: &mut dyn Canvas, mark: Mark) {
    out.put(Role::Mark(mark), mark.letter());
}

/// `Ann is X, Bob is O`.
pub(crate) fn write_marks_of(out: &mut dyn Canvas, state: &State, language: Language) {
    write_marks(out, Mark::BOTH.map(|mark| state.player_with(mark).map(|player| player.id())), language);
}

pub(super) fn write_marks(out: &mut dyn Canvas, players: [Option<&PlayerId>; 2], language: Language) {
    let mut marks = Vec::new();
    for (player, mark) in players.into_iter().zip(&Mark::BOTH) {
        if let Some(player) = player {
            marks.push(game::HasMark { player, mark });
        }
    }
    if marks.is_empty() {
        language.write(out, &game::NoMarks);
    } else {
        language.write(out, &List::Commas(&marks));
    }
}

pub(crate) fn write_rules(out: &mut dyn Canvas, language: Language) {
    language.write(out, &Styled(Role::Strong, game::TitleTictactoe));
    out.text("\n");
    language.write(out, &rules::Tictactoe);
}

pub(crate) fn write_hint(
    out: &mut dyn Canvas,
    state: &State,
    prospects: &[(Field, Prospect)],
    language: Language,
) {
    if let Some(player) = state.next_player() {
        language.write(out, &game::HintFor { player: player.id() });
    }
    for (field, Prospect { outlook, moves }) in prospects {
        out.text("\n");
        language.write(out, &game::Prospect { field: &field.number(), outlook, moves });
    }
}

impl Phrase for Outlook {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let (meaning, outlook) = match self {
            Self::Win => (Meaning::Lucky, "win"),
            Self::Draw => (Meaning::Plain, "draw"),
            Self::Loss => (Meaning::Setback, "loss"),
        };
        Styled(Role::Cell(meaning), game::Outlook { outlook: &outlook }).write(out, language);
    }
}

impl Phrase for Level {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        game::Level { level: &self.word() }.write(out, language);
    }
}
