//! `goose_game grade`.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use clap::{ValueEnum, ValueHint};
use signal_hook::consts::TERM_SIGNALS;

use super::Failure;
use super::shared::SharedFlags;
use crate::grade::{Feature, GradeError, GradeOptions, grade};
use crate::render::Canvas;
use crate::terminal::Console;
use crate::terminal::progress::Supervisor;
use crate::text::printable;

/// Without `--seed` the games are the same each time, so that two gradings of one program agree.
const USUAL_SEED: u64 = 1;

#[derive(Debug, clap::Args)]
pub(super) struct GradeArguments {
    /// Grade these features alone
    #[arg(long, value_name = "FEATURES", value_delimiter = ',', num_args = 1.., ignore_case = true)]
    only: Vec<Feature>,

    /// Leave these features out, such as the optional prank
    #[arg(long, value_name = "FEATURES", value_delimiter = ',', num_args = 1.., ignore_case = true)]
    skip: Vec<Feature>,

    /// How many random games follow the scenarios [default: 12, or fewer for a slow program]
    #[arg(long, value_name = "N")]
    games: Option<u32>,

    /// How long to wait for a reply, the program's start included
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// The program and its arguments, behind `--`. No shell reads them
    #[arg(required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.1 to 3600")
}

impl GradeArguments {
    pub(super) fn run(mut self, flags: &SharedFlags, mut console: Console) -> Result<(), Failure> {
        let is_wanted = |feature: &Feature| {
            (self.only.is_empty() || self.only.contains(feature)) && !self.skip.contains(feature)
        };
        let features: Vec<_> = Feature::value_variants().iter().copied().filter(is_wanted).collect();
        if features.is_empty() {
            return Err(Failure::Unusable("--only and --skip leave no feature to grade".into()));
        }
        let options = GradeOptions {
            program: self.command.remove(0),
            arguments: self.command,
            features,
            games: self.games,
            seed: flags.seed.unwrap_or(USUAL_SEED),
            timeout: self.timeout,
        };
        let signal = hold_back_signals().map_err(|error| Failure::Unusable(error.to_string()))?;
        let graded = Supervisor::default().run(|watch| {
            grade(&options, &|done| {
                if signal.load(SeqCst) == 0 { watch(done) } else { ControlFlow::Break(()) }
            })
        });
        if let signal @ 1.. = signal.load(SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
        let report = graded.map_err(|error| match error {
            GradeError::CannotStart(cause) => cannot_start(&options, &cause),
            GradeError::Interrupted => Failure::Failed("interrupted".into()),
        })?;

        let mut viewport = console.viewport();
        if !io::stdout().is_terminal() {
            viewport.width = usize::MAX;
        }
        if self.json || flags.json {
            console.line(|out| out.text(&report.to_json()));
        } else {
            console.line(|out| report.write(out, viewport));
        }
        console.flush()?;
        if report.all_pass() { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// The graded program has a process group of its own, which no signal for this one reaches. So it is stopped
/// first. Gives the number of the signal that has come, or 0.
fn hold_back_signals() -> io::Result<Arc<AtomicUsize>> {
    let received = Arc::<AtomicUsize>::default();
    let signals = TERM_SIGNALS.iter();
    #[cfg(unix)]
    let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
    for &signal in signals {
        signal_hook::flag::register_usize(signal, received.clone(), signal as usize)?;
    }
    Ok(received)
}

fn cannot_start(options: &GradeOptions, cause: &io::Error) -> Failure {
    let program = options.program.to_string_lossy();
    let is_whole_line = program.contains(' ') && options.arguments.is_empty();
    let advice = if is_whole_line { "; no shell reads the command, so leave out the quotes" } else { "" };
    Failure::Unusable(format!("cannot start `{}`: {cause}{advice}", printable(&program)))
}
