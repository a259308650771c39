//! The files and the screen that a terminal lends to `Gameplay`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::progress::Supervisor;
use crate::analysis::{Estimate, OddsError};
use crate::gameplay::{Calculation, Host, MAX_SAVE_BYTES, is_save};

#[derive(Default)]
pub(crate) struct LocalHost {
    pub(super) supervisor: Supervisor,
}

impl Host for LocalHost {
    fn read(&mut self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        read_at_most(&expanded(file), limit)
    }

    fn write_save(&mut self, file: &str, text: &str) -> io::Result<()> {
        // Following links first replaces the save that a link leads to, and not the link.
        let path = expanded(file);
        let path = fs::canonicalize(&path).unwrap_or(path);
        match fs::symlink_metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
            Ok(existing) if existing.is_file() && existing.permissions().readonly() => {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
            }
            // An empty file holds nothing to lose, and is what `mktemp` hands to a script.
            Ok(existing) if existing.is_file() && existing.len() == 0 => {}
            Ok(existing) if existing.is_file() && is_save(&read_at_most(&path, MAX_SAVE_BYTES)?) => {}
            Ok(_) => return Err(ErrorKind::AlreadyExists.into()),
        }
        write_atomically(&path, text)
    }

    fn supervise(&mut self, calculation: Calculation<'_>) -> Result<Estimate, OddsError> {
        self.supervisor.run(calculation)
    }
}

/// No shell reads a typed command, so `~/` is expanded here.
pub(super) fn expanded(file: &str) -> PathBuf {
    match (file.strip_prefix("~/"), etcetera::home_dir()) {
        (Some(rest), Ok(home)) => home.join(rest),
        _ => file.into(),
    }
}

/// Reads one byte past `limit` at most, so that an endless file is no danger.
pub(super) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// After a crash at any moment, `path` holds either what it held before or all of `text`.
pub(super) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made by hand for the permissions of an ordinary file, and for errors that do not name the draft.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Ok(existing) = fs::metadata(path) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
