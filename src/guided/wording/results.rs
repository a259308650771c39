//! The end of a game.

use crate::gameplay::review::TurningPoint;
use crate::gameplay::{Ending, Tally};
use crate::goose::Throw;
use crate::guided::results::{Results, Standing};
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::words::messages::{game, guided};
use crate::words::{List, Percent};

/// How the game has ended, as a headline.
pub(crate) fn write_result(out: &mut dyn Canvas, ending: &Ending, language: Language) {
    match ending {
        Ending::Won(player) => language.write(out, &guided::Winner { player }),
        other => language.write(out, other),
    }
}

/// `1st`, `2nd` and so on.
pub(crate) fn ordinal(place: usize, language: Language) -> String {
    language.text(&guided::Place { place: &place })
}

/// `1st Ann on 63, 2nd Bob on 40`.
pub(crate) fn write_ranking(out: &mut dyn Canvas, results: &Results, language: Language) {
    let worded = |Standing { place, player, square, .. }: &Standing| {
        language.spans(&guided::Standing { place: &ordinal(*place, language), player, square })
    };
    let standings: Vec<Spans> = results.standings.iter().map(worded).collect();
    language.write(out, &List::Commas(&standings));
}

/// `3 of 4 right`.
pub(crate) fn write_tally(out: &mut dyn Canvas, tally: Tally, language: Language) {
    let asked = tally.right.saturating_add(tally.wrong);
    language.write(out, &guided::Tally { right: &tally.right, asked: &asked });
}

pub(crate) fn missed_heading(language: Language) -> String {
    language.text(&guided::MissedQuestions)
}

/// A line for each player's right answers, and then the questions that were missed, with their answers.
pub(crate) fn write_quiz_results(out: &mut dyn Canvas, results: &Results, language: Language) {
    for (index, standing) in results.answerers().enumerate() {
        if index > 0 {
            out.text("\n");
        }
        let tally = Spans::written(|out| write_tally(out, standing.tally, language));
        language.write(out, &game::Labelled { label: &standing.player, value: &tally });
    }
    if !results.missed.is_empty() {
        out.text("\n");
        out.put(Role::Strong, &missed_heading(language));
    }
    for question in &results.missed {
        out.text("\n- ");
        out.put(Role::Quotation, &question.ask);
        if let Some(answer) = question.shown_answer() {
            out.text(&format!(" ({answer})"));
        }
    }
}

pub(crate) fn write_turning_point(out: &mut dyn Canvas, point: &TurningPoint, language: Language) {
    let TurningPoint { thrower, from, to, affected, .. } = point;
    let dice = &match point.throw {
        Throw::Faces(faces) => language.text(&List::And(faces.as_slice())),
        Throw::Total(total) => total.to_string(),
    };
    let before = &Percent(point.chance_before, 0);
    let after = &Percent(point.chance_after, 0);
    if from == to {
        language
            .write(out, &guided::TurningPointInPlace { thrower, dice, on: from, affected, before, after });
    } else {
        language.write(out, &guided::TurningPoint { thrower, dice, from, to, affected, before, after });
    }
}
