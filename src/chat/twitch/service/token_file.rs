//! The file in which `twitch login` keeps the tokens.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::chat::service::Secret;

const LARGEST_FILE: u64 = 64 * 1024;

/// The file holds this as JSON.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Tokens {
    pub(super) client_id: String,
    pub(super) access_token: Secret,
    pub(super) refresh_token: Secret,
}

pub(super) struct TokenFile(pub(super) PathBuf);

impl TokenFile {
    pub(super) fn read(&self) -> Result<Tokens, String> {
        const LOG_IN: &str = "run `goose_game twitch login --client-id ID`";
        let (name, mut bytes) = (self.0.display(), Vec::new());
        match std::fs::File::open(&self.0).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)) {
            // The parser's message could quote a token.
            Ok(_) => serde_json::from_slice(&bytes).map_err(|_| format!("{name} is damaged; {LOG_IN} again")),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(format!("there is no Twitch token: {LOG_IN}, or set TWITCH_TOKEN"))
            }
            Err(error) => Err(format!("cannot read {name}: {error}")),
        }
    }

    /// Replaces the file whole or not at all. A temporary file is its owner's alone from the moment it is made.
    pub(super) fn write(&self, tokens: &Tokens) -> Result<(), String> {
        let write = || -> io::Result<()> {
            let folder = self.0.parent().unwrap_or(Path::new("."));
            std::fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&serde_json::to_vec_pretty(tokens)?)?;
            file.as_file().sync_all()?;
            file.persist(&self.0)?;
            Ok(())
        };
        write().map_err(|error| format!("cannot write {}: {error}", self.0.display()))
    }
}
