//! The folder of kept games: naming its files, listing them, and making room.

mod locks;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub(super) use locks::Lock;

use super::files::read_at_most;
use crate::gameplay::{MAX_SAVE_BYTES, State};
use crate::text::printable;
use locks::Locks;

pub(super) const MOST_UNFINISHED: usize = 100;
const MOST_FINISHED: usize = 10;
const GUIDED_SUFFIX: &str = "-guided";

#[derive(Clone)]
pub(crate) struct KeptGames {
    pub(super) folder: PathBuf,
    pub(super) locks: Locks,
}

pub(crate) struct KeptGame {
    pub(crate) file: PathBuf,
    pub(crate) played: SystemTime,
    pub(crate) state: State,
    /// The file's contents when they were read.
    pub(super) bytes: Vec<u8>,
}

/// A kept file that does not open. It is never removed, since a later version or a person may yet read it.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", printable(&file.to_string_lossy()))]
pub(crate) struct DamagedFile {
    file: PathBuf,
    cause: String,
}

impl KeptGame {
    pub(super) fn open(file: PathBuf) -> Result<Self, DamagedFile> {
        let read = fs::metadata(&file)
            .and_then(|found| Ok((found.modified()?, read_at_most(&file, MAX_SAVE_BYTES)?)));
        let (played, bytes) = match read {
            Ok(read) => read,
            Err(error) => return Err(DamagedFile { file, cause: format!(": {error}") }),
        };
        match State::from_save(&bytes) {
            Ok(state) => Ok(Self { file, played, state, bytes }),
            Err(fault) => Err(DamagedFile { file, cause: format!(":{fault}") }),
        }
    }

    /// Also where everyone is back on Start, as after a round of lost throws.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.state.ending().is_none()
    }

    pub(crate) fn is_guided(&self) -> bool {
        is_guided(&self.file)
    }
}

pub(super) fn is_guided(file: &Path) -> bool {
    file.file_stem().and_then(|stem| stem.to_str()).is_some_and(|stem| stem.ends_with(GUIDED_SUFFIX))
}

impl KeptGames {
    pub(crate) fn in_state_folder(state_folder: &Path) -> Self {
        Self { folder: state_folder.join("games"), locks: Locks { folder: state_folder.join("locks") } }
    }

    /// The last played first. Each file is read only when it is asked for.
    pub(crate) fn newest_first(&self) -> impl Iterator<Item = Result<KeptGame, DamagedFile>> + use<> {
        let mut unlisted = None;
        let entries = match fs::read_dir(&self.folder) {
            Ok(entries) => entries.flatten().collect(),
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => {
                unlisted = Some(DamagedFile { file: self.folder.clone(), cause: format!(": {error}") });
                Vec::new()
            }
        };
        let mut files: Vec<(SystemTime, PathBuf)> = (entries.into_iter())
            .filter(|entry| has_our_name(&entry.path()))
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        files.sort_unstable();
        files.into_iter().rev().map(|(_, file)| KeptGame::open(file)).chain(unlisted.map(Err))
    }

    /// A kept game that stands exactly as `state` does.
    pub(super) fn find(&self, state: &State) -> Option<KeptGame> {
        let save = state.to_save();
        self.newest_first().flatten().find(|game| game.state.to_save() == save)
    }

    /// A name that no file has: the time in milliseconds, and this process.
    pub(super) fn new_file(&self, guided: bool) -> PathBuf {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let process = std::process::id();
        let suffix = if guided { GUIDED_SUFFIX } else { "" };
        let mut names = (now..).map(|time| self.folder.join(format!("{time}-{process}{suffix}.save")));
        names.find(|file| !file.exists()).unwrap_or_default()
    }

    /// Removes the oldest games beyond the limits, and returns those of them that were unfinished. A game that
    /// is in play stays. The folder must be locked.
    pub(super) fn make_room(&self) -> Vec<KeptGame> {
        let (unfinished, finished): (Vec<_>, Vec<_>) =
            self.newest_first().flatten().partition(KeptGame::is_unfinished);
        let remove =
            |game: &KeptGame| !self.locks.is_in_play(&game.file) && fs::remove_file(&game.file).is_ok();
        for game in finished.iter().skip(MOST_FINISHED) {
            remove(game);
        }
        self.locks.clear_old_marks();
        unfinished.into_iter().skip(MOST_UNFINISHED).filter(remove).collect()
    }
}

/// A file that a run did not name is not ours to resume or remove.
fn has_our_name(file: &Path) -> bool {
    let stem = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".save")).unwrap_or_default();
    let (time, process) = stem.trim_end_matches(GUIDED_SUFFIX).split_once('-').unwrap_or_default();
    time.parse::<u64>().is_ok() && process.parse::<u32>().is_ok()
}
