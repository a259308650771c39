//! Games on a grid: the grid, the marks, the rules and hints.

use super::messages::{game, grid};
use super::{List, Phrase, Styled};
use crate::command::{Family, GameKind};
use crate::gameplay::{PlayerId, State};
use crate::goose::Meaning;
use crate::grid::{Field, Grid, Level, Mark, Outlook, Prospect};
use crate::render::{Canvas, Role, Viewport};
use crate::text::Language;

pub(crate) fn write_grid(out: &mut dyn Canvas, grid: Grid, viewport: Viewport) {
    let rule = vec![viewport.glyph("───", "---"); grid.columns().into()].join(viewport.glyph("┼", "+"));
    for field in grid.fields() {
        let ends_row = field.number().is_multiple_of(grid.columns());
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
        } else if field.number() < grid.rules().field_count() {
            out.text("\n");
            out.put(Role::Faint, &rule);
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
            marks.push(grid::HasMark { player, mark });
        }
    }
    if marks.is_empty() {
        language.write(out, &grid::NoMarks);
    } else {
        language.write(out, &List::Commas(&marks));
    }
}

pub(crate) fn write_rules(out: &mut dyn Canvas, kind: GameKind, language: Language) {
    language.write(out, &Styled(Role::Strong, kind));
    out.text("\n");
    language.write(out, &grid::Rules { game: &kind.name() });
}

pub(crate) fn write_hint(
    out: &mut dyn Canvas,
    state: &State,
    prospects: &[(Field, Prospect)],
    language: Language,
) {
    if let Some(player) = state.next_player() {
        language.write(out, &grid::HintFor { player: player.id() });
    }
    for (field, Prospect { outlook, moves }) in prospects {
        out.text("\n");
        language.write(out, &grid::Prospect { field: &field.number(), outlook, moves });
    }
}

/// The game's title.
impl Phrase for GameKind {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        match self.family() {
            Family::Race => game::TitleGoose.write(out, language),
            Family::Grid(rules) => grid::Title { game: &rules.name() }.write(out, language),
        }
    }
}

impl Phrase for Outlook {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let (meaning, outlook) = match self {
            Self::Win => (Meaning::Lucky, "win"),
            Self::Draw => (Meaning::Plain, "draw"),
            Self::Loss => (Meaning::Setback, "loss"),
        };
        Styled(Role::Cell(meaning), grid::Outlook { outlook: &outlook }).write(out, language);
    }
}

impl Phrase for Level {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        grid::Level { level: &self.word() }.write(out, language);
    }
}
