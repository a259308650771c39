//! Says how a list of questions was read, or why it was not.

#[cfg(feature = "cli")]
mod report;

use super::messages::questions as say;
use super::{Grouped, Phrase};
use crate::goose::{CHOICES, MAX_QUESTION_CHARS, MAX_QUESTIONS};
use crate::questions::{
    Column, Doubt, FileFormat, ListError, ListLayout, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, QuestionList,
    RowFault, Separator, Skipped,
};
use crate::text::Language;
#[cfg(feature = "cli")]
pub(crate) use report::{cli_error, report};

const MEGABYTE: usize = 1_000_000;

/// Such as "a table with commas, with its header in row 2".
pub(crate) fn layout(language: Language, list: &QuestionList) -> String {
    let case = match list.layout {
        ListLayout::Lines => "lines",
        ListLayout::Pairs => "pairs",
        ListLayout::Markdown => "markdown",
        ListLayout::Aiken => "aiken",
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

pub(crate) fn error(language: Language, error: &ListError) -> String {
    let text = |phrase: &dyn Phrase| language.text(phrase);
    match error {
        ListError::TooLarge => text(&say::TooLarge { megabytes: &(MAX_FILE_BYTES / MEGABYTE) }),
        ListError::UnpacksTooLarge => {
            text(&say::UnpacksTooLarge { megabytes: &(MAX_UNPACKED_BYTES / MEGABYTE) })
        }
        ListError::NotUtf8 { line } => text(&say::NotUtf8 { line }),
        ListError::Format(format) => format_refusal(language, *format),
        ListError::Damaged => text(&say::Damaged),
        ListError::Empty => text(&say::Empty),
        ListError::TooMany => text(&say::TooManyQuestions { most: &Grouped(MAX_QUESTIONS as u64) }),
        ListError::UnclosedQuote { line } => text(&say::UnclosedQuote { line }),
        ListError::Ambiguous { doubt, .. } => {
            let doubt = match doubt {
                Doubt::TableOrLines => "table-or-lines",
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::questions::read;

    #[test]
    fn every_message_is_reached_in_every_language() {
        use {ListError as E, RowFault as F};
        let mut list = read(b"Question,Answer\nWhy?,So\n,orphan", None, Language::English).unwrap();
        list.sheet = Some("Quiz".into());
        assert_eq!(
            layout(Language::German, &list),
            "eine Tabelle mit Kommas (Blatt „Quiz“), mit den Überschriften in Zeile 1"
        );
        for &language in Language::ALL {
            assert!(layout(language, &list).contains("Quiz"));
            assert!(skipped(language, &list.skipped[0]).contains("orphan"));
            let mut texts: Vec<String> = Column::ALL.map(|role| column(language, role)).into();
            let faults =
                [F::Title, F::TooLong, F::Unreadable, F::CellError, F::TooManyCells, F::NoRightChoice];
            let with_values = [F::TooManyChoices { count: 7 }, F::NotAChoice { answer: "x".into() }];
            texts.extend(faults.iter().chain(&with_values).map(|cause| fault(language, cause)));
            let errors = [E::TooLarge, E::UnpacksTooLarge, E::Damaged, E::Empty, E::TooMany, E::NotATable];
            let with_values = [
                E::BadColumns,
                E::UnclosedQuote { line: 2 },
                E::Ambiguous { doubt: Doubt::WhichAnswer, columns: Vec::new() },
                E::NoQuestions { skipped: Vec::new(), columns: Vec::new() },
            ];
            let formats = [FileFormat::Rtf, FileFormat::Ods, FileFormat::Pdf].map(E::Format);
            texts.extend(
                errors.iter().chain(&with_values).chain(&formats).map(|cause| error(language, cause)),
            );
            assert!((1..texts.len()).all(|place| !texts[..place].contains(&texts[place])), "{texts:?}");
            assert!(error(language, &E::NotUtf8 { line: 2 }).contains("CSV UTF-8"));
            assert_eq!(say::INDEX.unreached(language), [""; 0]);
        }
    }
}
