//! Says how a list of questions was read, or why it was not.

mod report;

use super::messages::questions as say;
use super::{Grouped, List, Phrase};
use crate::goose::{CHOICES, MAX_QUESTION_CHARS, MAX_QUESTIONS};
use crate::questions::{
    Column, Doubt, FileFormat, LeftOut, ListError, ListLayout, MAX_FILE_BYTES, MAX_UNPACKED_BYTES,
    QuestionList, ReadAs, RowFault, Separator, Skipped,
};
use crate::text::Language;
pub(crate) use report::{cli_error, report};

const MEGABYTE: usize = 1_000_000;

/// Such as "a table with commas, with its header in row 2".
pub(crate) fn layout(language: Language, list: &QuestionList) -> String {
    let case = match list.layout {
        ListLayout::Lines => "lines",
        ListLayout::Pairs => "pairs",
        ListLayout::Markdown => "markdown",
        ListLayout::Test => "test",
        ListLayout::Gift => "gift",
        ListLayout::Moodle => "moodle",
        ListLayout::Docx => "docx",
        ListLayout::Anki => "anki",
        ListLayout::Delimited(Separator::Tab) => "tab",
        ListLayout::Delimited(Separator::Semicolon) => "semicolon",
        ListLayout::Delimited(Separator::Bar) => "bar",
        ListLayout::Delimited(Separator::Comma) => "comma",
        ListLayout::Xlsx => "xlsx",
        ListLayout::Ods => "ods",
    };
    let mut layout = language.text(&say::Layout { layout: &case });
    if let Some(sheet) = &list.sheet {
        layout = language.text(&say::LayoutOnSheet { layout: &layout, sheet });
    }
    if let Some(row) = &list.header_row {
        layout = language.text(&say::LayoutWithHeader { layout: &layout, row });
    }
    layout
}

pub(crate) fn column(language: Language, column: Column) -> String {
    let role = if column == Column::Ignored { "ignored" } else { column.word() };
    language.text(&say::ColumnRole { role: &role })
}

pub(crate) fn fault(language: Language, fault: &RowFault) -> String {
    let text = |phrase: &dyn Phrase| language.text(phrase);
    match fault {
        RowFault::NoQuestion => text(&say::NoQuestion),
        RowFault::Title => text(&say::IsTitle),
        RowFault::Stray => text(&say::IsStray),
        RowFault::AboveHeader => text(&say::AboveHeader),
        RowFault::OutsideTable => text(&say::OutsideTable),
        RowFault::Repeated { row } => text(&say::Repeated { row }),
        RowFault::NeedsPicture => text(&say::NeedsPicture),
        RowFault::OtherKind => text(&say::OtherKind),
        RowFault::TwoKeys => text(&say::TwoKeys),
        RowFault::TooLong => text(&say::TextTooLong { most: &MAX_QUESTION_CHARS }),
        RowFault::Unreadable => text(&say::UnreadableCharacter),
        RowFault::CellError => text(&say::CellError),
        RowFault::TooManyCells => text(&say::TooManyCells),
        RowFault::TooManyChoices { count } => text(&say::TooManyChoices { count, most: CHOICES.end() }),
        RowFault::NoRightChoice => text(&say::NoRightChoice),
        RowFault::NotAChoice { answer } => text(&say::NotAChoice { answer }),
    }
}

pub(crate) fn skipped(language: Language, skipped: &Skipped) -> String {
    let cause = &fault(language, &skipped.fault);
    language.text(&say::RowSkipped { row: &skipped.row, text: &skipped.text, cause })
}

pub(crate) fn left_out(language: Language, left_out: &LeftOut) -> String {
    let (what, name) = match left_out {
        LeftOut::Sheet(name) => ("sheet", name.clone()),
        LeftOut::HiddenSheet(name) => ("hidden-sheet", name.clone()),
        LeftOut::HiddenRows(rows) => ("hidden-rows", row_numbers(language, rows)),
        LeftOut::HiddenColumns(places) => {
            let letters: Vec<String> = places.iter().map(|&place| column_letters(place)).collect();
            ("hidden-columns", language.text(&List::And(&letters)))
        }
        LeftOut::Remarks(first) => ("remarks", first.clone()),
    };
    language.text(&say::LeftOut { what: &what, name: &name })
}

