//! Splits a stream of bytes into lines, whatever editor saved it, in bounded memory.

use std::io::{self, Cursor, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest command line, in bytes of UTF-8.
pub(crate) const MAX_LINE_BYTES: usize = 4096;
/// Reads grow from the first size to the second while they are filled: a short input should not pay for
/// memory that it never uses, which would be a tenth of the program's start.
const FIRST_CHUNK_BYTES: usize = 1024;
const MOST_CHUNK_BYTES: usize = 64 * 1024;

/// Why one line could not be read. The lines after it still can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineError {
    #[error("the line is longer than {} KiB", limit / 1024)]
    TooLong { limit: usize },
    #[error("byte 0x{byte:02X} is not UTF-8; save the file as UTF-8")]
    NotUtf8 { byte: u8, column: usize },
    #[error("the terminal sent something that is not UTF-8; set it to UTF-8")]
    TerminalNotUtf8,
}

/// Lines ended by LF, CRLF or CR, from UTF-8 or UTF-16.
pub(crate) struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    chunk_bytes: usize,
    /// A copy of the buffer as far as it is UTF-8: checking a chunk at once is far quicker than line by line.
    text: String,
    unread: Range<usize>,
    limit: usize,
    sniffed: bool,
    exhausted: bool,
    /// A CR ends its line at once, so that a pipe never waits to see whether an LF follows.
    after_cr: bool,
    /// An overlong line is reported as soon as it is known to be one, and then dropped as it arrives.
    discarding: bool,
}

impl<'a> Lines<'a> {
    /// Reads lines of at most `limit` bytes.
    pub(crate) fn new(source: impl Read + 'a, limit: usize) -> Self {
        Self {
            source: Box::new(source),
            buffer: Vec::new(),
            chunk_bytes: FIRST_CHUNK_BYTES,
            text: String::new(),
            unread: 0..0,
            limit,
            sniffed: false,
            exhausted: false,
            after_cr: false,
            discarding: false,
        }
    }

    /// The next line, or `None` at the end. `before_waiting` runs before any read that could block.
    #[inline]
    pub(crate) fn next(
        &mut self,
        mut before_waiting: impl FnMut(),
    ) -> io::Result<Option<Result<&str, LineError>>> {
        let line = loop {
            if let Some(line) = self.take_line() {
                if !std::mem::take(&mut self.discarding) {
                    break line;
                }
            } else if self.discarding {
                self.unread = 0..0;
                if self.exhausted {
                    return Ok(None);
                }
                before_waiting();
                self.refill()?;
            } else if self.unread.len() > self.limit {
                self.discarding = true;
                break std::mem::take(&mut self.unread);
            } else if !self.exhausted {
                before_waiting();
                self.refill()?;
            } else if self.unread.is_empty() {
                return Ok(None);
            } else {
                break std::mem::take(&mut self.unread);
            }
        };
        Ok(Some(match self.text.get(line.clone()) {
            Some(text) if text.len() <= self.limit => Ok(text),
            _ => checked(&self.buffer[line], self.limit),
        }))
    }

    #[inline]
    fn take_line(&mut self) -> Option<Range<usize>> {
        if self.after_cr && !self.unread.is_empty() {
            self.after_cr = false;
            self.unread.start += usize::from(self.buffer[self.unread.start] == b'\n');
        }
        let start = self.unread.start;
        let end = start + memchr::memchr2(b'\n', b'\r', &self.buffer[self.unread.clone()])?;
        self.after_cr = self.buffer[end] == b'\r';
        self.unread.start = end + 1;
        Some(start..end)
    }

