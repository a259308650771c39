//! What the command line says of a list. It can name flags.

use super::{column, column_letters, left_out, read_as, row_numbers, say, skipped};
use crate::goose::Question;
use crate::questions::{Column, ListError, Preview, QuestionList, Skipped, columns_flag};
use crate::text::Language;
use crate::words::{List, Phrase};

/// The layout and the count, the columns, the first question of the `deck`, and what was left out.
pub(crate) fn report(language: Language, list: &QuestionList, deck: &[Question]) -> Vec<String> {
    let text = |phrase: &dyn Phrase| language.text(phrase);
    let mut lines =
        vec![text(&say::QuestionsRead { count: &deck.len(), layout: &super::layout(language, list) })];
    lines.extend(column_lines(language, &say::ItsColumns, &list.preview, false));
    if let Some(first) = deck.first() {
        lines.push(text(&say::FirstQuestion { ask: &first.ask.replace('\n', "\n  ") }));
        if !first.choices.is_empty() {
            lines.push(text(&say::FirstChoices { choices: &first.choices.join(" | ") }));
        }
        lines.push(match &first.answers[..] {
            [] => text(&say::FirstIsJudged),
            answers => text(&say::FirstAnswer { answers: &List::Or(answers) }),
        });
    }
    let count = deck.iter().filter(|question| question.answers.is_empty()).count();
    if 0 < count && count < deck.len() {
        lines.push(text(&say::JudgedQuestions { count: &count }));
    }
    lines.extend(skipped_lines(language, &list.skipped));
    lines.extend(list.left_out.iter().map(|part| left_out(language, part)));
    lines
}

pub(crate) fn cli_error(language: Language, error: &ListError) -> String {
    let mut lines = vec![super::error(language, error)];
    match error {
        ListError::Ambiguous { doubt, preview } => {
            lines.extend(column_lines(language, &say::LikelyColumns, preview, true));
            if preview.columns.is_empty() {
                lines.extend(preview.rows.iter().map(|row| format!("  {}", row.concat())));
            }
            lines.push(language.text(&say::SettleIt));
            let readings = doubt.readings(preview);
            let width = readings.iter().map(|reading| reading.word().len()).max().unwrap_or(0);
            for reading in readings {
                lines.push(format!("  --read-as {:<width$}  {}", reading.word(), read_as(language, reading)));
            }
            lines.extend(own_columns(language, preview));
        }
        ListError::NoQuestions { skipped, preview } => {
            lines.extend(skipped_lines(language, skipped));
            lines.extend(column_lines(language, &say::ItsColumns, preview, true));
            lines.extend(own_columns(language, preview));
        }
        ListError::NotATable => lines.push(language.text(&say::LeaveOutFlags)),
        _ => {}
    }
    lines.join("\n")
}

fn own_columns(language: Language, preview: &Preview) -> Option<String> {
    let columns = &columns_flag(&preview.roles());
    (preview.columns.len() > 1).then(|| language.text(&say::NameColumns { columns }))
}

/// A line for each column that is used or holds something: its letter, its word in `--columns`, and its heading or
/// its first cell, or both.
fn column_lines(language: Language, label: &dyn Phrase, preview: &Preview, shows_both: bool) -> Vec<String> {
    if preview.columns.len() < 2 {
        return Vec::new();
    }
    let left_out = column(language, Column::Ignored);
    let width = left_out.chars().count().max(12);
    let mut lines = vec![language.text(label)];
    for (place, read) in preview.columns.iter().enumerate() {
        let role = match read.role {
            Column::Ignored if read.example.is_empty() => continue,
            Column::Ignored => &left_out,
            role => role.word(),
        };
        let name = match (read.heading.as_str(), read.example.as_str()) {
            ("", only) | (only, "") => only.into(),
            (heading, example) if shows_both => format!("{heading}  →  {example}"),
            (heading, _) => heading.into(),
        };
        lines.push(format!("  {:<2} {role:<width$}  {name}", column_letters(place)));
    }
    lines
}

/// Of many rows, the later ones are named by their numbers alone.
fn skipped_lines(language: Language, rows: &[Skipped]) -> Vec<String> {
    let (first, later) = rows.split_at(if rows.len() > 12 { 10 } else { rows.len() });
    let mut lines: Vec<String> = first.iter().map(|row| skipped(language, row)).collect();
    if !later.is_empty() {
        let numbers: Vec<usize> = later.iter().map(|skipped| skipped.row).collect();
        lines.push(language.text(&say::MoreSkipped { rows: &row_numbers(language, &numbers) }));
    }
    lines
}
