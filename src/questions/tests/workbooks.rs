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
        ("2.5", "General", "2.5", "2,5"),
        ("0.125", "0.0%", "12.5%", "12,5%"),
        ("50", "0\\%", "50%", "50%"),
        ("2.675", "0.00", "2.68", "2,68"),
        ("1234.5", "#,##0.00 [$€-407]", "1,234.50 €", "1.234,50 €"),
        ("42", "0 &quot;km&quot;", "42 km", "42 km"),
        ("1067", "00000", "01067", "01067"),
        ("1.75", "# ?/?", "1 3/4", "1 3/4"),
        ("25404", "mm-dd-yy", "20 July 1969", "20.7.1969"),
        ("25404", "yyyy\\-mm\\-dd", "1969-07-20", "1969-07-20"),
        ("25404", "dddd, d-mmm", "Sunday, 20-Jul", "Sonntag, 20-Jul"),
        ("-40345", "dd.mm.yyyy", "14.07.1789", "14.07.1789"),
        ("6.022E+23", "0.00E+00", "6.02E+23", "6,02E+23"),
        ("0.5625", "h:mm", "13:30", "13:30"),
        ("2.5", "]General", "2.5", "2,5"),
        ("2.5", "s.00000000000000000000000000000000", "2.5", "2,5"),
        ("1e14", "?/?", "1E+14", "1E+14"),
    ] {
        let file = xlsx(
            &[&format!(r#"<row>{}<c r="B1" s="0"><v>{value}</v></c></row>"#, text("A1", "x?"))],
            &[code],
        );
        for (language, expected) in [(Language::English, english), (Language::German, german)] {
            assert_eq!(
                read(&file, None, None, language).unwrap().entries[0].question.answers,
                [expected],
                "{code}"
            );
        }
    }
}

#[test]
fn the_sheet_with_a_header_is_read_and_rows_keep_their_numbers() {
    let advice = format!("<row>{}</row>", text("A1", "Fill in the next sheet."));
    let quiz = format!(
        r#"<row r="8">{}{}</row><row r="9">{}{}</row><row r="11">{}<c r="C11"><f>1+1</f><v/></c></row>
        <row r="12">{}<c r="C12" t="e"><v>#REF!</v></c></row><row r="1048576">{}</row>"#,
        text("B8", "Question - max 120 characters"),
        text("C8", "Answer"),
        text("B9", "Why?"),
        text("C9", "So"),
        text("B11", "Sum?"),
        text("B12", "How?"),
        text("XFD1048576", "far"),
    );
    let list = assert_reads(xlsx(&[&advice, &quiz], &[]), &["Why? = So"]);
    assert_eq!((list.sheet.as_deref(), list.header_row), (Some("S1"), Some(8)));
    assert_eq!(skipped(&list), [(11, RowFault::CellError), (12, RowFault::CellError)]);
    assert_eq!(list.left_out, [LeftOut::Sheet("S0".into())]);
}

fn row(attributes: &str, cells: &[&str]) -> String {
    format!("<row {attributes}>{}</row>", cells.iter().map(|cell| text("", cell)).collect::<String>())
}

#[test]
fn an_xlsx_reads_as_it_shows() {
    let squared = r#"<row><c t="inlineStr"><is><r><t>Is 5</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r>
        <r><t> odd?</t></r></is></c><c r="C5" t="b"><v>1</v></c></row>"#;
    let sheet = [
        r#"<col min="2" max="2" hidden="1"/>"#,
        &row("", &["Question", "Answer", "Answer"]),
        &row(r#"hidden="1""#, &["Old?", "x", "x"]),
        &row("", &["A dog is?", "x", "a mammal"]),
        &row("", &["A cat is?"]),
        squared,
        r#"<mergeCell ref="C3:C4"/>"#,
    ];
    let expected = ["A dog is? = a mammal", "A cat is? = a mammal", "Is 5² odd? = True [True/False]"];
    let list = assert_reads(xlsx(&[&sheet.concat()], &[]), &expected);
    assert_eq!(list.left_out, [LeftOut::HiddenRows(vec![2]), LeftOut::HiddenColumns(vec![1])]);
}

#[test]
fn a_test_may_be_typed_down_a_sheet() {
    let lines = ["Sky?", "a) red", "b) blue", "Answer: b"].map(|line| row("", &[line]));
    assert_reads(xlsx(&[&lines.concat()], &[]), &["Sky? = blue [red/blue]"]);
}

#[test]
fn an_ods_leaves_out_what_is_hidden_and_what_failed() {
    let row = |attributes: &str, ask: &str, answer: &str| {
        format!(
            r#"<table:table-row {attributes}><table:table-cell>{ask}</table:table-cell>{answer}</table:table-row>"#
        )
    };
    let rows = [
        r#"<style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>"#.into(),
        row("", r#"3<text:span text:style-name="up">2</text:span>?"#, "<table:table-cell>9</table:table-cell>"),
        row(r#"table:visibility="collapse""#, "Old?", "<table:table-cell>x</table:table-cell>"),
        row("", "Sum?", r#"<table:table-cell table:formula="of:=1/0">#WERT!</table:table-cell>"#),
    ];
    let list = assert_reads(ods(&rows.concat()), &["3²? = 9"]);
    assert_eq!(
        (skipped(&list), list.left_out),
        (vec![(3, RowFault::CellError)], vec![LeftOut::HiddenRows(vec![2])])
    );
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
    assert_eq!(assert_reads(file, &["1 < 4: what\nshare? = 25 %"]).entries[0].row, 3);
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
    assert_eq!(list(xlsx(&[&"<row>".repeat(200)], &[])), Err(ListError::TooIntricate));
}
