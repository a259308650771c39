//! Names a file that is not plain text by its contents.

use std::io::{Cursor, Read};

use zip::ZipArchive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFormat {
    Rtf,
    Docx,
    Odt,
    Pdf,
    /// `.doc` and `.xls`, and any Office file that has a password.
    OldOffice,
    Xlsx,
    Ods,
    Slides,
    /// Pages, Numbers or Keynote.
    Apple,
    Html,
    /// JSON or XML.
    Data,
    Image,
    Zip,
}

/// The format of a whole file, or `None` if it may be text.
pub(crate) fn file_format(bytes: &[u8]) -> Option<FileFormat> {
    const BEGINNINGS: [(&[u8], FileFormat); 10] = [
        (b"{\\rtf", FileFormat::Rtf),
        (b"%pdf-", FileFormat::Pdf),
        (b"\xD0\xCF\x11\xE0", FileFormat::OldOffice),
        (b"<!doctype html", FileFormat::Html),
        (b"<html", FileFormat::Html),
        (b"<?xml", FileFormat::Data),
        (b"\x89png", FileFormat::Image),
        (b"\xFF\xD8\xFF", FileFormat::Image),
        (b"gif87a", FileFormat::Image),
        (b"gif89a", FileFormat::Image),
    ];
    if bytes.starts_with(b"PK\x03\x04") {
        return Some(packed_format(bytes).unwrap_or(FileFormat::Zip));
    }
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let begins_with =
        |mark: &[u8]| bytes.get(..mark.len()).is_some_and(|head| head.eq_ignore_ascii_case(mark));
    // One value, or one on each line.
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<serde::de::IgnoredAny>();
    if matches!(bytes.first(), Some(b'{' | b'[')) && values.all(|value| value.is_ok()) {
        return Some(FileFormat::Data);
    }
    BEGINNINGS.into_iter().find(|(mark, _)| begins_with(mark)).map(|(_, format)| format)
}

fn packed_format(bytes: &[u8]) -> Option<FileFormat> {
    const PARTS: [(&str, FileFormat); 4] = [
        ("xl/workbook.xml", FileFormat::Xlsx),
        ("word/document.xml", FileFormat::Docx),
        ("ppt/presentation.xml", FileFormat::Slides),
        ("Index/Document.iwa", FileFormat::Apple),
    ];
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    if let Some((_, format)) = PARTS.into_iter().find(|(part, _)| archive.index_for_name(part).is_some()) {
        return Some(format);
    }
    let mut media_type = String::new();
    archive.by_name("mimetype").ok()?.take(100).read_to_string(&mut media_type).ok()?;
    match media_type.trim().strip_prefix("application/vnd.oasis.opendocument.")?.trim_end_matches("-template")
    {
        "spreadsheet" => Some(FileFormat::Ods),
        "text" => Some(FileFormat::Odt),
        "presentation" => Some(FileFormat::Slides),
        _ => None,
    }
}
