//! The files and the screen that a terminal lends to `Gameplay`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::progress::Supervisor;
use crate::gameplay::{Calculation, FileKind, Host, Irreplaceable, MAX_SAVE_BYTES, check_replaceable};
use crate::words::report::is_report;

/// What the name of a file begins with while it is being written.
const DRAFT_PREFIX: &str = ".tmp-goose_game-";
/// A draft lives for a moment, so one of this age was left by a run that was killed.
const OLD_DRAFT: Duration = Duration::from_secs(60);
/// A report is known by its first bytes.
const ROOM_FOR_HEADINGS: usize = 1024;

#[derive(Default)]
pub(crate) struct LocalHost {
    pub(super) supervisor: Supervisor,
}

impl Host for LocalHost {
    fn read(&mut self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        read_at_most(&expanded(file), limit)
    }

    fn write(&mut self, file: &str, kind: FileKind, text: &str) -> io::Result<Result<(), Irreplaceable>> {
        let limit = match kind {
            FileKind::Save => MAX_SAVE_BYTES,
            FileKind::Report => ROOM_FOR_HEADINGS,
        };
        let check = |there: &[u8]| match kind {
            FileKind::Save => check_replaceable(there),
            FileKind::Report if is_report(there) => Ok(()),
            FileKind::Report => Err(Irreplaceable::OtherFile),
        };
        write_users_file(&expanded(file), text, limit, check, Irreplaceable::OtherFile)
    }

    fn supervise(&mut self, calculation: Calculation<'_>) {
        self.supervisor.run(calculation);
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
pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file that a user named. What is there already goes only if `check` passes its first `limit` bytes;
/// a folder or a device is refused as `no_file`.
pub(crate) fn write_users_file<E>(
    file: &Path,
    text: &str,
    limit: usize,
    check: impl FnOnce(&[u8]) -> Result<(), E>,
    no_file: E,
) -> io::Result<Result<(), E>> {
    // Following links first replaces the file that a link leads to, and not the link.
    let path = fs::canonicalize(file).unwrap_or_else(|_| file.into());
    match fs::symlink_metadata(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
        Ok(existing) if !existing.is_file() => return Ok(Err(no_file)),
        Ok(existing) if existing.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // An empty file holds nothing to lose, and is what `mktemp` hands to a script.
        Ok(existing) if existing.len() == 0 => {}
        Ok(_) => {
            if let Err(objection) = check(&read_at_most(&path, limit)?) {
                return Ok(Err(objection));
            }
        }
    }
    clear_old_drafts(folder_of(&path), DRAFT_PREFIX);
    write_atomically(&path, text).map(Ok)
}

/// After a crash at any moment, `path` holds either what it held before or all of `text`.
pub(super) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Made by hand for the permissions of an ordinary file, and for errors that do not name the draft.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder_of(path), |draft| File::create_new(draft))?;
    if let Ok(existing) = fs::metadata(path) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

pub(super) fn clear_old_drafts(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(prefix) && age() > Some(OLD_DRAFT) {
            // Another run may have cleared it already.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
