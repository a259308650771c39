//! Standard output and standard error: buffering, colour and width.

use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use same_file::Handle;
use terminal_size::{Width, terminal_size_of};

use super::StreamError;
use crate::render::{Canvas, Painter, Role, Viewport, wrapped};

/// Output is sent on when this much has gathered, and otherwise only before waiting for input.
const BATCH_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ColourChoice {
    #[default]
    Auto,
    Always,
    Never,
}

impl ColourChoice {
    fn applies_to(self, stream: &impl RawStream) -> bool {
        match self {
            Self::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
            Self::Always => true,
            Self::Never => false,
        }
    }
}

pub(crate) struct Console {
    pending: String,
    colour: bool,
    error_colour: bool,
    on_terminal: bool,
    viewport: Viewport,
    /// The first failure to write, kept for the next caller who can act on it.
    failure: Option<io::Error>,
    warnings: Vec<String>,
}

impl Console {
    pub(crate) fn new(colour: ColourChoice, ascii: bool) -> Self {
        let stated_width = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let width = stated_width
            .filter(|width| Viewport::WIDTHS.contains(width))
            .unwrap_or(Viewport::default().width);
        Self {
            pending: String::new(),
            colour: colour.applies_to(&io::stdout()),
            error_colour: colour.applies_to(&io::stderr()),
            on_terminal: io::stdout().is_terminal(),
            viewport: Viewport { width, ascii },
            failure: None,
            warnings: Vec::new(),
        }
    }

    /// Ignores `COLUMNS`: a transcript must not depend on the terminal from which it is made.
    pub(crate) fn fix_width(&mut self) {
        self.viewport.width = Viewport::default().width;
    }

    pub(super) fn has_colour(&self) -> bool {
        self.colour
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.on_terminal
    }

    /// The layout for now; a terminal may have been resized since the last reply.
    pub(crate) fn viewport(&self) -> Viewport {
        match self.on_terminal.then(|| terminal_size_of(io::stdout())).flatten() {
            Some((Width(width), _)) => {
                Viewport { width: usize::from(width).max(*Viewport::WIDTHS.start()), ..self.viewport }
            }
            None => self.viewport,
        }
    }

    /// Writes to standard output, without ending the line.
    pub(crate) fn write(&mut self, write: impl FnOnce(&mut Painter<'_>)) {
        write(&mut Painter { text: &mut self.pending, colour: self.colour });
    }

    /// Writes a line that is never broken up.
    pub(crate) fn line(&mut self, write: impl FnOnce(&mut Painter<'_>)) {
        self.write(write);
        self.pending.push('\n');
        if self.on_terminal || self.pending.len() >= BATCH_BYTES {
            self.send();
        }
    }

    /// Writes lines that a terminal breaks between words. A pipe gets them whole.
    pub(crate) fn paragraph(&mut self, write: impl FnOnce(&mut Painter<'_>)) {
        if !self.on_terminal {
            return self.line(write);
        }
        let text = wrapped(&self.painted(write), self.viewport().width);
        self.line(|out| out.text(&text));
    }

    /// The text as standard output would get it.
    pub(super) fn painted(&self, write: impl FnOnce(&mut Painter<'_>)) -> String {
        let mut text = String::new();
        write(&mut Painter { text: &mut text, colour: self.colour });
        text
    }

    /// Writes a line to standard error, in its place among the replies.
    pub(crate) fn aside(&mut self, write: impl FnOnce(&mut Painter<'_>)) {
        self.send();
        if self.failure.is_some() {
            return;
        }
        let mut text = String::new();
        write(&mut Painter { text: &mut text, colour: self.error_colour });
        text.push('\n');
        // A failure of standard error stops the run only where standard output is the same stream.
        let is_also_output = |_: &io::Error| Handle::stdout().ok() == Handle::stderr().ok();
        self.failure = send_to(io::stderr().lock(), &text, self.error_colour).err().filter(is_also_output);
    }

    /// A quiet line on standard error.
    pub(crate) fn remark(&mut self, text: &str) {
        let text = if self.on_terminal { wrapped(text, self.viewport().width) } else { text.into() };
        self.aside(|out| out.prose(Role::Faint, &text));
    }

    /// A remark that the play screen repeats, since it would cover it at once.
    pub(crate) fn warn(&mut self, text: String) {
        self.remark(&text);
        self.warnings.push(text);
    }

    pub(super) fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Sends what is pending. A failure shows in [`Self::check`].
    pub(super) fn send(&mut self) {
        if !self.pending.is_empty() && self.failure.is_none() {
            self.failure = send_to(io::stdout().lock(), &self.pending, self.colour).err();
        }
        self.pending.clear();
    }

    pub(super) fn check(&mut self) -> Result<(), StreamError> {
        let Some(error) = self.failure.take() else { return Ok(()) };
        self.pending.clear();
        Err(StreamError::Output(error))
    }

    pub(crate) fn flush(&mut self) -> Result<(), StreamError> {
        self.send();
        self.check()
    }
}

fn send_to(mut stream: impl RawStream + AsLockedWrite, text: &str, colour: bool) -> io::Result<()> {
    if colour {
        // This translates the escapes for Windows consoles that do not understand them.
        let mut stream = AutoStream::always(stream);
        return stream.write_all(text.as_bytes()).and_then(|()| stream.flush());
    }
    stream.write_all(text.as_bytes()).and_then(|()| stream.flush())
}
