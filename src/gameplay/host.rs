//! What a front end may lend to [`Gameplay`](super::Gameplay).

use std::io;

pub(crate) trait Host {
    /// The file's bytes, stopping one past `limit` so that the caller can tell that it is too large.
    fn read(&mut self, file: &str, limit: usize) -> io::Result<Vec<u8>>;

    /// Writes a save whole or not at all. Fails with `AlreadyExists` rather than replace anything but a save.
    fn write_save(&mut self, file: &str, text: &str) -> io::Result<()>;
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

    fn write_save(&mut self, _: &str, _: &str) -> io::Result<()> {
        Err(no_files())
    }
}
