//! A pasted or opened list of questions, and what the page says of how it was read.

use serde::Serialize;
use ts_rs::TS;

use super::row::Row;
use crate::questions::{self, Column, ListError, ListLayout, QuestionList, ReadColumn, Separator, Skipped};
use crate::text::{Language, excerpt};
use crate::words::messages::make as say;
use crate::words::question_list;

#[derive(Debug, Default, Serialize, TS)]
pub(super) struct ListReading {
    pub(super) rows: Vec<Row>,
    pub(super) report: ListReport,
}

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct ListReport {
    /// The layout and the count, if any row was read.
    pub(super) summary: Option<String>,
    /// Why none was, or else why the rows are only a guess.
    pub(super) problem: Option<String>,
    /// Empty unless the list is a table.
    pub(super) columns: Vec<ColumnView>,
    /// A sentence for each row.
    pub(super) skipped: Vec<String>,
    pub(super) other_reading: Option<OtherReading>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct ColumnView {
    pub(super) role: &'static str,
    heading: String,
    example: String,
}

/// Text with commas in it may be a table or whole sentences, and only its author knows which.
#[derive(Debug, Serialize, TS)]
pub(super) struct OtherReading {
    label: String,
    pub(super) roles: Vec<&'static str>,
}

#[derive(Serialize, TS)]
pub(super) struct RoleName {
    role: &'static str,
    name: String,
}

pub(super) fn roles(language: Language) -> [RoleName; Column::ALL.len()] {
    Column::ALL.map(|column| RoleName { role: column.word(), name: question_list::column(language, column) })
}

/// `roles` are the words of `--columns`. A table that leaves a doubt is read in the likeliest way, with the doubt said.
pub(super) fn read(bytes: &[u8], roles: Option<&[String]>, language: Language) -> ListReading {
    let columns: Option<Vec<Column>> =
        roles.map(|roles| roles.iter().map(|role| column_named(role)).collect());
    let error = match questions::read(bytes, columns.as_deref(), language) {
        Ok(list) => return reading_of(list, bytes, language),
        Err(error) => error,
    };
    let guess = error.proposal().and_then(|columns| questions::read(bytes, Some(&columns), language).ok());
    let mut reading = match guess {
        Some(list) => reading_of(list, bytes, language),
        None => ListReading { rows: Vec::new(), report: report_of_failure(&error, language) },
    };
    reading.report.problem = Some(question_list::error(language, &error));
    reading
}

fn column_named(word: &str) -> Column {
    Column::ALL.into_iter().find(|column| column.word() == word).unwrap_or(Column::Ignored)
}

fn reading_of(list: QuestionList, bytes: &[u8], language: Language) -> ListReading {
    let layout = question_list::layout(language, &list);
    let report = ListReport {
        summary: Some(language.text(&say::ListRead { count: &list.entries.len(), layout: &layout })),
        problem: None,
        columns: column_views(&list.columns),
        skipped: skipped_rows(&list.skipped, language),
        other_reading: other_reading(list.layout, bytes, language),
    };
    let rows = list.entries.into_iter().map(|entry| Row::new(entry.question, entry.shuffle));
    ListReading { rows: rows.collect(), report }
}

fn report_of_failure(error: &ListError, language: Language) -> ListReport {
    match error {
        ListError::Ambiguous { columns, .. } => {
            ListReport { columns: column_views(columns), ..ListReport::default() }
        }
        ListError::NoQuestions { skipped, columns } => ListReport {
            columns: column_views(columns),
            skipped: skipped_rows(skipped, language),
            ..ListReport::default()
        },
        _ => ListReport::default(),
    }
}

fn column_views(columns: &[ReadColumn]) -> Vec<ColumnView> {
    let view = |column: &ReadColumn| ColumnView {
        role: column.role.word(),
        heading: excerpt(&column.heading),
        example: excerpt(&column.example),
    };
    columns.iter().map(view).collect()
}

fn skipped_rows(skipped: &[Skipped], language: Language) -> Vec<String> {
    skipped.iter().map(|row| question_list::skipped(language, row)).collect()
}

fn other_reading(layout: ListLayout, bytes: &[u8], language: Language) -> Option<OtherReading> {
    let (label, columns): (String, &[Column]) = match layout {
        ListLayout::Delimited(Separator::Comma | Separator::Semicolon) => {
            (language.text(&say::ReadAsLines), &[Column::Question])
        }
        ListLayout::Lines => (language.text(&say::ReadAsTable), &[Column::Question, Column::Answer]),
        _ => return None,
    };
    let other = questions::read(bytes, Some(columns), language).ok()?;
    let roles = columns.iter().map(|column| column.word()).collect();
    if other.layout == layout { None } else { Some(OtherReading { label, roles }) }
}
