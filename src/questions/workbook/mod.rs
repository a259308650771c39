//! A spreadsheet's cells as a person reads them, from `.xlsx` or `.ods`.

mod formats;
mod ods;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::MAX_UNPACKED_BYTES;
use super::fault::ListError;
use super::format::FileFormat;
use super::heading::find_header;
use super::table::Table;
use crate::text::Language;

/// The sheets after so many are not read.
const MAX_SHEETS: usize = 20;

/// The first sheet with a header, or else the first that holds anything.
pub(super) fn read(bytes: &[u8], format: FileFormat, language: Language) -> Result<Table, ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let mut sheets = if format == FileFormat::Ods {
        ods::sheets(&mut archive, language)?
    } else {
        xlsx::sheets(bytes, language)?
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.is_empty() {
        return Err(ListError::Empty);
    }
    let headed =
        |sheet: &Table| find_header(&sheet.rows).is_some_and(|header| header.index + 1 < sheet.rows.len());
    let mut sheet = sheets.swap_remove(sheets.iter().position(headed).unwrap_or(0));
    if sheets.is_empty() {
        sheet.sheet = None;
    }
    Ok(sheet)
}

/// Unpacks each part, since the sizes that an archive states may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ListError> {
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > room {
            return Err(ListError::UnpacksTooLarge);
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ListError::UnpacksTooLarge)?;
    }
    Ok(())
}

fn damaged(_: impl std::error::Error) -> ListError {
    ListError::Damaged
}
