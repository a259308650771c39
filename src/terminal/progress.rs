//! A progress bar for long calculations, and Ctrl-C to cancel them.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use crate::analysis::{Estimate, OddsError};
use crate::gameplay::Calculation;

/// Work that is done sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(200);
const STEPS: u64 = 1000;

#[derive(Default)]
pub(super) struct Supervisor {
    /// Whether Ctrl-C cancels a calculation, rather than ending the program.
    pub(super) cancellable: bool,
    interrupt: OnceLock<Interrupt>,
}

struct Interrupt {
    pressed: Arc<AtomicBool>,
    /// A signal handler stays for good, so between calculations it acts as if it were not there.
    idle: Arc<AtomicBool>,
}

impl Interrupt {
    fn install() -> Self {
        let interrupt = Self { pressed: Arc::default(), idle: Arc::default() };
        // If this fails, Ctrl-C ends the program as it otherwise would.
        let _ = signal_hook::flag::register_conditional_default(SIGINT, interrupt.idle.clone())
            .and_then(|_| signal_hook::flag::register(SIGINT, interrupt.pressed.clone()));
        interrupt
    }

    fn set_listening(&self, listening: bool) {
        self.pressed.store(false, SeqCst);
        self.idle.store(!listening, SeqCst);
    }
}

impl Supervisor {
    pub(super) fn run(&self, calculation: Calculation<'_>) -> Result<Estimate, OddsError> {
        let interrupt = self.cancellable.then(|| self.interrupt.get_or_init(Interrupt::install));
        let (started, on_terminal, bar) = (Instant::now(), io::stderr().is_terminal(), OnceLock::new());
        interrupt.inspect(|interrupt| interrupt.set_listening(true));
        let result = calculation(&|done| {
            if interrupt.is_some_and(|interrupt| interrupt.pressed.load(SeqCst)) {
                return ControlFlow::Break(());
            }
            if on_terminal && started.elapsed() > PATIENCE {
                bar.get_or_init(new_bar).set_position((done * STEPS as f64) as u64);
            }
            ControlFlow::Continue(())
        });
        interrupt.inspect(|interrupt| interrupt.set_listening(false));
        bar.get().inspect(|bar| bar.finish_and_clear());
        result
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:20}] {percent:>3}% {elapsed}");
    ProgressBar::new(STEPS)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
}
