//! What is wrong with a file, and where.

/// What is wrong with a file, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {cause}")]
pub(crate) struct Fault {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

/// A byte of a file. Its line is counted only for a message.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
}

impl Place<'_> {
    pub(super) fn fault(self, cause: impl Into<String>) -> Fault {
        Fault { line: self.line(), cause: cause.into() }
    }

    pub(super) fn line(self) -> usize {
        // The text always ends in a newline, which belongs to the last line.
        let before = &self.text.as_bytes()[..self.offset.min(self.text.len().saturating_sub(1))];
        memchr::memchr_iter(b'\n', before).count() + 1
    }
}
