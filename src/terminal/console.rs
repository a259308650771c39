//! Standard output and standard error: buffering, colour and width.

use std::io::{self, IsTerminal};

use anstream::AutoStream;
use terminal_size::{Width, terminal_size_of};

use super::Broken;
use super::outlet::{Courier, send_to};
use crate::gameplay::Reply;
use crate::render::{Canvas, Layout, Painter, Role, wrapped, write_reply};

/// Output is sent on when this much has gathered, and otherwise only before waiting for input.
const BATCH_BYTES: usize = 128 * 1024;
/// Pictures need this much, and nobody has more than that.
const WIDTHS: std::ops::RangeInclusive<usize> = 20..=1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ColourChoice {
    #[default]
    Auto,
    Always,
    Never,
}

impl ColourChoice {
    fn applies_to(self, stream: &impl anstream::stream::RawStream) -> bool {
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
    layout: Layout,
    /// Started by the first full batch, so that a short run needs no thread.
    courier: Option<Courier>,
    /// The first failure to write, kept for the next caller who can act on it.
    failure: Option<io::Error>,
}

impl Console {
    pub(crate) fn new(colour: ColourChoice, ascii: bool) -> Self {
        let stated_width = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let width = stated_width.filter(|width| WIDTHS.contains(width)).unwrap_or(Layout::default().width);
        Self {
            pending: String::new(),
            colour: colour.applies_to(&io::stdout()),
            error_colour: colour.applies_to(&io::stderr()),
            on_terminal: io::stdout().is_terminal(),
            layout: Layout { width, ascii },
            courier: None,
            failure: None,
        }
    }

    /// Ignores `COLUMNS`: a transcript must not depend on the terminal from which it is made.
    pub(crate) fn fix_width(&mut self) {
        self.layout.width = Layout::default().width;
    }

    pub(super) fn has_colour(&self) -> bool {
        self.colour
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.on_terminal
    }

    /// The layout for now; a terminal may have been resized since the last reply.
    #[inline]
    pub(crate) fn layout(&self) -> Layout {
        match self.on_terminal.then(|| terminal_size_of(io::stdout())).flatten() {
            Some((Width(width), _)) => {
                Layout { width: usize::from(width).max(*WIDTHS.start()), ..self.layout }
            }
            None => self.layout,
        }
    }

    /// Writes to standard output, without ending the line.
    #[inline]
    pub(crate) fn write(&mut self, write: impl FnOnce(&mut Painter<'_>)) {
        write(&mut Painter { text: &mut self.pending, colour: self.colour });
    }

    /// Writes a line that is never broken up.
    #[inline]
    pub(crate) fn line(&mut self, write: impl FnOnce(&mut Painter<'_>)) {
        self.write(write);
        self.end_line();
    }

    /// As [`Self::line`] for a reply, which without colour goes straight into the text: scripts do little else.
    #[inline]
    pub(super) fn verbatim_reply(&mut self, reply: &Reply<'_>, layout: Layout) {
        match self.colour {
            true => self.write(|out| write_reply(out, reply, layout)),
            false => write_reply(&mut self.pending, reply, layout),
        }
        self.end_line();
    }

    #[inline]
    fn end_line(&mut self) {
        self.pending.push('\n');
        if self.on_terminal {
            self.send();
        } else if self.pending.len() >= BATCH_BYTES {
            self.send_behind();
        }
    }

    #[cold]
    fn send_behind(&mut self) {
        self.courier = self.courier.take().or_else(|| Courier::start(self.colour));
        match (&mut self.courier, &self.failure) {
            (Some(courier), None) => self.failure = courier.take(&mut self.pending).err(),
            _ => self.send(),
        }
    }

    /// Writes lines that a terminal breaks between words. A pipe gets them whole.
    #[inline]
    pub(crate) fn paragraph(&mut self, write: impl FnOnce(&mut Painter<'_>)) {
        if !self.on_terminal {
            return self.line(write);
        }
        let text = wrapped(&self.painted(write), self.layout().width);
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
        // There is nowhere left to report a failure of standard error.
        let _ = send_to(io::stderr().lock(), &text, self.error_colour);
    }

    /// A quiet line on standard error.
    pub(crate) fn remark(&mut self, text: &str) {
        let text = if self.on_terminal { wrapped(text, self.layout().width) } else { text.into() };
        self.aside(|out| out.prose(Role::Faint, &text));
    }

    /// Sends what is pending. A failure shows in [`Self::check`].
    pub(super) fn send(&mut self) {
        if let (Some(courier), None) = (&mut self.courier, &self.failure) {
            self.failure = courier.wait().err();
        }
        if !self.pending.is_empty() && self.failure.is_none() {
            self.failure = send_to(io::stdout().lock(), &self.pending, self.colour).err();
        }
        self.pending.clear();
    }

    #[inline]
    pub(super) fn check(&mut self) -> Result<(), Broken> {
        let Some(error) = self.failure.take() else { return Ok(()) };
        self.pending.clear();
        Err(Broken::Output(error))
    }

    pub(crate) fn flush(&mut self) -> Result<(), Broken> {
        self.send();
        self.check()
    }
}
