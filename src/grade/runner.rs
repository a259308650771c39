//! Types a script into a fresh start of the program, and waits for its replies.

use std::collections::BTreeMap;
use std::process::ExitStatus;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::{Duration, Instant};

use super::process::{POLL, Process};
use super::replies::{Reply, replies};
use super::script::{Line, Script};
use super::{GradeError, GradeOptions};

/// How many starts [`Runner::run_ahead`] has going together.
pub(super) const AT_A_TIME: usize = 4;
/// Long enough for a running program to finish what it is doing.
const MOMENT: Duration = Duration::from_millis(500);

pub(super) struct Run {
    pub(super) replies: Vec<Reply>,
    pub(super) end: End,
    /// Its standard error.
    pub(super) errors: String,
}

impl Run {
    pub(super) fn told(&self) -> usize {
        count_told(&self.replies)
    }
}

/// Why the waiting ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// The last command had its reply.
    Answered,
    /// It said something else than a reply, and no more.
    SaidOther,
    /// Its output ended.
    Closed(Option<ExitStatus>),
    Flooded,
    TimedOut(Duration),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    /// The whole script and then the end of input, which makes a program give up the output that it buffers.
    AtOnce,
    /// For a program that loses what is typed ahead, as one does that makes a new reader for each line.
    LineByLine,
}

#[derive(Clone, Copy)]
struct Manner {
    typing: Typing,
    /// How long to wait for the first reply, and for each further one.
    first_wait: Duration,
    next_wait: Duration,
}

pub(super) struct Runner<'a> {
    options: &'a GradeOptions,
    /// Asked all the while, which also keeps a progress bar going.
    is_interrupted: &'a (dyn Fn() -> bool + Sync),
    manner: Manner,
    /// Runs that were made before they were asked for.
    ready: BTreeMap<Script, Run>,
    has_hung: AtomicBool,
}

impl<'a> Runner<'a> {
    pub(super) fn new(options: &'a GradeOptions, is_interrupted: &'a (dyn Fn() -> bool + Sync)) -> Self {
        let manner =
            Manner { typing: Typing::AtOnce, first_wait: options.timeout, next_wait: options.timeout };
        Self { options, is_interrupted, manner, ready: BTreeMap::new(), has_hung: AtomicBool::new(false) }
    }

    pub(super) fn has_hung(&self) -> bool {
        self.has_hung.load(SeqCst)
    }

    /// The first run, which also finds out how the program must be typed to.
    pub(super) fn probe(&mut self, script: &[Line]) -> Result<Run, GradeError> {
        let timeout = self.options.timeout;
        let started = Instant::now();
        let at_once = self.attempt(script, Manner { next_wait: MOMENT.min(timeout), ..self.manner })?;
        let never_replied = at_once.told() == 0 && matches!(at_once.end, End::TimedOut(_));
        if at_once.end == End::Answered || (never_replied && timeout > Duration::from_secs(20)) {
            return Ok(at_once);
        }
        let first_wait = timeout.min(2 * started.elapsed() + MOMENT);
        let by_line =
            self.attempt(script, Manner { typing: Typing::LineByLine, first_wait, ..self.manner })?;
        if by_line.told() > at_once.told() {
            self.manner.typing = Typing::LineByLine;
        }
        Ok(if by_line.told() >= at_once.told().max(1) { by_line } else { at_once })
    }

    pub(super) fn run(&mut self, script: &[Line]) -> Result<Run, GradeError> {
        self.ready.remove(script).map_or_else(|| self.attempt_in_full(script), Ok)
    }

