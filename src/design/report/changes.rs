//! What mending has changed, and for which aim.

use crate::design::aims::Miss;
use crate::design::forecast::starts_of;
use crate::design::{Design, Mended};
use crate::goose::{Board, Effect, Square};
use crate::render::{Canvas, Role};
use crate::text::Language;
use crate::words::cells::NamedSquare;
use crate::words::messages::design as say;
use crate::words::{List, Percent, Phrase};

pub(super) fn write_changes(out: &mut dyn Canvas, design: &Design, mended: &Mended, language: Language) {
    let mut changes = settings(design, mended, language);
    changes.extend(question_squares(design, mended, language));
    changes.extend(head_starts(design, mended, language));
    changes.extend(design.rule_changes(language));
    let heading = say::Changes { count: &changes.len(), reached: &design.reaches_aims() };
    out.put(Role::Strong, &language.text(&heading));
    changes.iter().for_each(|change| out.text(&format!("\n- {change}")));
}

impl Design {
    /// A sentence for each rule and each cell that mending has changed.
    pub(crate) fn rule_changes(&self, language: Language) -> Vec<String> {
        let Some(mended) = &self.mended else { return Vec::new() };
        let [before, after] = [&mended.original, &self.board].map(Board::description);
        let mut changes = Vec::new();
        if after.turns != before.turns {
            changes.push(language.text(&say::NewTurns { together: &self.board.is_together() }));
        }
        if after.collision != before.collision {
            changes.push(language.text(&say::SharedSquares));
        }
        let changed = self
            .board
            .squares()
            .filter(|&square| self.board.effect(square) != mended.original.effect(square));
        changes.extend(changed.filter_map(|square| cell(self, mended, square, language)));
        changes
    }
}

/// What was asked for outright.
fn settings(design: &Design, mended: &Mended, language: Language) -> Vec<String> {
    let before = mended.original.description();
    let after = design.board.description();
    let deck = say::NewDeck { count: &after.questions.len(), old: &before.questions.len() };
    let right = say::NewRightPercent {
        now: &Percent(design.board.right_chance(), 0),
        before: &Percent(mended.original.right_chance(), 0),
    };
    let clock = say::NewClock { minutes: &after.minutes.unwrap_or_default() };
    let spoken = say::NewLanguage { language: &after.language.unwrap_or_default().own_name() };
    let settings: [(bool, &dyn Phrase); _] = [
        (after.questions != before.questions, &deck),
        (after.right_percent != before.right_percent, &right),
        (after.minutes != before.minutes, &clock),
        (after.language != before.language, &spoken),
    ];
    settings.iter().filter(|(is_changed, _)| *is_changed).map(|(_, change)| language.text(change)).collect()
}

fn question_squares(design: &Design, mended: &Mended, language: Language) -> Option<String> {
    let mut squares = design.board.description().question_squares.clone();
    squares.retain(|&square| mended.original.effect(square) != Effect::Ask);
    // Those without a purpose of their own came with the deck.
    let purposes = |square| mended.purposes.squares.get(square).cloned().unwrap_or(vec![Miss::FewQuestions]);
    let misses: Vec<Miss> = squares.iter().flat_map(purposes).collect();
    let change = say::SquaresAsk { squares: &List::And(&squares) };
    (!squares.is_empty()).then(|| with_purpose(&change, &misses, language))
}

fn head_starts(design: &Design, mended: &Mended, language: Language) -> Option<String> {
    let own = &mended.original.description().head_start;
    // The author may have written head starts for more seats than were asked about.
    let seats = design.aims.players.max(own.len());
    let [before, now] = [&mended.original, &design.board].map(|board| starts_of(board, seats));
    let change =
        say::HeadStarts { now: &List::And(&now), before: &List::And(&before), own: &!own.is_empty() };
    (now != before && !design.aims.together)
        .then(|| with_purpose(&change, &mended.purposes.head_starts, language))
}

fn cell(design: &Design, mended: &Mended, at: Square, language: Language) -> Option<String> {
    let square = &NamedSquare(&mended.original, at);
    let change: &dyn Phrase = match (mended.original.effect(at).target(), design.board.effect(at)) {
        (_, Effect::MissTurns(turns)) => &say::TrapIsRest { square, turns: &{ turns } },
        (Some(before), effect) => {
            &say::LeadsElsewhere { square, now: &effect.target()?, before: &{ before } }
        }
        (None, effect) => &say::LeadsNow { square, now: &effect.target()? },
    };
    let misses = match mended.purposes.squares.get(&at) {
        Some(misses) => &misses[..],
        // It changed with the rules, before the search.
        None if design.aims.together => &[],
        None => &[Miss::Unfair],
    };
    let mut change = with_purpose(change, misses, language);
    if mended.original.text(at).is_some() {
        change += &format!(" {}", language.text(&say::CheckItsText));
    }
    Some(change)
}

/// A change, and the aims that would be missed without it.
fn with_purpose(change: &dyn Phrase, misses: &[Miss], language: Language) -> String {
    let mut aims = misses.to_vec();
    aims.sort();
    aims.dedup();
    language.text(&say::WithPurpose { change, aims: &List::And(&aims) })
}
