//! The terminal while the play screen has it: raw keys in, changed rows out, and everything put back however
//! the program ends.

use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, MoveTo, MoveToColumn, Show};
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, Event, KeyCode, KeyModifiers};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen,
};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;
use terminal_size::{Height, Width, terminal_size_of};

use crate::render::Painter;
use crate::render::tokens::Palette;
use crate::terminal::screen::picture::{Surface, TextRun};

/// How often a wait for a key looks up, to see whether a signal has come.
const SIGNAL_CHECK: Duration = Duration::from_millis(100);
/// The shortest wait in which crossterm looks for input at all.
const GLANCE: Duration = Duration::from_millis(1);
/// What a terminal that does not tell its size is taken for, and the most that is used of any.
const USUAL_SIZE: (usize, usize) = (80, 24);
const LARGEST_SIZE: (usize, usize) = (500, 200);

/// What to print when the terminal is given back; `None` while it is not taken. The panic hook needs it too.
static LEFT_BEHIND: Mutex<Option<String>> = Mutex::new(None);

/// Why a wait has ended.
pub(super) enum Wake {
    /// A key or a paste.
    Input(Event),
    /// The window has another size, or was someone else's for a while.
    Redraw,
    TimeIsUp,
}

pub(super) struct Tty {
    colour: bool,
    palette: Palette,
    size: (usize, usize),
    /// The rows as they are on the screen.
    shown: Vec<Vec<TextRun>>,
    /// The signal that is to end the program, or 0.
    ending_signal: Arc<AtomicUsize>,
    /// Whether the program was stopped and has been continued.
    was_continued: Arc<AtomicBool>,
    /// While the terminal is given back, signals act as if nobody listened.
    is_given_back: Arc<AtomicBool>,
}

impl Tty {
    pub(super) fn take(colour: bool) -> io::Result<Self> {
        #[cfg(windows)]
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let tty = Self {
            colour,
            palette: Palette::default(),
            size: size_now(),
            shown: Vec::new(),
            ending_signal: Arc::default(),
            was_continued: Arc::default(),
            is_given_back: Arc::default(),
        };
        // The message of a panic would vanish with the screen, so the screen goes first.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        #[cfg(unix)]
        let hang_up = [signal_hook::consts::SIGHUP];
        #[cfg(not(unix))]
        let hang_up = [];
        for &signal in TERM_SIGNALS.iter().chain(&hang_up) {
            flag::register_conditional_default(signal, tty.is_given_back.clone())?;
            flag::register_usize(signal, tty.ending_signal.clone(), signal as usize)?;
        }
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGCONT, tty.was_continued.clone())?;
        take_over(String::new())?;
        Ok(tty)
    }

    pub(super) fn size(&self) -> (usize, usize) {
        self.size
    }

    /// Sends the rows that have changed. The cursor shows at a column of the last row, or not at all.
    pub(super) fn draw(&mut self, surface: &Surface, cursor: Option<usize>) -> io::Result<()> {
        let rows: Vec<_> = surface.rows().collect();
        let mut text = format!("{}{Hide}", escape(&BeginSynchronizedUpdate));
        for (y, row) in rows.iter().enumerate() {
            if self.shown.get(y) == Some(row) {
                continue;
            }
            let _ = write!(text, "{}{}", MoveTo(0, y as u16), self.painted(row));
            if row.last().is_none_or(|run| run.column + run.width < self.size.0) {
                let _ = write!(text, "{}", Clear(ClearType::UntilNewLine));
            }
        }
        if let Some(column) = cursor {
            let _ = write!(text, "{}{Show}", MoveTo(column as u16, rows.len().saturating_sub(1) as u16));
        }
        self.shown = rows;
        send(&(text + &escape(&EndSynchronizedUpdate)))
    }

    pub(super) fn use_palette(&mut self, palette: Palette) {
        if self.palette != palette {
            self.palette = palette;
            self.forget_rows();
        }
    }

    /// The next drawing sends every row.
    pub(super) fn forget_rows(&mut self) {
        self.shown.clear();
    }

    /// Sets what stays visible when the terminal is given back.
    pub(super) fn leave_behind(&self, surfaces: &[Surface]) {
        let mut text = String::new();
        for surface in surfaces {
            let rows: Vec<String> = surface.rows().map(|row| self.painted(&row)).collect();
            text += rows.join("\r\n").trim_matches(['\r', '\n']);
            text += "\r\n";
        }
        if let Some(left) = left_behind().as_mut() {
            *left = text;
        }
    }

    fn painted(&self, row: &[TextRun]) -> String {
        let mut text = String::new();
        for run in row {
            let paint = |text: &mut String, what: &str| {
                Painter { text, palette: self.colour.then_some(&self.palette) }.put_on(
                    run.role,
                    run.backdrop,
                    what,
                )
            };
            if run.has_sure_width {
                paint(&mut text, &run.text);
                continue;
            }
            // However wide the terminal finds this text, it gets its own columns, and what follows is in place.
            paint(&mut text, &" ".repeat(run.width));
            let _ = write!(text, "{}", MoveToColumn(run.column as u16));
            paint(&mut text, &run.text);
            let _ = write!(text, "{}", MoveToColumn((run.column + run.width) as u16));
        }
        text
    }

    pub(super) fn has_input(&self) -> io::Result<bool> {
        event::poll(GLANCE)
    }

    /// Waits for input, for ever unless a `deadline` is given. Signals and Ctrl-Z are dealt with here.
    pub(super) fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Wake> {
        loop {
            let was_away = self.obey_signal()?;
            // A terminal that has hung up sends no event, and its signal may be ignored or go elsewhere.
            if !io::stdin().is_terminal() {
                return Err(io::Error::other("the terminal has been closed"));
            }
            if was_away || self.size != size_now() {
                return Ok(self.start_afresh());
            }
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if !event::poll(left.unwrap_or(SIGNAL_CHECK).clamp(GLANCE, SIGNAL_CHECK))? {
                if left.is_some_and(|left| left <= SIGNAL_CHECK) {
                    return Ok(Wake::TimeIsUp);
                }
                continue;
            }
            match event::read()? {
                Event::Key(key) if key.is_release() => {}
                Event::Key(key)
                    if key.code == KeyCode::Char('z') && key.modifiers == KeyModifiers::CONTROL =>
                {
                    self.suspend()?;
                }
                input @ (Event::Key(_) | Event::Paste(_)) => return Ok(Wake::Input(input)),
                _ => {}
            }
            // A terminal may have moved its text about, even if it has come back to the same size.
            return Ok(self.start_afresh());
        }
    }

    fn start_afresh(&mut self) -> Wake {
        self.size = size_now();
        self.forget_rows();
        Wake::Redraw
    }

    /// Ends the program as the signal would have, with the terminal given back. After a stop, which is no
    /// end, it takes the terminal again and says so.
    fn obey_signal(&self) -> io::Result<bool> {
        if let signal @ 1.. = self.ending_signal.load(SeqCst) {
            give_back();
            signal_hook::low_level::emulate_default_handler(signal as i32)?;
        }
        let was_continued = self.was_continued.swap(false, SeqCst);
        if was_continued {
            // The shell has set modes of its own meanwhile.
            terminal::disable_raw_mode()?;
            let text = left_behind().clone();
            take_over(text.unwrap_or_default())?;
        }
        Ok(was_continued)
    }

    /// Stops the whole job, as Ctrl-Z does outside raw mode, and comes back when it goes on.
    fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        if let Some(text) = give_back() {
            self.is_given_back.store(true, SeqCst);
            nix::sys::signal::kill(nix::unistd::Pid::from_raw(0), nix::sys::signal::SIGTSTP)?;
            take_over(text)?;
            self.is_given_back.store(false, SeqCst);
        }
        Ok(())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
        self.is_given_back.store(true, SeqCst);
    }
}

