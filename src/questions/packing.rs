//! Packs XML as a workbook or a document, for the tests and the fuzzer.

use std::io::{Cursor, Write};

use zip::CompressionMethod::Stored;
use zip::write::{SimpleFileOptions, ZipWriter};

pub(super) fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_method(Stored)).unwrap();
        archive.write_all(contents.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook of these sheets' rows. The style of a cell is its format's place in `codes`.
pub(crate) fn xlsx(sheets: &[&str], codes: &[&str]) -> Vec<u8> {
    let each = |count: usize, part: &dyn Fn(usize) -> String| (0..count).map(part).collect::<String>();
    let names = each(sheets.len(), &|n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>"#));
    let relation = |n| format!(r#"<Relationship Id="r{n}" Type="/worksheet" Target="worksheets/{n}.xml"/>"#);
    let formats =
        each(codes.len(), &|n| format!(r#"<numFmt numFmtId="{}" formatCode="{}"/>"#, 200 + n, codes[n]));
    let styles = each(codes.len(), &|n| format!(r#"<xf numFmtId="{}"/>"#, 200 + n));
    let mut parts = vec![
        ("xl/workbook.xml".to_owned(), format!("<workbook><sheets>{names}</sheets></workbook>")),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{}</Relationships>", each(sheets.len(), &relation)),
        ),
        (
            "xl/styles.xml".into(),
            format!("<styleSheet><numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"),
        ),
    ];
    for (n, rows) in sheets.iter().enumerate() {
        parts.push((
            format!("xl/worksheets/{n}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    zipped(&parts.iter().map(|(name, contents)| (name.as_str(), contents.as_str())).collect::<Vec<_>>())
}

pub(crate) fn ods(rows: &str) -> Vec<u8> {
    let content = format!(r#"<table:table table:name="S">{rows}</table:table>"#);
    zipped(&[("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", &content)])
}

/// A document of these paragraphs. List 1 has numbers, and letters on its second level.
pub(crate) fn docx(body: &str) -> Vec<u8> {
    let level = |level, form| {
        format!(r#"<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{form}"/></w:lvl>"#)
    };
    let numbering = format!(
        r#"<w:numbering><w:abstractNum w:abstractNumId="0">{}{}</w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>"#,
        level(0, "decimal"),
        level(1, "lowerLetter"),
    );
    let styles = r#"<w:styles><w:style w:styleId="H"><w:name w:val="heading 1"/></w:style>
        <w:style w:styleId="S"><w:name w:val="Strong"/><w:rPr><w:b/></w:rPr></w:style></w:styles>"#;
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    zipped(&[
        ("word/document.xml", &document),
        ("word/numbering.xml", &numbering),
        ("word/styles.xml", styles),
    ])
}
