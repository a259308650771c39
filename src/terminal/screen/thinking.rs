//! The screen while the program thinks: it says so, keeps what is typed, and lets Ctrl-C stop the thought.

use std::io;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::Screen;
use super::picture::{draw_prompt, thinking_prompt};
use super::prompt_line::Held;
use super::tty::Wake;
use crate::gameplay::{Calculation, FileKind, Host, Irreplaceable};
use crate::render::Spans;
use crate::scene::Scene;
use crate::terminal::LocalHost;

/// A thought that is done sooner than this is not seen. A longer one looks at the keys this often.
const GLANCE_EVERY: Duration = Duration::from_millis(100);

/// The terminal's files, with the screen to watch over calculations.
pub(super) struct ScreenHost<'a> {
    pub(super) files: &'a mut LocalHost,
    pub(super) screen: &'a mut Screen,
    /// The scene with the move that the computer is replying to.
    pub(super) meanwhile: Option<Scene>,
}

impl Host for ScreenHost<'_> {
    fn read(&mut self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        self.files.read(file, limit)
    }

    fn write(&mut self, file: &str, kind: FileKind, text: &str) -> io::Result<Result<(), Irreplaceable>> {
        self.files.write(file, kind, text)
    }

    fn supervise(&mut self, calculation: Calculation<'_>) {
        let watcher = Mutex::new((self, Instant::now(), ControlFlow::Continue(())));
        calculation(&|done| {
            // Another of the calculation's threads is looking.
            let Ok(mut watcher) = watcher.try_lock() else { return ControlFlow::Continue(()) };
            let (host, looked, verdict) = &mut *watcher;
            if verdict.is_continue() && looked.elapsed() >= GLANCE_EVERY {
                // A terminal that has failed is reported at the next prompt.
                *verdict = host.glance(done).unwrap_or(ControlFlow::Break(()));
                *looked = Instant::now();
            }
            *verdict
        });
    }
}

impl ScreenHost<'_> {
    fn glance(&mut self, done: f64) -> io::Result<ControlFlow<()>> {
        let screen = &mut *self.screen;
        let mut surface = screen.blank();
        screen.view.draw(&mut surface, self.meanwhile.as_ref().unwrap_or(&screen.scene), None);
        draw_prompt(&mut surface, &thinking_prompt(done, screen.language), &Spans::default());
        screen.tty.draw(&surface, None)?;
        screen.has_shown_first_beat = self.meanwhile.is_some();
        loop {
            match screen.tty.wait(Some(Instant::now()))? {
                Wake::Input(Event::Key(key))
                    if key.code == KeyCode::Char('c') && Held::with(key) == Held::Control =>
                {
                    screen.waiting.clear();
                    return Ok(ControlFlow::Break(()));
                }
                Wake::Input(input) => screen.waiting.push_back(input),
                Wake::Redraw | Wake::TimeIsUp => return Ok(ControlFlow::Continue(())),
            }
        }
    }
}
