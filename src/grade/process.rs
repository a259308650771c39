//! One start of the program: its pipes, and stopping it with all its children.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::GradeOptions;

/// The most that is read of each stream.
pub(super) const MOST_BYTES: usize = 1 << 20;
pub(super) const POLL: Duration = Duration::from_millis(1);

/// Dropping it stops the program.
pub(super) struct Process {
    child: Child,
    pub(super) output: Capture,
    pub(super) errors: Capture,
    is_stopped: bool,
}

impl Process {
    pub(super) fn start(options: &GradeOptions) -> io::Result<Self> {
        let (output, output_end) = io::pipe()?;
        let (errors, errors_end) = io::pipe()?;
        let mut command = Command::new(&options.program);
        command.args(&options.arguments).stdin(Stdio::piped()).stdout(output_end).stderr(errors_end);
        // What a program still holds in its buffer is lost when it has to be stopped.
        command.env("PYTHONUNBUFFERED", "1");
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let child = command.spawn()?;
        Ok(Self { child, output: Capture::of(output), errors: Capture::of(errors), is_stopped: false })
    }

    /// This never waits, since a whole script is smaller than a pipe.
    pub(super) fn type_in(&mut self, text: &str) {
        if let Some(input) = &mut self.child.stdin {
            // A program that has gone shows in its missing replies.
            let _ = input.write_all(text.as_bytes());
        }
    }

    pub(super) fn close_input(&mut self) {
        self.child.stdin = None;
    }

    /// Gives it so much `time` to end by itself.
    pub(super) fn wait(&mut self, time: Duration) -> Option<ExitStatus> {
        let mut status = None;
        wait_until(time, || {
            status = self.child.try_wait().ok().flatten();
            status.is_some() || self.output.is_full()
        });
        status
    }

    /// Stops it, and reads what is still in the pipes.
    pub(super) fn stop(&mut self) {
        if self.is_stopped {
            return;
        }
        self.is_stopped = true;
        kill_with_children(self.child.id());
        let _ = self.child.kill();
        let _ = self.child.wait();
        // A daemon that has left the group may keep the pipes open.
        wait_until(Duration::from_millis(200), || self.output.has_ended() && self.errors.has_ended());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

fn wait_until(limit: Duration, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < limit {
        thread::sleep(POLL);
    }
}

#[cfg(unix)]
fn kill_with_children(id: u32) {
    use nix::sys::signal::{SIGKILL, killpg};
    // It fails if all have ended already.
    let _ = killpg(nix::unistd::Pid::from_raw(id.cast_signed()), SIGKILL);
}

#[cfg(not(unix))]
fn kill_with_children(id: u32) {
    // It fails if the program has ended already.
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
}

/// What a stream has brought so far.
pub(super) struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn of(stream: io::PipeReader) -> Self {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let shared = bytes.clone();
        let reader = thread::spawn(move || {
            let mut stream = stream.take(MOST_BYTES as u64);
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = stream.read(&mut chunk) {
                shared.lock().unwrap_or_else(PoisonError::into_inner).extend(&chunk[..count]);
            }
        });
        Self { bytes, reader }
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn size(&self) -> usize {
        self.bytes().len()
    }

    pub(super) fn is_full(&self) -> bool {
        self.size() >= MOST_BYTES
    }

    pub(super) fn has_ended(&self) -> bool {
        self.reader.is_finished()
    }

    /// Without colours and other escapes.
    pub(super) fn text(&self) -> String {
        anstream::adapter::strip_str(&String::from_utf8_lossy(&self.bytes())).to_string()
    }

    /// The text without a last line that is still being written.
    pub(super) fn whole_lines(&self) -> String {
        let mut text = self.text();
        text.truncate(text.rfind('\n').unwrap_or(0));
        text
    }
}
