//! What a front end may lend to [`Gameplay`](super::Gameplay).

use std::io;

use super::Irreplaceable;
use crate::odds::{UNWATCHED, Watch};

/// A calculation that reports its progress, and can be told to stop.
pub(crate) type Calculation<'a> = &'a mut dyn FnMut(Watch<'_>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Save,
    Report,
}

/// By default it has no files, and nobody watches.
pub(crate) trait Host {
    /// The file's bytes, stopping one past the limit so that the caller can tell that it is too large.
    fn read(&mut self, _file: &str, _limit: usize) -> io::Result<Vec<u8>> {
        Err(no_files())
    }

    /// Writes a file whole or not at all. It replaces nothing but a file of the same kind.
    fn write(&mut self, _file: &str, _: FileKind, _text: &str) -> io::Result<Result<(), Irreplaceable>> {
        Err(no_files())
    }

    /// Runs a calculation. A host with someone watching shows its progress, and lets them cancel it.
    fn supervise(&mut self, calculation: Calculation<'_>) {
        calculation(UNWATCHED);
    }
}

/// What `calculation` comes to under the host's supervision.
pub(super) fn supervised<T>(host: &mut dyn Host, calculation: impl Fn(Watch<'_>) -> T) -> T {
    let mut result = None;
    host.supervise(&mut |watch| result = Some(calculation(watch)));
    result.expect("a host runs what it supervises")
}

/// The host of the library and of the chat bots, which have no files.
pub(crate) struct NoHost;

impl Host for NoHost {}

fn no_files() -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, "files are not available here")
}