    /// Runs a few `scripts` side by side, so that a slow start is not waited for again and again.
    pub(super) fn run_ahead<'s>(&mut self, scripts: impl Iterator<Item = &'s Script>) {
        let new: Vec<_> = scripts.take(AT_A_TIME).collect();
        if new.iter().any(|&script| self.ready.contains_key(script)) {
            return;
        }
        let runs: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> =
                new.iter().map(|script| scope.spawn(|| self.attempt_in_full(script))).collect();
            threads.into_iter().map(|thread| thread.join().ok()?.ok()).collect()
        });
        for (script, run) in new.into_iter().zip(runs) {
            // A program that needs a port or a lock to itself says nothing here, and is run again alone.
            if let Some(run) = run.filter(|run| run.told() > 0) {
                self.ready.insert(script.clone(), run);
            }
        }
    }

    fn attempt_in_full(&self, script: &[Line]) -> Result<Run, GradeError> {
        let run = self.attempt(script, self.manner)?;
        self.has_hung.fetch_or(matches!(run.end, End::TimedOut(_)), SeqCst);
        Ok(run)
    }

    fn attempt(&self, script: &[Line], manner: Manner) -> Result<Run, GradeError> {
        let started = Instant::now();
        let mut process = Process::start(self.options).map_err(GradeError::CannotStart)?;
        let end = self.converse(&mut process, script, manner)?;
        process.close_input();
        let end = match end {
            End::Closed(_) => End::Closed(process.wait(MOMENT)),
            End::Answered => {
                // The last reply may go on in another line. A program that was slow so far gets longer for it.
                process.wait((started.elapsed() / 5).clamp(20 * POLL, MOMENT));
                end
            }
            _ => end,
        };
        process.stop();
        let errors = process.errors.text();
        Ok(Run { replies: replies(script, &process.output.text(), &errors), end, errors })
    }

    fn converse(&self, process: &mut Process, script: &[Line], manner: Manner) -> Result<End, GradeError> {
        if manner.typing == Typing::AtOnce {
            process.type_in(&script.iter().map(|line| format!("{line}\n")).collect::<String>());
            process.close_input();
            return self.await_replies(process, script, manner);
        }
        for (index, line) in script.iter().enumerate() {
            process.type_in(&format!("{line}\n"));
            match self.await_replies(process, &script[..=index], manner)? {
                End::Answered => {}
                End::SaidOther if line.is_join() => {}
                end => return Ok(end),
            }
        }
        Ok(End::Answered)
    }

    /// Waits until the last of the `typed` lines has its reply, or there is no hope of it.
    fn await_replies(&self, process: &Process, typed: &[Line], manner: Manner) -> Result<End, GradeError> {
        let mut heard = Vec::new();
        let mut bytes_read = 0;
        let mut last_reply = Instant::now();
        loop {
            if (self.is_interrupted)() {
                return Err(GradeError::Interrupted);
            }
            let has_ended = process.output.has_ended();
            let bytes = process.output.size() + process.errors.size();
            if bytes > bytes_read {
                bytes_read = bytes;
                let so_far = replies(typed, &process.output.whole_lines(), &process.errors.whole_lines());
                if count_told(&so_far) > count_told(&heard) {
                    last_reply = Instant::now();
                }
                heard = so_far;
            }
            if heard.last().is_some_and(Reply::is_told) || heard.iter().any(Reply::tells_a_win) {
                return Ok(End::Answered);
            }
            if process.output.is_full() || process.errors.is_full() {
                return Ok(End::Flooded);
            }
            if has_ended {
                return Ok(End::Closed(None));
            }
            let is_running = count_told(&heard) > 0;
            let wait = if is_running { manner.next_wait } else { manner.first_wait };
            let mut since_last_reply = heard.iter().rev().take_while(|reply| !reply.is_told());
            let said_other = is_running && since_last_reply.any(|reply| reply.text().is_some());
            if said_other && last_reply.elapsed() > wait.min(self.options.timeout / 5) {
                return Ok(End::SaidOther);
            }
            if last_reply.elapsed() > wait {
                return Ok(End::TimedOut(wait));
            }
            thread::sleep(POLL);
        }
    }
}

fn count_told(replies: &[Reply]) -> usize {
    replies.iter().filter(|reply| reply.is_told()).count()
}
