//! Asks a person for lines: through the line editor at a terminal, and plainly anywhere else.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};

use super::assist::Assistant;
use super::files::write_atomically;
use super::{Session, StreamError};
use crate::render::{Canvas, Painter};
use crate::text::{LineError, Lines, MAX_LINE_BYTES, is_blank, printable};

const HISTORY_LINES: usize = 1000;

pub(super) enum Typed {
    Line(Result<String, LineError>),
    /// Ctrl-C.
    Interrupted,
    /// Ctrl-D, or the end of a pipe.
    End,
}

/// Whether a person both types and reads here.
pub(crate) fn is_at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(crate) struct Input(LineReader);

enum LineReader {
    Editor(Box<LineEditor>),
    Plain(Lines<'static>),
}

struct LineEditor {
    editor: Editor<Assistant, FileHistory>,
    history_file: Option<PathBuf>,
    /// A paste arrives as one text, and these are its lines that have not run yet.
    pasted: VecDeque<String>,
}

impl Input {
    /// Standard input. `history_file` is where typed lines last between runs, if they should.
    pub(crate) fn new(history_file: Option<PathBuf>) -> Self {
        // rustyline misbehaves unless both ends are terminals: it would write its echo into a redirected file.
        match is_at_terminal().then(|| LineEditor::new(history_file)) {
            Some(Ok(editor)) => Self(LineReader::Editor(Box::new(editor))),
            _ => Self(LineReader::Plain(Lines::new(io::stdin(), MAX_LINE_BYTES))),
        }
    }

    /// Whether commands are hinted and highlighted; a name being typed should not be.
    pub(super) fn set_hinting(&mut self, hinting: bool) {
        if let LineReader::Editor(editor) = &mut self.0 {
            editor.assistant().hinting = hinting;
        }
    }

    pub(super) fn ask(
        &mut self,
        session: &mut Session,
        prompt: impl Fn(&mut Painter<'_>),
    ) -> Result<Typed, StreamError> {
        session.storage.host.supervisor.cancellable = io::stdin().is_terminal();
        let mut plain_prompt = String::new();
        prompt(&mut Painter { text: &mut plain_prompt, palette: None });
        let answer = match &mut self.0 {
            LineReader::Editor(editor) => {
                session.keep_and_send();
                session.console.check()?;
                editor.assistant().follow(&session.gameplay, session.console.has_colour());
                editor.read(&(plain_prompt, session.console.painted(prompt)))
            }
            LineReader::Plain(lines) => {
                session.console.write(prompt);
                let line = lines.next(|| session.keep_and_send());
                if let (Ok(line), false) = (&line, plain_prompt.is_empty())
                    && (line.is_none() || !io::stdin().is_terminal())
                {
                    // Nothing else shows a piped answer, or ends the prompt's line.
                    let shown = line.clone().and_then(Result::ok).unwrap_or_default();
                    session.console.line(|out| out.text(&printable(shown)));
                }
                line.map(|line| line.map_or(Typed::End, |line| Typed::Line(line.map(str::to_owned))))
            }
        };
        session.console.check()?;
        answer.map_err(|cause| StreamError::Input { name: "the input".into(), cause })
    }
}

impl LineEditor {
    fn new(history_file: Option<PathBuf>) -> rustyline::Result<Self> {
        // Highlighting stays on without colour, because it is also what disarms pasted escapes.
        let config = (Config::builder().max_history_size(HISTORY_LINES)?)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .color_mode(ColorMode::Forced);
        let mut editor = Editor::with_config(config.build())?;
        editor.set_helper(Some(Assistant::default()));
        if let Some(file) = &history_file {
            // History is a convenience, and its folder never stops a game.
            let _ = mend_encoding(file);
            let _ = editor.load_history(file);
        }
        Ok(Self { editor, history_file, pasted: VecDeque::new() })
    }

    fn assistant(&mut self) -> &mut Assistant {
        self.editor.helper_mut().expect("`new` sets the helper")
    }

    fn read(&mut self, prompt: &(String, String)) -> io::Result<Typed> {
        while self.pasted.is_empty() {
            match self.editor.readline(prompt) {
                Ok(text) => self
                    .pasted
                    .extend(text.trim_end_matches(['\n', '\r']).split(['\n', '\r']).map(str::to_owned)),
                Err(ReadlineError::Interrupted) => return Ok(Typed::Interrupted),
                Err(ReadlineError::Eof) => return Ok(Typed::End),
                Err(ReadlineError::Signal(_)) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Ok(Typed::Line(Err(LineError::TerminalNotUtf8)));
                }
                Err(error) => return Err(io::Error::other(error)),
            }
            if self.pasted.len() > 1 && prompt.0.is_empty() {
                self.pasted.retain(|line| !line.chars().all(is_blank));
            }
        }
        let line = self.pasted.pop_front().unwrap_or_default();
        self.remember(&line);
        Ok(Typed::Line(Ok(line)))
    }

    fn remember(&mut self, line: &str) {
        if line.len() <= MAX_LINE_BYTES
            && !line.chars().all(is_blank)
            && self.editor.add_history_entry(printable(line)).is_ok()
            && let Some(file) = &self.history_file
        {
            // Appending keeps what another running copy has written.
            let _ = file.parent().map(std::fs::create_dir_all);
            let _ = self.editor.append_history(file);
        }
    }
}

/// rustyline neither reads nor appends to a history in which one line is not UTF-8.
fn mend_encoding(history: &Path) -> io::Result<()> {
    match String::from_utf8_lossy(&std::fs::read(history)?) {
        Cow::Owned(mended) => write_atomically(history, &mended),
        Cow::Borrowed(_) => Ok(()),
    }
}