fn size_now() -> (usize, usize) {
    terminal_size_of(io::stdout()).map_or(USUAL_SIZE, |(Width(width), Height(height))| {
        (usize::from(width).min(LARGEST_SIZE.0), usize::from(height).min(LARGEST_SIZE.1))
    })
}

fn left_behind() -> std::sync::MutexGuard<'static, Option<String>> {
    LEFT_BEHIND.lock().unwrap_or_else(PoisonError::into_inner)
}

fn escape(command: &impl crossterm::Command) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = command.write_ansi(&mut text);
    text
}

fn send(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush())
}

fn take_over(to_leave_behind: String) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let was_taken = left_behind().replace(to_leave_behind).is_some();
    let enter = if was_taken { String::new() } else { escape(&EnterAlternateScreen) };
    send(&[enter, escape(&DisableLineWrap), escape(&EnableBracketedPaste)].concat())
}

/// Does nothing the second time. Returns what it has left behind.
fn give_back() -> Option<String> {
    let text = left_behind().take()?;
    let leave = [escape(&DisableBracketedPaste), escape(&LeaveAlternateScreen), escape(&Show)].concat();
    // There is no better place to report a terminal that fails now.
    let _ = send(&format!("{leave}{text}{}", escape(&EnableLineWrap)));
    let _ = terminal::disable_raw_mode();
    Some(text)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const IN_CHILD: &str = "GOOSE_GAME_TEST_PANICS";

    /// The test runs itself again in a pseudo-terminal, since no input makes the program panic.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_speaks() {
        if std::env::var_os(IN_CHILD).is_some() {
            let _tty = Tty::take(false).unwrap();
            *left_behind() = Some("the last position\r\n".into());
            panic!("on purpose");
        }
        let mut child = std::process::Command::new("sh");
        let script = "\"$0\" a_panic_gives_the_terminal_back --nocapture; stty -a";
        child.args(["-c", script]).arg(std::env::current_exe().unwrap()).env(IN_CHILD, "1");
        let mut terminal = rexpect::session::spawn_command(child, Some(60_000)).unwrap();
        for expected in ["\x1b[?1049h", "\x1b[?1049l\x1b[?25h", "the last position", "on purpose", " icanon"]
        {
            terminal.exp_string(expected).unwrap();
        }
    }
}
