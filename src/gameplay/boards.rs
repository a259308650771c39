//! Finding a board by name or file, and keeping one copy of each.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::{Arc, Weak};

use super::{Host, Reason};
use crate::goose::{Board, MAX_BOARD_BYTES};
use crate::text::{excerpt, printable};

/// A board and, if `new` should read it again, its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardChoice {
    pub(crate) board: Arc<Board>,
    pub(crate) file: Option<Arc<str>>,
}

impl From<Board> for BoardChoice {
    fn from(board: Board) -> Self {
        Self { board: Arc::new(board), file: None }
    }
}

impl BoardChoice {
    /// The built-in board of that name, or else the board in that file.
    pub(crate) fn open(host: &mut dyn Host, name_or_file: &str) -> Result<Self, Reason> {
        if let Some(board) = Board::built_in(name_or_file) {
            return Ok(board.into());
        }
        let board = Board::from_toml(read_board_file(host, name_or_file)?)
            .map_err(|error| Reason::BadBoard { file: printable(name_or_file).into(), error })?;
        Ok(Self { board: Arc::new(board), file: Some(name_or_file.into()) })
    }

    /// What events and English sentences call the board.
    pub(crate) fn name(&self) -> String {
        let name = self.board.name().map(excerpt).or_else(|| self.file_name());
        name.unwrap_or_else(|| "an unnamed board".into())
    }

    pub(super) fn file_name(&self) -> Option<String> {
        Path::new(self.file.as_deref()?).file_name()?.to_str().map(excerpt)
    }
}

/// A word that is no file is taken for a slip in the name of a built-in board.
pub(crate) fn read_board_file(host: &mut dyn Host, path: &str) -> Result<Vec<u8>, Reason> {
    host.read(path, MAX_BOARD_BYTES).map_err(|error| {
        let looks_like_a_name = !path.contains(['.', '/', '\\']);
        if looks_like_a_name && matches!(error.kind(), ErrorKind::NotFound | ErrorKind::Unsupported) {
            Reason::unknown_board(path)
        } else {
            Reason::CannotRead { file: printable(path).into(), cause: error.to_string() }
        }
    })
}

/// The boards that undo snapshots still hold. A script that loads one board a thousand times keeps one copy.
#[derive(Debug, Default)]
pub(super) struct BoardCache(Vec<Weak<Board>>);

impl BoardCache {
    pub(super) fn share(&mut self, board: &mut Arc<Board>) {
        self.0.retain(|kept| kept.strong_count() > 0);
        match self.0.iter().filter_map(Weak::upgrade).find(|kept| kept == board) {
            Some(equal) => *board = equal,
            None => self.0.push(Arc::downgrade(board)),
        }
    }
}
