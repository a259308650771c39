//! The folder of kept games: naming its files, listing them, and making room.

mod file;
mod locks;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub(crate) use file::{KeptFile, KeptGame};
pub(super) use locks::Lock;

use crate::gameplay::State;
use crate::text::Language;
use file::{DamagedFile, preview_of};
use locks::Locks;

pub(super) const MOST_UNFINISHED: usize = 100;
const MOST_FINISHED: usize = 10;

#[derive(Clone)]
pub(crate) struct KeptGames {
    pub(super) folder: PathBuf,
    pub(super) locks: Locks,
}

/// How a game was being played. No save holds that, so it is in the name of the file.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub(crate) is_guided: bool,
    /// That of a guided game at a terminal.
    pub(crate) language: Option<Language>,
}

impl Form {
    /// `None` for a file that no run has named, which is not ours to resume or remove.
    fn of(file: &Path) -> Option<Self> {
        let parts: Vec<&str> = file.file_name()?.to_str()?.strip_suffix(".save")?.split('-').collect();
        let [time, process, suffix @ ..] = &parts[..] else { return None };
        time.parse::<u64>().ok()?;
        process.parse::<u32>().ok()?;
        match suffix {
            [] => Some(Self { is_guided: false, language: None }),
            ["guided"] => Some(Self { is_guided: true, language: None }),
            ["guided", code] => Some(Self { is_guided: true, language: Some(code.parse().ok()?) }),
            _ => None,
        }
    }

    pub(super) fn is_that_of(self, file: &Path) -> bool {
        Self::of(file).is_some_and(|form| form.suffix() == self.suffix())
    }

    fn suffix(self) -> String {
        match (self.is_guided, self.language) {
            (false, _) => String::new(),
            (true, None) => "-guided".into(),
            (true, Some(language)) => format!("-guided-{language}"),
        }
    }
}

impl KeptGames {
    pub(crate) fn in_state_folder(state_folder: &Path) -> Self {
        Self { folder: state_folder.join("games"), locks: Locks { folder: state_folder.join("locks") } }
    }

    /// The last played first. None of them is read.
    pub(crate) fn newest_first(&self) -> Result<Vec<KeptFile>, DamagedFile> {
        let entries = match fs::read_dir(&self.folder) {
            Ok(entries) => entries.flatten(),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            Err(error) => return Err(DamagedFile { path: self.folder.clone(), cause: format!(": {error}") }),
        };
        let kept_file = |entry: fs::DirEntry| {
            let path = entry.path();
            Some(KeptFile { form: Form::of(&path)?, played: entry.metadata().ok()?.modified().ok()?, path })
        };
        let mut files: Vec<KeptFile> = entries.filter_map(kept_file).collect();
        files.sort_unstable_by(|one, other| (other.played, &other.path).cmp(&(one.played, &one.path)));
        Ok(files)
    }

    /// A kept game that stands exactly as `state` does.
    pub(super) fn find(&self, state: &State) -> Option<KeptGame> {
        let save = state.to_save();
        let preview = preview_of(save.as_bytes());
        let may_be_it = |file: &KeptFile| preview.is_none() || file.preview().ok() == preview;
        let candidates = self.newest_first().ok()?.into_iter().filter(may_be_it);
        candidates.flat_map(|file| file.open()).find(|game| game.state.to_save() == save)
    }

    /// A name that no file has: the time in milliseconds, and this process.
    pub(super) fn new_file(&self, form: Form) -> PathBuf {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let process = std::process::id();
        let suffix = form.suffix();
        let mut names = (now..).map(|time| self.folder.join(format!("{time}-{process}{suffix}.save")));
        names.find(|file| !file.exists()).unwrap_or_default()
    }

    /// Removes the oldest games beyond the limits, and returns the previews of those that were unfinished. A
    /// game that is in play stays. The folder must be locked.
    pub(super) fn make_room(&self) -> Vec<State> {
        self.locks.clear_old_marks();
        let files = self.newest_first().unwrap_or_default();
        let (unfinished, others): (Vec<_>, Vec<_>) = files.into_iter().partition(KeptFile::says_unfinished);
        for file in others.iter().skip(MOST_FINISHED) {
            if file.preview().is_ok_and(|game| game.ending().is_some()) {
                self.remove(file);
            }
        }
        let removed = |file: &KeptFile| file.preview().ok().filter(|_| self.remove(file));
        unfinished.iter().skip(MOST_UNFINISHED).filter_map(removed).collect()
    }

    fn remove(&self, file: &KeptFile) -> bool {
        let is_gone = !self.locks.is_in_play(&file.path) && fs::remove_file(&file.path).is_ok();
        if is_gone {
            // Most games have no clock.
            let _ = fs::remove_file(clock_of(&file.path));
        }
        is_gone
    }
}

/// The file with the seconds for which the game in `game` has been played.
pub(super) fn clock_of(game: &Path) -> PathBuf {
    game.with_extension("clock")
}
