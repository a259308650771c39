//! Documents and workbooks, which are XML in a ZIP archive.

mod docx;
mod formats;
mod numbering;
mod ods;
mod sheet;
mod xlsx;

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::fault::ListError;
use super::format::FileFormat;
use super::list::{ListLayout, QuestionList};
use super::{Given, MAX_UNPACKED_BYTES, text};

pub(super) fn read(bytes: &[u8], format: FileFormat, given: Given<'_>) -> Result<QuestionList, ListError> {
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ListError::Damaged)?;
    let mut archive = Archive { zip, room: MAX_UNPACKED_BYTES as u64 };
    match format {
        FileFormat::Docx => {
            let (text, document) = docx::read(&mut archive)?;
            let list = text::read_document(&text, &document, given)?;
            Ok(QuestionList { layout: ListLayout::Docx, ..list })
        }
        FileFormat::Ods => sheet::read(ods::sheets(&mut archive, given.language)?, ListLayout::Ods, given),
        _ => sheet::read(xlsx::sheets(&mut archive, given.language)?, ListLayout::Xlsx, given),
    }
}

struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked.
    room: u64,
}

impl Archive<'_> {
    /// A part's XML, which is empty if there is no such part. The size that an archive states may be false.
    fn part(&mut self, name: &str) -> Result<String, ListError> {
        let part = match self.zip.by_name(name) {
            Ok(part) if part.size() > self.room => return Err(ListError::UnpacksTooLarge),
            Ok(part) => part,
            Err(ZipError::FileNotFound) => return Ok(String::new()),
            Err(_) => return Err(ListError::Damaged),
        };
        let mut bytes = Vec::new();
        part.take(self.room + 1).read_to_end(&mut bytes).map_err(|_| ListError::Damaged)?;
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or(ListError::UnpacksTooLarge)?;
        String::from_utf8(bytes).map_err(|_| ListError::Damaged)
    }
}

/// Whether a setting of Office or OpenDocument is switched on.
fn is_on(value: Option<String>) -> bool {
    value.is_some_and(|value| value == "1" || value == "true")
}
