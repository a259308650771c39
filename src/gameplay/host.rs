//! What a front end may lend to [`Gameplay`](super::Gameplay).

use std::io;

use super::{Irreplaceable, Report};
use crate::odds::{UNWATCHED, Watch};
use crate::text::Language;

/// A calculation that reports its progress, and can be told to stop.
pub(crate) type Calculation<'a> = &'a mut dyn FnMut(Watch<'_>);

pub(crate) trait Host {
    /// The file's bytes, stopping one past `limit` so that the caller can tell that it is too large.
    fn read(&mut self, file: &str, limit: usize) -> io::Result<Vec<u8>>;

    /// Writes a save whole or not at all. It replaces nothing but a save.
    fn write_save(&mut self, file: &str, text: &str) -> io::Result<Result<(), Irreplaceable>>;

    /// Writes a quiz's report as CSV. It replaces nothing but a report.
    fn write_report(
        &mut self,
        _file: &str,
        _: &Report<'_>,
        _: Language,
    ) -> io::Result<Result<(), Irreplaceable>> {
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

fn no_files() -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, "files are not available here")
}

impl Host for NoHost {
    fn read(&mut self, _: &str, _: usize) -> io::Result<Vec<u8>> {
        Err(no_files())
    }

    fn write_save(&mut self, _: &str, _: &str) -> io::Result<Result<(), Irreplaceable>> {
        Err(no_files())
    }
}
