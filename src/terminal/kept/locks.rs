//! How the windows that share a folder of kept games keep out of each other's way.
//!
//! The locks are on empty files of their own. A game's file is replaced by every move, which would leave a lock
//! on it behind, and which Windows refuses while the file is open.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const FOLDER_LOCK: &str = "games.lock";
/// A window has the folder for one write. One that has it for this long has been suspended.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const TRY_AGAIN_AFTER: Duration = Duration::from_millis(2);

#[derive(Clone)]
pub(in crate::terminal) struct Locks {
    pub(super) folder: PathBuf,
}

/// It lasts until it is dropped. Where files cannot be locked it holds nothing, and games are kept all the same.
#[derive(Default)]
pub(in crate::terminal) struct Lock {
    _file: Option<File>,
}

impl Locks {
    /// Keeps other windows from changing any kept game. `None` if one of them does not let go.
    pub(in crate::terminal) fn lock_folder(&self) -> Option<Lock> {
        let Ok(file) = self.open(&self.folder.join(FOLDER_LOCK)) else { return Some(Lock::default()) };
        let began = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() > LONGEST_WAIT {
                return None;
            }
            std::thread::sleep(TRY_AGAIN_AFTER);
        }
        Some(Lock { _file: Some(file) })
    }

    /// Tells other windows that the game in the file `game` is in play. Several may say that of one game.
    pub(in crate::terminal) fn mark_in_play(&self, game: &Path) -> Lock {
        Lock { _file: self.open(&self.mark_of(game)).ok().filter(|file| file.try_lock_shared().is_ok()) }
    }

    pub(super) fn is_in_play(&self, game: &Path) -> bool {
        is_locked(&self.mark_of(game))
    }

    /// Removes the marks that no window holds any more. The folder must be locked.
    pub(super) fn clear_old_marks(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let file = entry.path();
            if file.extension().is_some_and(|extension| extension == "open") && !is_locked(&file) {
                // One that stays is only an empty file.
                let _ = fs::remove_file(file);
            }
        }
    }

    fn mark_of(&self, game: &Path) -> PathBuf {
        self.folder.join(game.file_name().unwrap_or_default()).with_extension("open")
    }

    fn open(&self, file: &Path) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        File::options().read(true).write(true).create(true).truncate(false).open(file)
    }
}

fn is_locked(file: &Path) -> bool {
    File::options()
        .write(true)
        .open(file)
        .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}
