//! A progress bar for long calculations, and Ctrl-C to stop them.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use crossterm::cursor::{RestorePosition, SavePosition};
use crossterm::terminal::{Clear, ClearType};
use indicatif::HumanDuration;
use signal_hook::consts::SIGINT;
use terminal_size::{Width, terminal_size_of};

use super::is_dumb;
use crate::odds::Watch;

/// Work that is done sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(200);
const REDRAW: Duration = Duration::from_millis(50);
/// An earlier estimate of the time left would be mostly noise.
const FIRST_ESTIMATE: Duration = Duration::from_secs(2);

/// Runs calculations for a person who is waiting.
#[derive(Default)]
pub(crate) struct Supervisor {
    /// Whether Ctrl-C cancels a calculation, rather than ending the program.
    pub(super) cancellable: bool,
}

impl Supervisor {
    /// Runs `calculation` with a watch that draws a bar, if standard error is a terminal. The bar is gone after it.
    pub(crate) fn run<T>(&self, calculation: impl FnOnce(Watch<'_>) -> T) -> T {
        let can_draw = io::stderr().is_terminal() && !is_dumb();
        // The play screen has a handler of its own, which gives the terminal back first.
        let is_on_screen = crossterm::terminal::is_raw_mode_enabled().unwrap_or(false);
        let interrupt = ((self.cancellable || can_draw) && !is_on_screen).then(Interrupt::listen);
        let pressed = || interrupt.is_some_and(|interrupt| interrupt.pressed.load(SeqCst));
        let bar = Mutex::new(ProgressLine { started: Instant::now(), next_draw: PATIENCE });
        let result = calculation(&|done| {
            if pressed() {
                return ControlFlow::Break(());
            }
            if can_draw && let Ok(mut bar) = bar.try_lock() {
                bar.update(done);
            }
            ControlFlow::Continue(())
        });
        bar.into_inner().unwrap_or_else(PoisonError::into_inner).erase();
        interrupt.inspect(|interrupt| interrupt.idle.store(true, SeqCst));
        if pressed() && !self.cancellable {
            // The signal was only held back until the bar was gone.
            let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
        }
        result
    }
}

struct Interrupt {
    pressed: Arc<AtomicBool>,
    /// A signal handler stays for good, so between calculations it acts as if it were not there.
    idle: Arc<AtomicBool>,
}

impl Interrupt {
    fn listen() -> &'static Self {
        static INSTALLED: OnceLock<Interrupt> = OnceLock::new();
        let interrupt = INSTALLED.get_or_init(|| {
            let interrupt = Self { pressed: Arc::default(), idle: Arc::default() };
            // If this fails, Ctrl-C ends the program as it otherwise would.
            let _ = signal_hook::flag::register_conditional_default(SIGINT, interrupt.idle.clone())
                .and_then(|_| signal_hook::flag::register(SIGINT, interrupt.pressed.clone()));
            interrupt
        });
        interrupt.pressed.store(false, SeqCst);
        interrupt.idle.store(false, SeqCst);
        interrupt
    }
}

/// The bar. The terminal echoes what is typed meanwhile, so a bar on the cursor's line, as indicatif draws it,
/// would be left behind by Enter. This one stays two lines below the cursor, wherever that has got to.
struct ProgressLine {
    started: Instant,
    next_draw: Duration,
}

impl ProgressLine {
    fn update(&mut self, done: f64) {
        // These move a line and keep the column. Going down scrolls at the foot of the screen.
        const DOWN: &str = "\x1bD\x1bD";
        const UP: &str = "\x1bM\x1bM";
        let elapsed = self.started.elapsed();
        if elapsed < self.next_draw {
            return;
        }
        self.next_draw = elapsed + REDRAW;
        let mut text = progress_text(done, elapsed);
        let width = terminal_size_of(io::stderr()).map_or(80, |(Width(width), _)| usize::from(width));
        text.truncate(width.saturating_sub(1));
        let clear = Clear(ClearType::FromCursorDown);
        send(&format!("{clear}{DOWN}{UP}{SavePosition}{DOWN}\r{text}{RestorePosition}"));
    }

    /// Also erases the echo of a `^C`, or of a line that is half typed: the next prompt will show that.
    fn erase(&self) {
        if self.next_draw > PATIENCE {
            send(&format!("\r{}", Clear(ClearType::FromCursorDown)));
        }
    }
}

/// In one write, so that no echo comes between the parts. A calculation does not fail for want of its bar.
fn send(text: &str) {
    let _ = anstream::AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
}

fn progress_text(done: f64, elapsed: Duration) -> String {
    const LENGTH: usize = 20;
    let bar = "=".repeat((done * LENGTH as f64) as usize) + ">";
    let mut text = format!("[{bar:LENGTH$.LENGTH$}] {:5.1}%", 100.0 * done);
    if elapsed >= FIRST_ESTIMATE {
        text += &format!(" in {}", HumanDuration(elapsed));
        if let Ok(left) = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - done) / done) {
            text += &format!(", about {} left", HumanDuration(left));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_estimates_its_time_once_it_can() {
        let text = |done, seconds| progress_text(done, Duration::from_secs(seconds));
        assert_eq!(text(0.25, 1), "[=====>              ]  25.0%");
        assert_eq!(text(0.0, 9), "[>                   ]   0.0% in 9 seconds");
        assert_eq!(text(0.004, 3), "[>                   ]   0.4% in 3 seconds, about 12 minutes left");
        assert_eq!(text(1.0, 1), "[====================] 100.0%");
    }
}
