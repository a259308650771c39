//! The study of a board, in words and charts.

mod cells;
mod data;

use crate::goose::Board;
use crate::odds::Pace;
use crate::render::charts::{or_unknown, rough_percent, write_figures, write_histogram};
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::study::Study;

pub(crate) struct StudyReport<'a> {
    pub(crate) title: &'a str,
    pub(crate) board: &'a Board,
    pub(crate) study: &'a Study,
    pub(crate) pace: Pace,
}

impl StudyReport<'_> {
    pub(crate) fn write(&self, out: &mut impl Canvas, viewport: Viewport) {
        let study = self.study;
        out.put(Role::Strong, &format!("{}, one player alone", self.title));
        out.text(": exact\n\n");
        if study.shortest.is_none() {
            return out.text("Nobody can finish this board alone.");
        }
        self.write_lengths(out, viewport);
        out.text(&match study.never {
            0.0 => "\n\nEvery game is finished.".into(),
            never => format!(
                "\n\nThe chance never to finish is {}: alone, a player can be stuck for ever.\n\
                 The lengths here are those of the games that are finished.",
                rough_percent(never)
            ),
        });
        self.write_questions(out);
        self.write_track(out, viewport);
        cells::write_table(out, self.board, study, viewport);
    }

    fn write_lengths(&self, out: &mut impl Canvas, viewport: Viewport) {
        let study = self.study;
        let mean = |mean: Option<f64>| or_unknown(mean.map(|mean| figure(mean, 2)));
        out.put(Role::Strong, "Throws to finish");
        out.text(&format!(
            ": mean {}, deviation {}\nShortest {}, mode {}, median {}, quartiles {} and {}",
            mean(study.throws),
            mean(study.deviation),
            or_unknown(study.shortest),
            or_unknown(study.mode),
            or_unknown(study.median),
            or_unknown(study.lower_quartile),
            or_unknown(study.upper_quartile),
        ));
        if study.median.is_some() {
            let finished = f64::max(study.lengths.iter().sum(), 1.0 - study.never);
            let shares: Vec<f64> = study.lengths.iter().map(|chance| chance / finished).collect();
            write_histogram(out, &shares, 12, viewport);
        }
    }

    fn write_questions(&self, out: &mut impl Canvas) {
        let (Some(questions), Some(minutes)) = (self.study.questions, self.minutes()) else { return };
        if self.board.has_questions() {
            out.text(&format!(
                "\nOn average it asks {} questions and takes {} minutes, if {}% of the answers are right.",
                figure(questions, 2),
                figure(minutes, 1),
                self.board.description().right_percent,
            ));
        }
    }

    fn minutes(&self) -> Option<f64> {
        Some(self.pace.minutes_on(self.board, self.study.throws?, self.study.questions?))
    }

    fn write_track(&self, out: &mut impl Canvas, viewport: Viewport) {
        out.text("\n\n");
        out.put(Role::Strong, "Throws still expected");
        out.text(" of a player on each square\n");
        write_figures(out, self.board, viewport, |square| {
            let throws = self.study.squares[square.index()].throws;
            Some(Spans::of(Role::Faint, &throws.map_or("never".into(), |throws| short_figure(throws, 1))))
        });
    }
}

fn figure(value: f64, decimals: usize) -> String {
    if value.abs() < 1e7 { format!("{value:.decimals$}") } else { format!("{value:.decimals$e}") }
}

/// A figure of at most six characters.
fn short_figure(value: f64, decimals: usize) -> String {
    match value.abs() {
        ..99.0 => format!("{value:.decimals$}"),
        ..99_999.0 => format!("{value:.0}"),
        _ => format!("{value:.0e}"),
    }
}
