//! Splits a stream of bytes into lines, whatever editor saved it, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest command line, in bytes of UTF-8.
pub(crate) const MAX_LINE_BYTES: usize = 4096;
const BUFFER_BYTES: usize = 32 * 1024;

/// Why one line could not be read. The lines after it still can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LineError {
    TooLong { limit: usize },
    NotUtf8 { byte: u8, column: usize },
    Nul,
    TerminalNotUtf8,
}

impl std::error::Error for LineError {}

/// Lines ended by LF, CRLF or CR, from UTF-8, or from UTF-16 with a BOM.
pub(crate) struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    has_nul: bool,
    limit: usize,
    begun: bool,
    ended: bool,
    /// A CR ends its line at once, so that a pipe never waits to see whether an LF follows.
    after_cr: bool,
    /// An overlong line is reported as soon as it is known to be one, and then dropped as it arrives.
    discarding: bool,
}

impl<'a> Lines<'a> {
    /// Reads lines of at most `limit` bytes.
    pub(crate) fn new(source: impl Read + 'a, limit: usize) -> Self {
        Self {
            reader: buffered(source),
            line: Vec::new(),
            has_nul: false,
            limit,
            begun: false,
            ended: false,
            after_cr: false,
            discarding: false,
        }
    }

    /// The next line, or `None` at the end. `before_waiting` runs before any read that could block.
    pub(crate) fn next(
        &mut self,
        mut before_waiting: impl FnMut(),
    ) -> io::Result<Option<Result<&str, LineError>>> {
        self.line.clear();
        self.has_nul = false;
        while !self.ended {
            let bytes = self.reader.buffer();
            if bytes.is_empty() {
                before_waiting();
                self.refill()?;
            } else if mem::take(&mut self.after_cr) && bytes[0] == b'\n' {
                self.reader.consume(1);
            } else {
                let (piece, end) = match memchr::memchr3(b'\n', b'\r', 0, bytes) {
                    Some(nul) if bytes[nul] == 0 => {
                        self.has_nul = !self.discarding;
                        (&bytes[..=nul], None)
                    }
                    Some(end) => (&bytes[..end], Some(end)),
                    None => (bytes, None),
                };
                let is_wanted = !self.discarding;
                if is_wanted {
                    self.line.extend_from_slice(piece);
                }
                let Some(end) = end else {
                    self.reader.consume(piece.len());
                    self.discarding |= self.line.len() > self.limit;
                    if is_wanted && self.discarding {
                        return Ok(Some(self.checked_line()));
                    }
                    continue;
                };
                self.after_cr = bytes[end] == b'\r';
                self.discarding = false;
                self.reader.consume(end + 1);
                if is_wanted {
                    return Ok(Some(self.checked_line()));
                }
            }
        }
        Ok((!self.line.is_empty()).then(|| self.checked_line()))
    }

    fn refill(&mut self) -> io::Result<()> {
        let first_byte = match self.reader.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            bytes => bytes?.first().copied(),
        };
        self.ended = first_byte.is_none();
        // The decoder waits for three bytes, which a first line such as `5` on a pipe never sends, so it only
        // gets what could begin with a BOM.
        if !mem::replace(&mut self.begun, true) && matches!(first_byte, Some(0xEF | 0xFE | 0xFF)) {
            let source = mem::replace(&mut self.reader, buffered(io::empty()));
            self.reader =
                buffered(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source));
        }
        Ok(())
    }

    fn checked_line(&self) -> Result<&str, LineError> {
        if self.line.len() > self.limit {
            return Err(LineError::TooLong { limit: self.limit });
        }
        if self.has_nul {
            return Err(LineError::Nul);
        }
        str::from_utf8(&self.line).map_err(|error| {
            let (good, bad) = self.line.split_at(error.valid_up_to());
            LineError::NotUtf8 { byte: bad[0], column: String::from_utf8_lossy(good).chars().count() + 1 }
        })
    }
}

/// A whole file, with a line feed after every line, or else the first line that cannot be read and why.
pub(crate) fn decoded(bytes: &[u8]) -> Result<String, (usize, LineError)> {
    let mut lines = Lines::new(bytes, usize::MAX);
    let mut text = String::with_capacity(bytes.len());
    while let Ok(Some(line)) = lines.next(|| ()) {
        text += line.map_err(|error| (text.lines().count() + 1, error))?;
        text.push('\n');
    }
    Ok(text)
}

fn buffered<'a>(source: impl Read + 'a) -> BufReader<Box<dyn Read + 'a>> {
    BufReader::with_capacity(BUFFER_BYTES, Box::new(source))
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
    }

    #[test]
    fn lines_that_have_arrived_are_read_without_waiting() {
        let mut lines = Lines::new(b"5\r".chain(&b"\n6\n7\n"[..]), MAX_LINE_BYTES);
        for (line, expected_waits) in [(Some("5"), 1), (Some("6"), 1), (Some("7"), 0), (None, 1), (None, 0)] {
            let mut waits = 0;
            assert_eq!(lines.next(|| waits += 1).unwrap(), line.map(Ok));
            assert_eq!(waits, expected_waits, "{line:?}");
        }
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
    fn a_nul_spoils_only_its_own_line() {
        let too_long = Err(LineError::TooLong { limit: MAX_LINE_BYTES });
        let bytes = [b"a\0b\nroll\n", &[0; 3 * MAX_LINE_BYTES][..], b"\nroll\n\0"].concat();
        let roll = Ok("roll".to_owned());
        assert_eq!(all(&bytes[..]), [Err(LineError::Nul), roll.clone(), too_long, roll, Err(LineError::Nul)]);
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        let mut lines = Lines::new(io::repeat(b'x'), MAX_LINE_BYTES);
        assert_eq!(lines.next(|| ()).unwrap(), Some(Err(LineError::TooLong { limit: MAX_LINE_BYTES })));
    }
}
