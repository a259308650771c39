//! The end of a game.

use crate::gameplay::review::TurningPoint;
use crate::gameplay::{Ending, Player, State, Tally};
use crate::goose::Throw;
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::text::Language;
use crate::words::messages::{game, guided};
use crate::words::{List, Percent, Phrase};

/// How the game has ended.
pub(crate) struct Headline<'a>(pub(crate) &'a Ending);

impl Phrase for Headline<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        match self.0 {
            Ending::Won(player) => language.write(out, &guided::Winner { player }),
            other => language.write(out, other),
        }
    }
}

/// `3 of 4 right`.
impl Phrase for Tally {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        guided::Tally { right: &self.right, asked: &self.right.saturating_add(self.wrong) }
            .write(out, language);
    }
}

/// `1st Ann on 63, 2nd Bob on 40`.
pub(crate) fn write_ranking(out: &mut dyn Canvas, state: &State, language: Language) {
    let worded = |(place, player): (usize, Player<'_>)| {
        let place = &guided::Place { place: &place };
        let square = &player.token().unwrap_or_default().square;
        language.spans(&guided::Standing { place, player: player.id(), square })
    };
    let standings: Vec<Spans> = state.ranking().into_iter().map(worded).collect();
    language.write(out, &List::Commas(&standings));
}

/// The right answers of each player who was asked.
pub(crate) fn tallies(state: &State, language: Language) -> Vec<Spans> {
    let players = state.ranking().into_iter().map(|(_, player)| player);
    let worded =
        |player: Player<'_>| language.spans(&game::Labelled { label: player.id(), value: &player.tally() });
    players.filter(|player| player.tally() != Tally::default()).map(worded).collect()
}

/// Each with its answer, under a heading. Nothing if none was missed.
pub(crate) fn missed_questions(state: &State, viewport: Viewport, language: Language) -> Vec<Spans> {
    let mut lines = Vec::new();
    for question in state.missed_questions() {
        let mut line = Spans::of(Role::Faint, viewport.glyph("• ", "- "));
        line.text(&question.ask);
        if let Some(answer) = question.shown_answer() {
            line.put(Role::Faint, viewport.glyph(" → ", " -> "));
            line.put(Role::Strong, &answer);
        }
        lines.push(line);
    }
    if !lines.is_empty() {
        lines.insert(0, Spans::of(Role::Strong, &language.text(&guided::MissedQuestions)));
    }
    lines
}

impl Phrase for TurningPoint {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let Self { thrower, from, to, affected, .. } = self;
        let dice = &match self.throw {
            Throw::Faces(faces) => language.text(&List::And(faces.as_slice())),
            Throw::Total(total) => total.to_string(),
        };
        let before = &Percent(self.chance_before, 0);
        let after = &Percent(self.chance_after, 0);
        if from == to {
            guided::TurningPointInPlace { thrower, dice, on: from, affected, before, after }
                .write(out, language);
        } else {
            guided::TurningPoint { thrower, dice, from, to, affected, before, after }.write(out, language);
        }
    }
}
