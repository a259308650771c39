//! `design -o`, which loses no file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::is_same_file;

use crate::cli::Failure;
use crate::design::FIRST_WORDS;
use crate::goose::{BuiltIn, MAX_BOARD_BYTES};
use crate::terminal::files::write_users_file;
use crate::text::{Language, printable};
use crate::words::messages::design as say;

/// Endings that promise something other than a board file.
const OTHER_FORMATS: [&str; 12] =
    ["pdf", "html", "htm", "svg", "png", "jpg", "docx", "xlsx", "ods", "csv", "json", "md"];

pub(super) fn check_name(file: &Path) -> Result<(), Failure> {
    let ending = file.extension().unwrap_or_default();
    if OTHER_FORMATS.iter().any(|other| ending.eq_ignore_ascii_case(other)) {
        let cause = "design makes a board file, so name a .toml file; `goose_game print` makes pages of that";
        return Err(cannot_write(file, cause));
    }
    Ok(())
}

/// Replaces only the board that was `mended` or one that `design` made, and keeps a copy. Says what it did.
pub(super) fn write(
    file: &Path,
    text: &str,
    mended: Option<&str>,
    language: Language,
) -> Result<String, Failure> {
    let is_mended_board = mended
        .is_some_and(|board| BuiltIn::named(board).is_none() && is_same_file(board, file).unwrap_or(false));
    let mut copy = None;
    let make_way = |old: &[u8]| {
        if old == text.as_bytes() {
            return Ok(());
        }
        let is_designed = old.starts_with(FIRST_WORDS.as_bytes()) && old.len() <= MAX_BOARD_BYTES;
        if !is_mended_board && !is_designed {
            return Err(
                "it is there already, and is neither a new design nor the board to mend; choose another name"
                    .into(),
            );
        }
        copy = Some(keep_copy(file, old).map_err(|cause| format!("no copy of it can be kept: {cause}"))?);
        Ok(())
    };
    let written =
        write_users_file(file, text, MAX_BOARD_BYTES, make_way, String::from("it is a folder or a device"));
    if let Err(cause) = written.unwrap_or_else(|error| Err(error.to_string())) {
        // The copy is needless only while the file is as it was.
        if let Some(copy) =
            copy.filter(|copy| fs::read(copy).is_ok_and(|old| fs::read(file).is_ok_and(|now| now == old)))
        {
            fs::remove_file(copy).ok();
        }
        return Err(cannot_write(file, &cause));
    }
    Ok(match copy {
        Some(copy) => language.text(&say::WroteAndKept { file: &shown(file), copy: &shown(&copy) }),
        None => language.text(&say::Wrote { file: &shown(file) }),
    })
}

/// Writes `contents` beside `file`: as `my.old.toml`, or `my.old2.toml` if that is taken, and so on.
fn keep_copy(file: &Path, contents: &[u8]) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let ending = if number == 1 { "old.toml".into() } else { format!("old{number}.toml") };
        let path = file.with_extension(ending);
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => {
                if let Err(error) = fill_copy(created?, file, contents) {
                    // A cut copy would pass for a whole one.
                    fs::remove_file(&path)?;
                    return Err(error);
                }
                return Ok(path);
            }
        }
    }
}

fn fill_copy(mut copy: File, original: &Path, contents: &[u8]) -> io::Result<()> {
    // A board with answers in it may be private.
    copy.set_permissions(fs::metadata(original)?.permissions())?;
    copy.write_all(contents)?;
    copy.sync_all()
}

fn cannot_write(file: &Path, cause: &str) -> Failure {
    Failure::Unusable(format!("cannot write {}: {cause}", shown(file)))
}

fn shown(file: &Path) -> String {
    printable(&file.to_string_lossy()).into_owned()
}
