//! One kept game's file, of which no more is read than is needed.
//!
//! Nearly all of a large save is its board's questions, which come last. What is before them tells the game.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::path::PathBuf;
use std::time::SystemTime;

use super::Form;
use crate::gameplay::{MAX_SAVE_BYTES, State};
use crate::terminal::files::read_at_most;
use crate::text::{Language, printable};

const UNFINISHED: &str = "stage = \"playing\"";
/// The stage is among the first lines of a save.
const BYTES_TO_STAGE: usize = 128;
const QUESTION: &str = "[[board.question]]";
const END: &str = "[end]\n";

#[derive(Clone)]
pub(crate) struct KeptFile {
    pub(crate) path: PathBuf,
    pub(crate) played: SystemTime,
    pub(crate) form: Form,
}

/// A kept file that has been read whole.
pub(crate) struct KeptGame {
    pub(crate) file: KeptFile,
    pub(crate) state: State,
    pub(in crate::terminal) bytes: Vec<u8>,
}

/// A kept file that does not open. It is never removed, since a later version or a person may yet read it.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", printable(&path.to_string_lossy()))]
pub(crate) struct DamagedFile {
    pub(super) path: PathBuf,
    pub(super) cause: String,
}

impl KeptGame {
    pub(crate) fn is_guided(&self) -> bool {
        self.file.form.is_guided
    }

    /// The one that it was played in, or else its board's.
    pub(crate) fn language(&self) -> Option<Language> {
        self.file.form.language.or(self.state.board().language())
    }
}

impl KeptFile {
    pub(crate) fn open(&self) -> Result<KeptGame, DamagedFile> {
        let damaged = |cause| DamagedFile { path: self.path.clone(), cause };
        let bytes =
            read_at_most(&self.path, MAX_SAVE_BYTES).map_err(|error| damaged(format!(": {error}")))?;
        let state = State::from_save(&bytes).map_err(|fault| damaged(format!(":{fault}")))?;
        Ok(KeptGame { file: self.clone(), state, bytes })
    }

    /// The game with only the first of its questions, which is good for telling it and not for playing it.
    pub(crate) fn preview(&self) -> Result<State, DamagedFile> {
        match self.if_it_has_its_end().and_then(|file| preview_of(BufReader::new(file))) {
            Some(state) => Ok(state),
            // Only the whole file can say what is wrong with it.
            None => Ok(self.open()?.state),
        }
    }

    /// Whether its first lines say that the game goes on.
    pub(super) fn says_unfinished(&self) -> bool {
        let beginning = read_at_most(&self.path, BYTES_TO_STAGE).unwrap_or_default();
        String::from_utf8_lossy(&beginning).contains(UNFINISHED)
    }

    fn if_it_has_its_end(&self) -> Option<File> {
        let mut file = File::open(&self.path).ok()?;
        file.seek(SeekFrom::End(-(END.len() as i64))).ok()?;
        let ending = io::read_to_string(&file).ok()?;
        file.rewind().ok()?;
        (ending == END).then_some(file)
    }
}

/// Reads a save as far as its second question.
pub(super) fn preview_of(save: impl BufRead) -> Option<State> {
    let mut beginning = String::new();
    let mut questions = 0;
    let mut is_in_quiz = false;
    for line in save.take(MAX_SAVE_BYTES as u64).lines() {
        let line = line.ok()?;
        questions += usize::from(line == QUESTION);
        if questions > 1 {
            beginning += END;
            break;
        }
        if line.starts_with('[') {
            is_in_quiz = line.starts_with("[quiz");
        }
        // The quiz speaks of questions that are left out.
        if !is_in_quiz {
            beginning += &line;
            beginning += "\n";
        }
    }
    State::from_save(beginning.as_bytes()).ok()
}
