//! `.docx`.

use super::*;
use crate::questions::packing::docx;

fn run(font: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{font}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn paragraph(runs: &str) -> String {
    format!("<w:p>{runs}</w:p>")
}

fn item(level: u8, runs: &str) -> String {
    paragraph(&format!(
        r#"<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr></w:pPr>{runs}"#
    ))
}

/// A cell that begins with a star is bold.
fn table(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| {
        let font = if text.starts_with('*') { "<w:b/>" } else { "" };
        format!("<w:tc>{}</w:tc>", paragraph(&run(font, text.trim_start_matches('*'))))
    };
    let row = |cells: &&[&str]| format!("<w:tr>{}</w:tr>", cells.iter().map(cell).collect::<String>());
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(row).collect::<String>())
}

/// With Word's own numbers and letters. The right choices are in `font`.
fn test(font: &str) -> String {
    let title = paragraph(&format!(r#"<w:pPr><w:pStyle w:val="H"/></w:pPr>{}"#, run("", "Colours")));
    let lines = [
        (0, "<w:b/>", "Sky?"),
        (1, "", "red"),
        (1, font, "blue"),
        (0, "<w:b/>", "Grass?"),
        (1, font, "green"),
        (1, "", "pink"),
    ];
    title + &lines.map(|(level, font, text)| item(level, &run(font, text))).concat()
}

const TWO: [&str; 2] = ["Sky? = blue [red/blue]", "Grass? = green [green/pink]"];

#[test]
fn the_key_is_bold_underlined_highlighted_or_coloured() {
    for font in [
        "<w:b/>",
        r#"<w:rStyle w:val="S"/>"#,
        r#"<w:u w:val="single"/>"#,
        r#"<w:highlight w:val="yellow"/>"#,
        r#"<w:shd w:val="clear" w:fill="FFFF00"/>"#,
        r#"<w:color w:val="00B050"/>"#,
    ] {
        assert_eq!(skipped(&assert_reads(docx(&test(font)), &TWO)), [(1, RowFault::Title)]);
    }
    assert_reads(docx(&test(r#"<w:b w:val="0"/>"#)), &["Sky? [red/blue]", "Grass? [green/pink]"]);
    let in_a_row = [run("", "Sum? a) 12 b) "), run("<w:b/>", "2"), run("", " c) 22")].concat();
    assert_reads(docx(&paragraph(&in_a_row)), &["Sum? = 2 [12/2/22]"]);
}

#[test]
fn a_table_holds_the_key_the_choices_or_the_whole_list() {
    for body in [
        test("") + &paragraph(&run("", "Answer key")) + &table(&[&["1", "B"], &["2", "A"]]),
        table(&[
            &["1", "Sky?"],
            &["A", "red"],
            &["B", "*blue"],
            &["2", "Grass?"],
            &["A", "*green"],
            &["B", "pink"],
        ]),
        table(&[&["Sky?", "red", "*blue"], &["Grass?", "*green", "pink"]]),
        paragraph(&run("", "Quiz"))
            + &table(&[
                &["Question", "A", "B", "Key"],
                &["Sky?", "red", "blue", "B"],
                &["Grass?", "green", "pink", "A"],
            ]),
    ] {
        assert_reads(docx(&body), &TWO);
    }
}

#[test]
fn a_paragraph_reads_as_it_shows() {
    let raised = run(r#"<w:vertAlign w:val="superscript"/>"#, "2");
    let unseen = format!("<w:del>{}</w:del>{}", run("", "old"), run("<w:vanish/>", " (25)"));
    let half = "<m:oMath><m:f><m:num><m:t>1</m:t></m:num><m:den><m:t>2</m:t></m:den></m:f></m:oMath>";
    let lines = [
        [run("", "What is 5"), raised, run("", "?"), unseen].concat(),
        [run("", "Is "), half.into(), run("", " small?")].concat(),
        run("", "Who is this?") + "<w:r><w:drawing><a:blip/></w:drawing></w:r>",
    ];
    let list =
        assert_reads(docx(&lines.map(|runs| item(0, &runs)).concat()), &["What is 5²?", "Is 1/2 small?"]);
    assert_eq!(skipped(&list), [(3, RowFault::NeedsPicture)]);
}

#[test]
fn a_document_past_the_limits_is_refused() {
    assert_eq!(list(docx(&"<w:p>".repeat(200))), Err(ListError::TooIntricate));
    assert_eq!(list(docx("<w:p>")), Err(ListError::Damaged));
    assert_eq!(list(docx("")), Err(ListError::Empty));
}
