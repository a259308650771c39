//! The end of a game.

use crate::gameplay::review::TurningPoint;
use crate::gameplay::{Ending, Player, State, Tally, View};
use crate::goose::Throw;
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::text::Language;
use crate::words::messages::{game, guided, natural};
use crate::words::natural::Called;
use crate::words::{List, Percent, Phrase, Selector, write_view};

/// How the game has ended. Nothing while it goes on.
pub(crate) struct Headline<'a>(pub(crate) &'a State);

impl Phrase for Headline<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        match self.0.ending() {
            Some(Ending::Won(winner)) => {
                natural::Wins { player: &Called(winner, self.0) }.write(out, language)
            }
            Some(other) => other.write(out, language),
            None => {}
        }
    }
}

/// `3 of 4 right`.
impl Phrase for Tally {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        guided::Tally { right: &self.right, asked: &self.answers() }.write(out, language);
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

/// What to look at again after a quiz: the report where everyone has answered, and else the missed questions.
pub(crate) fn review(state: &State, viewport: Viewport, language: Language) -> Vec<Spans> {
    if state.is_in_rounds() {
        return vec![Spans::written(|out| write_view(out, state, &View::Report, viewport, language))];
    }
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

pub(crate) fn turning_point(point: &TurningPoint, state: &State, language: Language) -> Spans {
    let TurningPoint { from, to, .. } = point;
    let thrower = &guided::ForPlayer { player: &Called(&point.thrower, state) };
    let affected = &guided::ForPlayer { player: &Called(&point.affected, state) };
    let dice = &match point.throw {
        Throw::Faces(faces) => Vec::from_iter(faces.as_slice().iter().map(u8::to_string)).join(" + "),
        Throw::Total(total) => total.to_string(),
    };
    let change = &guided::ChanceChange {
        affected,
        before: &Chance(point.chance_before),
        after: &Chance(point.chance_after),
    };
    if from == to {
        language.spans(&guided::TurningPointInPlace { thrower, dice, on: from, change })
    } else {
        language.spans(&guided::TurningPoint { thrower, dice, from, to, change })
    }
}

/// A whole percentage. It chooses as its number, on which an article may depend.
struct Chance(f64);

impl Phrase for Chance {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        Percent(self.0, 0).write(out, language);
    }

    fn selector(&self) -> Selector<'_> {
        Selector::Number((100.0 * self.0).round_ties_even() as i64)
    }
}
