//! `.xlsx` and `.ods`.

use super::*;
use crate::questions::packing::{ods, xlsx};

fn text(place: &str, text: &str) -> String {
    format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

#[test]
fn a_number_a_percentage_and_a_date_read_as_a_person_writes_them() {
    for (value, code, english, german) in [
        ("56", "General", "56", "56"),
        ("0.30000000000000004", "General", "0.3", "0,3"),
        ("0.07", "0%", "7%", "7%"),
        ("0.125", "0.0%", "12.5%", "12,5%"),
        ("2.5", "0.00 [$€-407]", "€2.50", "2,50 €"),
        ("1.75", "# ?/?", "1 3/4", "1 3/4"),
        ("25404", "mm-dd-yy", "20 July 1969", "20.7.1969"),
        ("25404", "yyyy\\-mm\\-dd", "1969-07-20", "1969-07-20"),
        ("25404", "d-mmm", "20 July", "20.7"),
        ("-40345", "dd/mm/yyyy", "14 July 1789", "14.7.1789"),
        ("0.3333333333333333", "0%", "33%", "33%"),
        ("0.125", "0%", "12.5%", "12,5%"),
        ("6.022E+23", "0.00E+00", "6.022 × 10^23", "6,022 × 10^23"),
        ("0.5625", "h:mm", "13:30", "13:30"),
    ] {
        let file = xlsx(
            &[&format!(r#"<row>{}<c r="B1" s="0"><v>{value}</v></c></row>"#, text("A1", "x?"))],
            &[code],
        );
        for (language, expected) in [(Language::English, english), (Language::German, german)] {
            assert_eq!(
                read(&file, None, language).unwrap().entries[0].question.answers,
                [expected],
                "{code}"
            );
        }
    }
}

#[test]
fn the_sheet_with_a_header_is_read_and_rows_keep_their_numbers() {
    let advice = format!("<row>{}</row>", text("A1", "Fill in the next sheet."));
    let cells = [
        ("B8", "Question - max 120 characters"),
        ("C8", "Answer"),
        ("B9", "Why?"),
        ("C9", "So"),
        ("B12", "How?"),
    ];
    let cells: String = cells.map(|(place, words)| text(place, words)).concat();
    let quiz = format!(r#"<row>{cells}<c r="C12" t="e"><v>#REF!</v></c>{}</row>"#, text("XFD1048576", "far"));
    let list = assert_reads(xlsx(&[&advice, &quiz], &[]), &["Why? = So"]);
    assert_eq!((list.sheet.as_deref(), list.header_row), (Some("S1"), Some(8)));
    assert_eq!(skipped(&list), [(12, RowFault::CellError)]);
}

#[test]
fn an_ods_cell_reads_as_it_is_shown() {
    let file = ods(r#"<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>
        <table:table-row><table:table-cell table:number-columns-repeated="2"/>
        <table:table-cell><office:annotation><text:p>note</text:p></office:annotation>
        <text:p>1 &lt; 4:<text:s/>what</text:p><text:p>share?</text:p></table:table-cell>
        <table:table-cell office:value-type="percentage" office:value="0.25"><text:p>25 %</text:p></table:table-cell>
        <table:table-cell table:number-columns-repeated="16000"/></table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>"#);
    assert_eq!(assert_reads(file, &["1 < 4: what share? = 25 %"]).entries[0].row, 3);
}

#[test]
fn an_ods_cell_that_a_script_wrote_reads_as_a_person_writes_it() {
    for (attributes, text, expected) in [
        (r#"office:value="56.0""#, "56.0", "56"),
        (r#"office:value="0.25" office:value-type="percentage""#, "", "25%"),
        (r#"office:date-value="1969-07-20T00:00:00""#, "", "1969-07-20"),
    ] {
        let cells = format!("<table:table-cell>x?</table:table-cell><table:table-cell {attributes}>{text}");
        let file = ods(&format!("<table:table-row>{cells}</table:table-cell></table:table-row>"));
        assert_reads(file, &[&format!("x? = {expected}")]);
    }
}

#[test]
fn a_workbook_that_is_small_only_while_packed_is_refused() {
    let repeated = r#"<table:table-row table:number-rows-repeated="999999999"><table:table-cell>x</table:table-cell></table:table-row>"#;
    assert_eq!(list(ods(repeated)), Err(ListError::TooMany));

    let mut file = xlsx(&[""], &[]);
    let entry = memchr::memmem::find(&file, b"PK\x01\x02").unwrap();
    // Its unpacked size, in the archive's directory.
    file[entry + 24..entry + 28].copy_from_slice(&(MAX_UNPACKED_BYTES as u32 + 1).to_le_bytes());
    assert_eq!(list(file), Err(ListError::UnpacksTooLarge));
    assert_eq!(list(zipped(&[("xl/workbook.xml", "<workbook><sheets")])), Err(ListError::Damaged));
}
