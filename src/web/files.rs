//! A page has no disk. Its files are those that were handed to it, and those that it has written.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;
use ts_rs::TS;

use crate::gameplay::{FileKind, Host, Irreplaceable};

#[derive(Default)]
pub(super) struct LentFiles {
    files: BTreeMap<String, Vec<u8>>,
    /// The last save or report, until the page has been given it to download.
    pub(super) written: Option<WrittenFile>,
}

#[derive(Serialize, TS)]
pub(super) struct WrittenFile {
    name: String,
    text: String,
}

/// A browser tells a file's name and not its folder, so a path stands for its last part.
fn name_in(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

impl LentFiles {
    pub(super) fn lend(&mut self, path: &str, bytes: &[u8]) {
        self.files.insert(name_in(path).into(), bytes.into());
    }

    pub(super) fn names_from(&self, beginning: &str) -> Vec<String> {
        self.files.keys().filter(|name| name.starts_with(beginning)).cloned().collect()
    }
}

impl Host for LentFiles {
    fn read(&mut self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        let missing = || io::Error::new(io::ErrorKind::NotFound, "open that file on this page first");
        let bytes = self.files.get(name_in(file)).ok_or_else(missing)?;
        Ok(bytes[..bytes.len().min(limit + 1)].into())
    }

    /// A download replaces no file of the player's.
    fn write(&mut self, file: &str, kind: FileKind, text: &str) -> io::Result<Result<(), Irreplaceable>> {
        // No command reads a report, and it must not take the place of a save or a board.
        if kind == FileKind::Save {
            self.lend(file, text.as_bytes());
        }
        self.written = Some(WrittenFile { name: name_in(file).into(), text: text.into() });
        Ok(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_downloaded_and_leaves_the_save_of_its_name_alone() {
        let mut files = LentFiles::default();
        files.write("lesson", FileKind::Save, "the save").unwrap().unwrap();
        files.write("lesson", FileKind::Report, "the report").unwrap().unwrap();
        assert_eq!(files.read("lesson", 100).unwrap(), b"the save");
        assert_eq!(files.written.unwrap().text, "the report");
    }
}
