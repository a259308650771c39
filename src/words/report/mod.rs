//! A quiz's report: as a reply, as CSV and as JSON.

mod csv;
mod json;

pub(crate) use self::csv::is_report;
pub(super) use json::JsonReport;

use super::messages::{game, quiz};
use super::{List, Percent, Styled};
use crate::gameplay::{Player, PlayerId, Report, ReportRow, Tally};
use crate::render::bars::{Bar, write_bars};
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::text::Language;

/// Under the share at the head of a question.
const INDENT: &str = "\n       ";

impl<'a> Report<'a> {
    /// Those who have answered the question of `row` rightly, and those who have answered it wrongly. Whoever
    /// has had it twice may be among both.
    pub fn verdicts(&self, row: &ReportRow<'_>) -> (Vec<&'a PlayerId>, Vec<&'a PlayerId>) {
        let having = |count: fn(&Tally) -> u32| {
            let counted = self.players.iter().zip(&row.tallies).filter(|(_, tally)| count(tally) > 0);
            counted.map(|(player, _)| player.id()).collect()
        };
        (having(|tally| tally.right), having(|tally| tally.wrong))
    }
}

pub(super) fn write_report(
    out: &mut dyn Canvas,
    report: &Report<'_>,
    viewport: Viewport,
    language: Language,
) {
    if report.rows.is_empty() {
        return language.write(out, &quiz::EmptyReport);
    }
    language.write(out, &Styled(Role::Strong, quiz::HardestFirst));
    for row in &report.rows {
        write_row(out, report, row, language);
    }
    out.text("\n");
    language.write(out, &Styled(Role::Strong, quiz::RightAnswers));
    let bars: Vec<Bar> = report.players.iter().map(|player| bar(player, language)).collect();
    write_bars(out, &bars, viewport);
}

fn write_row(out: &mut dyn Canvas, report: &Report<'_>, row: &ReportRow<'_>, language: Language) {
    let share = language.text(&Percent(row.total().share().unwrap_or_default(), 0));
    out.put(if row.is_missed { Role::Refusal } else { Role::Strong }, &format!("\n{share:>5}  "));
    out.put(Role::Quotation, &row.question.ask.replace('\n', INDENT));
    if let Some(answer) = row.question.shown_answer() {
        out.text(INDENT);
        language.write(out, &game::TheAnswerIs { answer: &Styled(Role::Strong, answer) });
    }
    let (right_ones, wrong_ones) = report.verdicts(row);
    if !right_ones.is_empty() {
        out.text(INDENT);
        language.write(out, &quiz::WereRight { players: &List::And(&right_ones) });
    }
    if !wrong_ones.is_empty() {
        out.text(INDENT);
        language.write(out, &quiz::WereWrong { players: &List::And(&wrong_ones) });
    }
}

fn bar(player: &Player<'_>, language: Language) -> Bar {
    let tally = player.tally();
    let share = tally.share().unwrap_or_default();
    let figure = quiz::RightOf { right: &tally.right, all: &tally.answers(), share: &Percent(share, 0) };
    Bar {
        label: Spans::written(|out| out.player(player.id())),
        role: Role::Player(player.id().colour()),
        share,
        figure: language.text(&figure),
    }
}
