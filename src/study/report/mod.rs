//! The study of a board, in words and charts.

mod cells;
mod data;

use crate::goose::Board;
use crate::odds::Pace;
use crate::render::Spans;
use crate::render::charts::{range_label, write_histogram};
use crate::render::track::{Tile, WalledTrack};
use crate::render::{Canvas, Role, Viewport};
use crate::study::{SquareStudy, Study};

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
        let whole = |length: Option<usize>| length.map_or("unknown".into(), |length| length.to_string());
        let mean = |mean: Option<f64>| mean.map_or("unknown".into(), |mean| figure(mean, 2));
        out.put(Role::Strong, "Throws to finish");
        out.text(&format!(
            ": mean {}, deviation {}\nShortest {}, mode {}, median {}, quartiles {} and {}",
            mean(study.throws),
            mean(study.deviation),
            whole(study.shortest),
            whole(study.mode),
            whole(study.median),
            whole(study.lower_quartile),
            whole(study.upper_quartile),
        ));
        write_histogram(out, length_rows(study), 1.0, viewport);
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
        Some(self.pace.minutes(self.study.throws?, self.study.questions?))
    }

    fn write_track(&self, out: &mut impl Canvas, viewport: Viewport) {
        const TILE: usize = 6;
        let tile = |square: &SquareStudy| -> Tile {
            let role = Role::Cell(self.board.look(square.square).meaning);
            let throws = square.throws.map_or("never".into(), |throws| short_figure(throws, 1));
            vec![Spans::of(role, &square.square.to_string()), Spans::of(Role::Faint, &throws)]
        };
        out.text("\n\n");
        out.put(Role::Strong, "Throws still expected");
        out.text(" of a player on each square\n");
        let tiles: Vec<Tile> = self.study.squares.iter().map(tile).collect();
        WalledTrack::new(tiles.len(), TILE, viewport).write(out, &tiles, viewport);
    }
}

/// Ranges of lengths, each with its share of the finished games. The last hundredth of them shares one row.
fn length_rows(study: &Study) -> Vec<(String, f64)> {
    const ROWS: usize = 12;
    let Some(shortest) = study.shortest else { return Vec::new() };
    if study.median.is_none() {
        return Vec::new();
    }
    let counted: f64 = study.lengths.iter().sum();
    let finished = counted.max(1.0 - study.never);
    let so_far = study.lengths.iter().scan(0.0, |sum, chance| {
        *sum += chance;
        Some(*sum)
    });
    let end = (so_far.take_while(|&sum| sum < 0.99 * finished).count() + 1).min(study.lengths.len());
    let step = (end - shortest).div_ceil(ROWS);
    let ranges = study.lengths[shortest..].chunks(step).zip((shortest..end).step_by(step));
    let row = |(chances, first): (&[f64], usize)| {
        (range_label(first, step), chances.iter().sum::<f64>() / finished)
    };
    let mut rows: Vec<_> = ranges.map(row).collect();
    let rest = 1.0 - rows.iter().map(|&(_, share)| share).sum::<f64>();
    rows.extend((rest > 1e-9).then(|| (format!("{}+", shortest + rows.len() * step), rest)));
    rows
}

/// A chance that is neither 0 nor 1 is not rounded to either.
fn rough_percent(chance: f64) -> String {
    match chance {
        ..0.0005 => "under 0.1%".into(),
        0.9995.. => "over 99.9%".into(),
        _ => format!("{:.1}%", 100.0 * chance),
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
