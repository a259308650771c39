//! The file in which `twitch login` keeps the tokens.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep};
use tracing::{debug, warn};

use crate::chat::service::Secret;

const LARGEST_FILE: u64 = 64 * 1024;
/// Longer than another bot can take to validate and refresh.
const LOCK_WITHIN: Duration = Duration::from_secs(30);
const LOCK_AGAIN_AFTER: Duration = Duration::from_millis(50);

/// The file holds this as JSON.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct OAuthTokens {
    pub(super) client_id: String,
    pub(super) access_token: Secret,
    pub(super) refresh_token: Secret,
}

pub(super) struct TokenFile(pub(super) PathBuf);

impl TokenFile {
    pub(super) fn read(&self) -> Result<OAuthTokens, String> {
        const LOG_IN: &str = "run `goose_game twitch login --client-id ID`";
        let name = self.0.display();
        let mut bytes = Vec::new();
        match File::open(&self.0).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)) {
            // The parser's message could quote a token.
            Ok(_) => serde_json::from_slice(&bytes).map_err(|_| format!("{name} is damaged; {LOG_IN} again")),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(format!("there is no Twitch token: {LOG_IN}, or set TWITCH_TOKEN"))
            }
            Err(error) => Err(format!("cannot read {name}: {error}")),
        }
    }

    /// Keeps other copies of the program from replacing the tokens, until the result is dropped. Where that
    /// cannot be done there is no lock, since a refresh without one is better than none.
    pub(super) async fn lock(&self) -> Option<File> {
        // A file of its own, because the tokens' file is replaced by each write.
        let path = self.0.with_extension("lock");
        let locking = async {
            self.make_folder()?;
            let file = File::create(&path)?;
            let deadline = Instant::now() + LOCK_WITHIN;
            loop {
                match file.try_lock() {
                    Ok(()) => return io::Result::Ok(file),
                    Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                        debug!("waiting for another bot's refresh")
                    }
                    Err(error) => return Err(error.into()),
                }
                sleep(LOCK_AGAIN_AFTER).await;
            }
        };
        locking.await.inspect_err(|error| warn!("cannot lock {}: {error}", path.display())).ok()
    }

    fn make_folder(&self) -> io::Result<&Path> {
        let folder = self.0.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map(|()| folder)
    }

    /// Replaces the file whole or not at all. A temporary file is its owner's alone from the moment it is made.
    pub(super) fn write(&self, tokens: &OAuthTokens) -> Result<(), String> {
        let write = || -> io::Result<()> {
            let folder = self.make_folder()?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&serde_json::to_vec_pretty(tokens)?)?;
            file.as_file().sync_all()?;
            file.persist(&self.0)?;
            // The new name is only safe from a power cut once its folder is. Windows cannot open a folder.
            if cfg!(unix) {
                File::open(folder)?.sync_all()?;
            }
            Ok(())
        };
        write().map_err(|error| format!("cannot write {}: {error}", self.0.display()))
    }
}
