//! Games on a grid: the grid, the marks, the moves, the rules and hints.

mod lesson;
mod picture;
#[cfg(test)]
pub(super) mod tests;

pub(crate) use lesson::{write_lesson, write_lesson_grid};
pub(crate) use picture::write_grid;

use super::messages::{game, grid};
use super::natural::Subject;
use super::{List, Phrase, Styled};
use crate::command::{Family, GameKind};
use crate::gameplay::{Event, PlayerId, State};
use crate::goose::Meaning;
use crate::grid::{Hint, Hints, Level, Mark, Outlook};
use crate::render::{Canvas, Role};
use crate::text::Language;

/// The sentences of an [`Event::Claimed`] in the game that `state` has in play.
pub(super) struct Claim<'a> {
    pub(super) state: &'a State,
    pub(super) event: &'a Event,
}

impl Phrase for Claim<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let Event::Claimed { player, field, column, vanished, .. } = self.event else { return };
        let is_computer = self.state.computer().is_some_and(|computer| computer.id() == player);
        let player: &dyn Phrase = if is_computer { &Subject(player, self.state) } else { player };
        let number = &field.number();
        match (column, vanished) {
            (Some(column), _) => grid::Drops { player, column }.write(out, language),
            (None, Some(old)) => {
                grid::TakesAndLoses { player, field: number, old: &old.number() }.write(out, language)
            }
            (None, None) => grid::Takes { player, field: number }.write(out, language),
        }
        if let Some(grid) = self.state.grid()
            && grid.rules().line_loses
            && grid.last_move() == Some(*field)
            && grid.is_in_winning_line(*field)
        {
            out.text(". ");
            grid::LineLoses.write(out, language);
        }
    }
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

pub(crate) fn write_hint(out: &mut dyn Canvas, state: &State, hints: &Hints, language: Language) {
    if let Some(player) = state.next_player() {
        language.write(out, &grid::HintFor { player: player.id() });
    }
    for hint in hints.all() {
        out.text("\n");
        language.write(out, &hint);
    }
}

impl Phrase for Hint {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let field = &self.number;
        let Some(prospect) = self.prospect else {
            return grid::ProspectUnknown { field }.write(out, language);
        };
        let outlook = &prospect.outlook;
        match prospect.length() {
            Some(moves) => grid::Prospect { field, outlook, moves: &moves }.write(out, language),
            None if *outlook == Outlook::Draw => grid::ProspectEndless { field }.write(out, language),
            None => grid::ProspectWithoutLength { field, outlook }.write(out, language),
        }
    }
}

/// What a menu says of a game on a grid.
pub(crate) struct Summary(pub(crate) GameKind);

impl Phrase for Summary {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        grid::Summary { game: &self.0.name() }.write(out, language);
    }
}

/// What a menu says of a level.
pub(crate) struct LevelSummary {
    pub(crate) game: GameKind,
    pub(crate) level: Level,
}

impl Phrase for LevelSummary {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let level = match (self.level, self.game) {
            (Level::Easy, GameKind::TicTacToe) => "random",
            (Level::Perfect, GameKind::TicTacToe) => "unbeaten",
            (level, _) => level.word(),
        };
        grid::LevelSummary { level: &level }.write(out, language);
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
        let meaning = match self {
            Self::Win => Meaning::Lucky,
            Self::Draw => Meaning::Plain,
            Self::Loss => Meaning::Setback,
        };
        Styled(Role::Cell(meaning), grid::Outlook { outlook: &self.word() }).write(out, language);
    }
}

impl Phrase for Level {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        grid::Level { level: &self.word() }.write(out, language);
    }
}
