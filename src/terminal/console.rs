//! Standard output and standard error: buffering, colour and width.

use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use same_file::Handle;
use terminal_size::{Width, terminal_size_of};

use super::StreamError;
use crate::gameplay::State;
use crate::render::tokens::Palette;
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
    palette: Palette,
    on_terminal: bool,
    viewport: Viewport,
    /// Whether the terminal can draw only ASCII, whatever the flags say.
    is_limited: bool,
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
        let on_terminal = io::stdout().is_terminal();
        Self {
            pending: String::new(),
            colour: colour.applies_to(&io::stdout()),
            error_colour: colour.applies_to(&io::stderr()),
            palette: Palette::default(),
            on_terminal,
            is_limited: on_terminal && draws_only_ascii(|name| std::env::var(name).ok()),
            viewport: Viewport { width, ascii },
            failure: None,
            warnings: Vec::new(),
        }
    }

    /// Ignores `COLUMNS`: a transcript must not depend on the terminal from which it is made.
    pub(crate) fn fix_width(&mut self) {
        self.viewport = self.transcript_viewport();
    }

    /// The layout of a transcript, which depends on the flags alone.
    pub(super) fn transcript_viewport(&self) -> Viewport {
        Viewport { ascii: self.viewport.ascii, ..Viewport::default() }
    }

    pub(super) fn has_colour(&self) -> bool {
        self.colour
    }

    /// From now on, the players at this table have the colours that their names ask for.
    pub(super) fn colour_players(&mut self, state: &State) {
        if self.colour {
            self.palette = Palette::of(state);
        }
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.on_terminal
    }

    /// The layout for now; a terminal may have been resized since the last reply.
    pub(crate) fn viewport(&self) -> Viewport {
        let mut viewport = self.viewport;
        viewport.ascii |= self.is_limited;
        if self.on_terminal
            && let Some((Width(width), _)) = terminal_size_of(io::stdout())
        {
            viewport.width = usize::from(width).max(*Viewport::WIDTHS.start());
        }
        viewport
    }

    /// Writes to standard output, without ending the line.
    pub(crate) fn write(&mut self, write: impl FnOnce(&mut Painter<'_>)) {
        write(&mut Painter { text: &mut self.pending, palette: self.colour.then_some(&self.palette) });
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
        write(&mut Painter { text: &mut text, palette: self.colour.then_some(&self.palette) });
        text
    }

    /// Writes a line to standard error, in its place among the replies.
    pub(crate) fn aside(&mut self, write: impl FnOnce(&mut Painter<'_>)) {
        self.send();
        if self.failure.is_some() {
            return;
        }
        let mut text = String::new();
        write(&mut Painter { text: &mut text, palette: self.error_colour.then_some(&self.palette) });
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

/// Whether the environment's `setting`s speak of a terminal without emoji, or without UTF-8 at all. A locale
/// that names no character set, such as `C`, says nothing of the terminal.
fn draws_only_ascii(setting: impl Fn(&str) -> Option<String>) -> bool {
    let term = setting("TERM").unwrap_or_default();
    let family = term.split('-').next().unwrap_or_default();
    if matches!(family, "linux" | "vt100" | "vt102" | "vt220") {
        return true;
    }
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(setting).find(|value| !value.is_empty());
    let locale = locale.unwrap_or_default().to_ascii_lowercase();
    match locale.split(['@', '.']).nth(1) {
        Some("utf-8" | "utf8") => false,
        _ => locale.contains('.'),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_and_the_terminals_name_say_whether_only_ascii_can_be_drawn() {
        let is_limited = |settings: &str| {
            let pairs: Vec<_> = settings.split(' ').filter_map(|pair| pair.split_once('=')).collect();
            draws_only_ascii(|name| Some(pairs.iter().find(|pair| pair.0 == name)?.1.into()))
        };
        for settings in [
            "TERM=linux LANG=en_US.UTF-8",
            "TERM=linux-16color",
            "TERM=vt100",
            "LANG=de_DE.ISO-8859-15@euro",
            "LC_ALL=ja_JP.eucJP LANG=C.UTF-8",
            "LC_ALL= LC_CTYPE=ru_RU.KOI8-R LANG=C.UTF-8",
        ] {
            assert!(is_limited(settings), "{settings}");
        }
        for settings in [
            "",
            "TERM=vte LANG=C",
            "LC_CTYPE=UTF-8",
            "LANG=sr_RS.utf8@latin",
            "LC_ALL=C.UTF-8 LANG=fr_FR.ISO8859-1",
        ] {
            assert!(!is_limited(settings), "{settings}");
        }
    }
}
