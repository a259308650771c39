//! Keeps an interactive game in the state folder, and finds it again for `--resume`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::files::{read_at_most, write_atomically};
use crate::command::GameKind;
use crate::gameplay::{MAX_SAVE_BYTES, State};

const KEPT_GAMES: usize = 10;
const GUIDED_SUFFIX: &str = "-guided";

/// One run's file.
pub(crate) struct Autosave {
    folder: PathBuf,
    file: PathBuf,
    /// The file of the run that this one resumed, removed once the game is safe in its own.
    predecessor: Option<PathBuf>,
    kept: Option<State>,
}

/// A game that an earlier run left unfinished.
pub(crate) struct Unfinished {
    pub(crate) state: State,
    pub(crate) guided: bool,
    pub(crate) file: PathBuf,
}

impl Autosave {
    pub(crate) fn new(state_folder: &Path, guided: bool, predecessor: Option<PathBuf>) -> Self {
        let folder = games_folder(state_folder);
        let started = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let suffix = if guided { GUIDED_SUFFIX } else { "" };
        let file = folder.join(format!("{started}-{}{suffix}.save", std::process::id()));
        Self { folder, file, predecessor, kept: None }
    }

    /// The newest kept game that is under way, and of `kind` if one is given. Files that cannot be read are passed over.
    pub(crate) fn newest_unfinished(state_folder: &Path, kind: Option<GameKind>) -> Option<Unfinished> {
        newest_first(&games_folder(state_folder)).into_iter().find_map(|file| {
            let state = State::from_save(&read_at_most(&file, MAX_SAVE_BYTES).ok()?).ok()?;
            let guided = file.file_stem()?.to_str()?.ends_with(GUIDED_SUFFIX);
            (state.is_under_way() && kind.is_none_or(|kind| kind == state.kind())).then_some(Unfinished {
                state,
                guided,
                file,
            })
        })
    }

    /// Whether `--resume` would find `state` as it is. Another run may have resumed or pruned the file.
    pub(super) fn holds(&self, state: &State) -> bool {
        self.kept.as_ref() == Some(state) && self.file.exists()
    }

    /// Writes `state` if it has changed. A run in which nobody moves leaves no file.
    pub(super) fn keep(&mut self, state: &State) -> io::Result<()> {
        let anyone_has_moved = state.is_under_way() || state.ending.is_some();
        if self.holds(state) || (self.kept.is_none() && !anyone_has_moved) {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        write_atomically(&self.file, &state.to_save())?;
        self.kept = Some(state.clone());
        // Another run may have tidied these away already.
        self.predecessor.take().map(fs::remove_file);
        let others = newest_first(&self.folder).into_iter().filter(|file| *file != self.file);
        others.skip(KEPT_GAMES - 1).for_each(|old| drop(fs::remove_file(old)));
        Ok(())
    }
}

fn games_folder(state_folder: &Path) -> PathBuf {
    state_folder.join("games")
}

/// The kept games. A file that a run did not name is not ours to resume or remove.
fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let is_ours = |name: &str| {
        let numbers = name.strip_suffix(".save").map(|stem| stem.trim_end_matches(GUIDED_SUFFIX));
        let (started, process) = numbers.and_then(|numbers| numbers.split_once('-')).unwrap_or_default();
        started.parse::<u64>().is_ok() && process.parse::<u32>().is_ok()
    };
    let mut files: Vec<(SystemTime, PathBuf)> = (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(|entry| entry.file_name().to_str().is_some_and(is_ours))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    files.sort_unstable();
    files.into_iter().rev().map(|(_, file)| file).collect()
}
