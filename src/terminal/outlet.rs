//! Sends text to a standard stream, at once or from a second thread.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender, channel};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};

pub(super) fn send_to(
    mut stream: impl RawStream + AsLockedWrite,
    text: &str,
    colour: bool,
) -> io::Result<()> {
    if colour {
        // This translates the escapes for Windows consoles that do not understand them.
        let mut stream = AutoStream::always(stream);
        return stream.write_all(text.as_bytes()).and_then(|()| stream.flush());
    }
    stream.write_all(text.as_bytes()).and_then(|()| stream.flush())
}

/// A thread that writes one batch to standard output while the next is made. Writing is a quarter of a long
/// script's time.
pub(super) struct Courier {
    batches: Sender<String>,
    /// Each batch comes back empty, to be filled again.
    returns: Receiver<io::Result<String>>,
    away: bool,
}

impl Courier {
    /// `None` if the system has no thread to spare.
    pub(super) fn start(colour: bool) -> Option<Self> {
        let ((batches, to_write), (written, returns)) = (channel::<String>(), channel());
        let deliver = move |mut batch: String| {
            let result = send_to(io::stdout().lock(), &batch, colour);
            batch.clear();
            written.send(result.map(|()| batch))
        };
        std::thread::Builder::new().spawn(move || to_write.into_iter().try_for_each(deliver)).ok()?;
        Some(Self { batches, returns, away: false })
    }

    /// Takes `batch` away, leaving it empty. An error is that of the batch before.
    pub(super) fn take(&mut self, batch: &mut String) -> io::Result<()> {
        let empty = self.wait()?;
        self.batches.send(std::mem::replace(batch, empty)).map_err(io::Error::other)?;
        self.away = true;
        Ok(())
    }

    /// Waits until everything is written, and returns an empty batch.
    pub(super) fn wait(&mut self) -> io::Result<String> {
        if std::mem::take(&mut self.away) {
            self.returns.recv().map_err(io::Error::other)?
        } else {
            Ok(String::new())
        }
    }
}