/// Such as `2, 5–40 and 42`.
fn row_numbers(language: Language, rows: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        few => few.iter().map(usize::to_string).collect(),
    };
    let spans: Vec<String> =
        rows.chunk_by(|row, next| next.saturating_sub(*row) <= 1).flat_map(span).collect();
    language.text(&List::And(&spans))
}

/// As a spreadsheet names its columns, from `A` to `ZZ`.
fn column_letters(place: usize) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    match place / 26 {
        0 => letter(place).into(),
        rounds => format!("{}{}", letter(rounds - 1), letter(place)),
    }
}

pub(crate) fn read_as(language: Language, reading: ReadAs) -> String {
    language.text(&say::ReadAs { reading: &reading.word() })
}

pub(crate) fn error(language: Language, error: &ListError) -> String {
    let text = |phrase: &dyn Phrase| language.text(phrase);
    match error {
        ListError::TooLarge => text(&say::TooLarge { megabytes: &(MAX_FILE_BYTES / MEGABYTE) }),
        ListError::UnpacksTooLarge => {
            text(&say::UnpacksTooLarge { megabytes: &(MAX_UNPACKED_BYTES / MEGABYTE) })
        }
        ListError::TooIntricate => text(&say::TooIntricate),
        ListError::NotUtf8 { line } => text(&say::NotUtf8 { line }),
        ListError::Format(format) => format_refusal(language, *format),
        ListError::Damaged => text(&say::Damaged),
        ListError::Empty => text(&say::Empty),
        ListError::TooMany => text(&say::TooManyQuestions { most: &Grouped(MAX_QUESTIONS as u64) }),
        ListError::UnclosedQuote { line } => text(&say::UnclosedQuote { line }),
        ListError::Ambiguous { doubt, .. } => {
            let doubt = match doubt {
                Doubt::TableOrLines => "table-or-lines",
                Doubt::LinesBelow => "lines-below",
                Doubt::Unexplained => "unexplained",
                Doubt::Header => "header",
                Doubt::ExtraColumns => "extra-columns",
                Doubt::Alternatives => "alternatives",
                Doubt::WhichQuestion => "which-question",
                Doubt::WhichAnswer => "which-answer",
                Doubt::NumberOrText => "number-or-text",
                Doubt::CountsFromZero => "counts-from-zero",
            };
            text(&say::Ambiguous { doubt: &doubt })
        }
        ListError::NotATable => text(&say::NotATable),
        ListError::BadColumns => text(&say::BadColumns),
        ListError::NoQuestions { .. } => text(&say::NoQuestions),
    }
}

/// What a file is where plain text was wanted, and what to save it as.
pub(crate) fn format_refusal(language: Language, format: FileFormat) -> String {
    let document = |kind: &str| language.text(&say::IsDocument { kind: &kind });
    let workbook = |kind: &str| language.text(&say::IsWorkbook { kind: &kind });
    let other = |format: &str| language.text(&say::IsOtherFormat { format: &format });
    match format {
        FileFormat::Rtf => document("RTF"),
        FileFormat::Docx => document("Word, .docx"),
        FileFormat::Odt => document("OpenDocument, .odt"),
        FileFormat::Html => document("HTML"),
        FileFormat::Xlsx => workbook("Excel, .xlsx"),
        FileFormat::Ods => workbook("OpenDocument, .ods"),
        FileFormat::Data => other("data"),
        FileFormat::Pdf => other("pdf"),
        FileFormat::OldOffice => other("old-office"),
        FileFormat::Slides => other("slides"),
        FileFormat::Apple => other("apple"),
        FileFormat::Image => other("image"),
        FileFormat::Zip => other("zip"),
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests;
