//! A pasted or opened list of questions, and what the page says of how it was read.

use serde::Serialize;
use ts_rs::TS;

use super::row::Row;
use crate::questions::{
    self, Column, ListError, ListLayout, Preview, QuestionList, ReadAs, Separator, Skipped,
};
use crate::text::Language;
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
    /// Why none was, or what is unclear.
    pub(super) problem: Option<String>,
    /// Empty unless the list is a table.
    pub(super) columns: Vec<ColumnView>,
    /// A sentence for each row.
    pub(super) skipped: Vec<String>,
    /// Sentences on hidden rows, other sheets and the like.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    left_out: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    preview: Option<ListPreview>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct ColumnView {
    pub(super) role: &'static str,
    heading: String,
    example: String,
}

/// The first rows, and how else they can be read.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct ListPreview {
    rows: Vec<Vec<String>>,
    /// Whether nothing is read until one of the `readings` is chosen.
    is_question: bool,
    readings: Vec<ReadingView>,
    /// With a header, and without one.
    header: [ReadingView; 2],
}

#[derive(Debug, Serialize, TS)]
pub(super) struct ReadingView {
    word: &'static str,
    label: String,
}

#[derive(Serialize, TS)]
pub(super) struct RoleName {
    role: &'static str,
    name: String,
}

pub(super) fn roles(language: Language) -> [RoleName; Column::ALL.len()] {
    Column::ALL.map(|column| RoleName { role: column.word(), name: question_list::column(language, column) })
}

/// `words` are those of `--columns` and of `--read-as`.
pub(super) fn read(bytes: &[u8], words: Option<&[String]>, language: Language) -> ListReading {
    let words = words.unwrap_or_default();
    let reading = words.iter().find_map(|word| ReadAs::named(word));
    let named = |word: &String| Column::ALL.into_iter().find(|column| column.word() == word);
    let columns: Vec<Column> = words.iter().filter_map(named).collect();
    let error = match questions::read(
        bytes,
        Some(&columns[..]).filter(|columns| !columns.is_empty()),
        reading,
        language,
    ) {
        Ok(list) => return reading_of(list, bytes, language),
        Err(error) => error,
    };
    let report = match &error {
        ListError::Ambiguous { doubt, preview } => {
            report_of(preview, &doubt.readings(preview), true, &[], language)
        }
        ListError::NoQuestions { skipped, preview } => report_of(preview, &[], false, skipped, language),
        ListError::BadColumns => {
            report_of(&with_roles(bytes, &columns, reading, language), &[], false, &[], language)
        }
        _ => ListReport::default(),
    };
    ListReading {
        rows: Vec::new(),
        report: ListReport { problem: Some(question_list::error(language, &error)), ..report },
    }
}

/// The table under `roles` that make no question. They are chosen one by one, so the next choice may mend that.
fn with_roles(bytes: &[u8], roles: &[Column], reading: Option<ReadAs>, language: Language) -> Preview {
    let mut preview =
        match questions::read(bytes, Some(&[Column::Question, Column::Ignored]), reading, language) {
            Ok(QuestionList { preview, .. }) | Err(ListError::NoQuestions { preview, .. }) => preview,
            Err(_) => Preview::default(),
        };
    for (column, &role) in preview.columns.iter_mut().zip(roles) {
        column.role = role;
    }
    preview
}

fn reading_of(list: QuestionList, bytes: &[u8], language: Language) -> ListReading {
    // Text with commas in it may be a table or whole sentences, and only its author knows which.
    let can_split = || questions::read(bytes, None, Some(ReadAs::Pairs), language).is_ok();
    let others: &[ReadAs] = match list.layout {
        ListLayout::Pairs | ListLayout::Delimited(Separator::Comma | Separator::Semicolon) => {
            &[ReadAs::Lines]
        }
        ListLayout::Lines if can_split() => &[ReadAs::Pairs],
        _ => &[],
    };
    let layout = question_list::layout(language, &list);
    let left_out: Vec<String> =
        list.left_out.iter().map(|part| question_list::left_out(language, part)).collect();
    let report = ListReport {
        summary: Some(language.text(&say::ListRead { count: &list.entries.len(), layout: &layout })),
        left_out: (!left_out.is_empty()).then(|| left_out.join(" ")),
        ..report_of(&list.preview, others, false, &list.skipped, language)
    };
    let rows = list.entries.into_iter().map(Row::from);
    ListReading { rows: rows.collect(), report }
}

fn report_of(
    preview: &Preview,
    readings: &[ReadAs],
    is_question: bool,
    skipped: &[Skipped],
    language: Language,
) -> ListReport {
    let view = |reading: ReadAs| ReadingView {
        word: reading.word(),
        label: question_list::read_as(language, reading),
    };
    let columns = preview.columns.iter().map(|column| ColumnView {
        role: column.role.word(),
        heading: column.heading.clone(),
        example: column.example.clone(),
    });
    ListReport {
        columns: columns.collect(),
        skipped: skipped.iter().map(|row| question_list::skipped(language, row)).collect(),
        preview: Some(ListPreview {
            rows: preview.rows.clone(),
            is_question,
            readings: readings.iter().copied().map(view).collect(),
            header: [ReadAs::Header, ReadAs::NoHeader].map(view),
        }),
        ..ListReport::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reading(text: &str, words: &[&str]) -> ListReading {
        let words: Vec<String> = words.iter().map(|&word| word.into()).collect();
        read(text.as_bytes(), Some(&words), Language::English)
    }

    fn offers(reading: ListReading) -> Vec<&'static str> {
        reading.report.preview.unwrap().readings.iter().map(|reading| reading.word).collect()
    }

    #[test]
    fn a_doubt_gives_no_rows_until_it_is_settled_and_can_be_settled_the_other_way() {
        let text = "Stand up, turn round\nClap, then sit\n";
        let asked = reading(text, &[]);
        assert!(asked.rows.is_empty() && asked.report.problem.is_some());
        assert_eq!(offers(asked), ["pairs", "lines"]);
        for (word, other) in [("pairs", "lines"), ("lines", "pairs")] {
            assert_eq!(reading(text, &[word]).rows.len(), 2);
            assert_eq!(offers(reading(text, &[word])), [other]);
        }
        assert_eq!(offers(reading("Why?\nHow?", &[])), [""; 0]);
    }

    #[test]
    fn roles_that_make_no_question_stay_in_the_report() {
        let report = reading("Rome\tItaly\nBern\tSwitzerland", &["answer", "answer", "no-header"]).report;
        assert_eq!(report.columns.iter().map(|column| column.role).collect::<Vec<_>>(), ["answer"; 2]);
        assert_eq!(report.preview.unwrap().rows[1], ["Bern", "Switzerland"]);
    }
}