    fn refill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.unread.clone(), 0);
        self.unread = 0..self.unread.len();
        self.buffer.resize(self.buffer.len().max(self.unread.end + self.chunk_bytes), 0);
        let count = loop {
            match self.source.read(&mut self.buffer[self.unread.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.unread.end += count;
        self.exhausted = count == 0;
        self.chunk_bytes = (2 * count).clamp(self.chunk_bytes, MOST_CHUNK_BYTES);
        if !std::mem::replace(&mut self.sniffed, true) {
            self.sniff();
        }
        let bytes = &self.buffer[self.unread.clone()];
        self.text.clear();
        self.text += str::from_utf8(bytes)
            .or_else(|error| str::from_utf8(&bytes[..error.valid_up_to()]))
            .unwrap_or("");
        Ok(())
    }

    /// Puts a decoder in front of the source if its first bytes call for one. Plain UTF-8 goes without: the
    /// decoder waits for three bytes, which a one-character line on a pipe never sends.
    fn sniff(&mut self) {
        let first_bytes = &self.buffer[self.unread.clone()];
        let missing_bom: &[u8] = match first_bytes {
            [0xEF | 0xFE | 0xFF, ..] => &[],
            [1..=0x7F, 0, 1..=0x7F, 0, ..] => &[0xFF, 0xFE],
            [0, 1..=0x7F, 0, 1..=0x7F, ..] => &[0xFE, 0xFF],
            _ => return,
        };
        let head = Cursor::new([missing_bom, first_bytes].concat());
        let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(head.chain(rest));
        self.source = Box::new(decoder);
        self.unread = 0..0;
    }
}

#[cold]
fn checked(line: &[u8], limit: usize) -> Result<&str, LineError> {
    if line.len() > limit {
        return Err(LineError::TooLong { limit });
    }
    std::str::from_utf8(line).map_err(|error| {
        let (good, bad) = line.split_at(error.valid_up_to());
        LineError::NotUtf8 { byte: bad[0], column: String::from_utf8_lossy(good).chars().count() + 1 }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = buffer.len().min(1);
            self.0.read(&mut buffer[..count])
        }
    }

    fn all(source: impl Read) -> Vec<Result<String, LineError>> {
        let mut lines = Lines::new(source, MAX_LINE_BYTES);
        std::iter::from_fn(|| lines.next(|| ()).unwrap().map(|line| line.map(str::to_owned))).collect()
    }

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_lines() {
        let expected = ["add Zoë", "", "roll"].map(|line| Ok(line.to_owned()));
        for bytes in [
            "add Zoë\n\nroll\n".into(),
            "add Zoë\r\n\r\nroll".into(),
            "add Zoë\r\rroll\r".into(),
            "\u{FEFF}add Zoë\n\nroll\n".into(),
            utf16("\u{FEFF}add Zoë\r\n\r\nroll\r\n", u16::to_le_bytes),
            utf16("\u{FEFF}add Zoë\r\n\r\nroll\r\n", u16::to_be_bytes),
        ] {
            assert_eq!(all(&bytes[..]), expected, "{bytes:?}");
            assert_eq!(all(Trickle(&bytes)), expected, "{bytes:?}");
        }
        assert_eq!(all(&utf16("add Zoë\n\nroll\n", u16::to_le_bytes)[..]), expected);
    }

    #[test]
    fn a_bad_line_costs_only_itself() {
        let too_long = Err(LineError::TooLong { limit: MAX_LINE_BYTES });
        for length in [MAX_LINE_BYTES + 1, 50 * MAX_LINE_BYTES] {
            let bytes = [&vec![b'x'; length][..], b"\r\nZo\xEB\nroll\n", &vec![b'x'; length]].concat();
            let not_utf8 = Err(LineError::NotUtf8 { byte: 0xEB, column: 3 });
            assert_eq!(all(&bytes[..]), [too_long.clone(), not_utf8, Ok("roll".into()), too_long.clone()]);
        }
        assert!(all(&[b'x'; MAX_LINE_BYTES][..])[0].is_ok());
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        let mut lines = Lines::new(io::repeat(b'x'), MAX_LINE_BYTES);
        assert_eq!(lines.next(|| ()).unwrap(), Some(Err(LineError::TooLong { limit: MAX_LINE_BYTES })));
    }
}
