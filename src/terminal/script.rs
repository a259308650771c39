//! Runs commands from files, from `-e` and from a pipe.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::session::{LineResult, Origin};
use super::{Session, StreamError};
use crate::render::{Canvas, Role};
use crate::text::{Lines, MAX_LINE_BYTES, printable};

pub(crate) struct Script {
    /// What messages call it.
    pub(super) name: String,
    /// The number of its first line.
    first_line: usize,
    pub(super) source: Box<dyn Read>,
    /// Whether its next line may wait for the last reply, as a pipe's may and a file's never does.
    may_wait: bool,
}

impl Script {
    /// The file at `path`, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> Result<Self, StreamError> {
        if path == Path::new("-") {
            return Ok(Self::standard_input());
        }
        let name = printable(&path.to_string_lossy()).into_owned();
        // A folder opens like a file and fails only when read, by when earlier scripts would have run.
        let opened = File::open(path).and_then(|file| match file.metadata()? {
            kind if kind.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            kind => Ok((file, !kind.is_file())),
        });
        match opened {
            Ok((file, may_wait)) => Ok(Self { name, first_line: 1, source: Box::new(file), may_wait }),
            Err(cause) => Err(StreamError::Input { name, cause }),
        }
    }

    pub(crate) fn standard_input() -> Self {
        Self {
            name: "<stdin>".into(),
            first_line: 1,
            source: Box::new(io::stdin()),
            may_wait: !stdin_is_a_file(),
        }
    }

    /// The text of the `number`th `-e`, which messages give as its line.
    pub(crate) fn inline(text: Vec<u8>, number: usize) -> Self {
        Self { name: "-e".into(), first_line: number, source: Box::new(Cursor::new(text)), may_wait: false }
    }
}

/// Where there is no `/dev/stdin` the answer is no, which only costs a little speed.
fn stdin_is_a_file() -> bool {
    std::fs::metadata("/dev/stdin").is_ok_and(|kind| kind.is_file())
}

#[derive(Debug, Default)]
pub(crate) struct ScriptEnd {
    pub(crate) rejected: usize,
    first_rejected: String,
    /// Whether `exit` ended them.
    pub(crate) exited: bool,
}

/// Runs `scripts` in order, on one game. With `bail` the first rejected line is the last.
pub(crate) fn run_scripts(
    session: &mut Session,
    scripts: Vec<Script>,
    bail: bool,
) -> Result<ScriptEnd, StreamError> {
    let mut end = ScriptEnd::default();
    for script in scripts {
        if !run_script(session, script, bail, &mut end)? {
            break;
        }
    }
    if end.rejected > 0 {
        let summary = match end.rejected {
            1 => format!("1 command was refused, at {}", end.first_rejected),
            count => format!("{count} commands were refused, the first at {}", end.first_rejected),
        };
        session.console.aside(|out| out.put(Role::Refusal, &summary));
    }
    session.console.check().map(|()| end)
}

/// Says whether the next script should run.
fn run_script(
    session: &mut Session,
    script: Script,
    bail: bool,
    end: &mut ScriptEnd,
) -> Result<bool, StreamError> {
    let Script { name, first_line, source, may_wait } = script;
    let mut lines = Lines::new(source, MAX_LINE_BYTES);
    let mut origin = Origin { name: &name, line: first_line };
    loop {
        let line = lines
            .next(|| {
                if may_wait {
                    session.keep_and_send()
                }
            })
            .map_err(|cause| StreamError::Input { name: name.clone(), cause })?;
        session.console.check()?;
        let Some(line) = line else { return Ok(true) };
        match session.run_line(line, Some(origin)) {
            LineResult::Accepted => {}
            LineResult::Rejected => {
                if end.rejected == 0 {
                    end.first_rejected = format!("{name}:{}", origin.line);
                }
                end.rejected += 1;
                if bail {
                    return Ok(false);
                }
            }
            LineResult::Exit => {
                end.exited = true;
                return Ok(false);
            }
        }
        origin.line += 1;
    }
}
