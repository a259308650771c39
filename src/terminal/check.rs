//! `--check`: replays a transcript as `--echo` prints it, and compares the replies.

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use super::{Console, LocalHost, Script, StreamError};
use crate::gameplay::Gameplay;
use crate::goose::Meaning;
use crate::render::{Canvas, Role, Viewport};
use crate::text::{Lines, counted, is_blank, printable};
use crate::words::write_reply;

/// A reply can be far longer than a command: one move may pass a thousand geese.
const MAX_REPLY_LINE_BYTES: usize = 2 << 20;
/// How many lines beyond the real reply are kept for the diff.
const SURPLUS_SHOWN: usize = 20;

/// One command, with the reply that it gave and the one that the transcript has.
struct Exchange {
    line: usize,
    command: String,
    actual: Vec<String>,
    expected: Vec<String>,
    /// Where each of the expected lines stands in the transcript.
    expected_at: Vec<usize>,
    /// `--echo` sends the message for an unreadable line to standard error, so a transcript may leave it out.
    unreadable: bool,
}

/// Says whether every reply matched. Differences go to standard output.
pub(crate) fn check(
    gameplay: Gameplay,
    console: &mut Console,
    transcript: Script,
) -> Result<bool, StreamError> {
    let Script { name, source, .. } = transcript;
    let viewport = console.transcript_viewport();
    let mut replay = Replay { gameplay, viewport, exited: false };
    let mut lines = Lines::new(source, MAX_REPLY_LINE_BYTES);
    let mut exchange = Exchange::new(1, "", Vec::new(), false);
    let mut number = 0;
    let mut commands = 0;
    let mut differences = 0;
    while let Some(line) =
        lines.next(|| ()).map_err(|cause| StreamError::Input { name: name.clone(), cause })?
    {
        number += 1;
        let line = line.map_err(|error| StreamError::Input {
            name: format!("{name}:{number}"),
            cause: std::io::Error::other(error),
        })?;
        let text = comparable(line);
        // A reply may itself begin with `>` or `#`, as a name can.
        let awaited = exchange.actual.get(exchange.expected.len()) == Some(&text);
        if let Some(command) = line.trim_start_matches(is_blank).strip_prefix('>')
            && !awaited
        {
            differences += usize::from(!exchange.report(console, &name));
            exchange = replay.run(number, command.trim_matches(is_blank));
            commands += 1;
            console.check()?;
        } else if awaited || !is_blank_or_comment(&text) {
            exchange.expect(number, text);
        }
    }
    differences += usize::from(commands > 0 && !exchange.report(console, &name));
    let verdict = if commands == 0 {
        "no commands behind `> `, so this is no transcript; `--echo` makes one from a script".into()
    } else if differences == 0 {
        format!("every reply matches, in {}", counted(commands, "command"))
    } else {
        format!("{}, in {}", counted(differences, "difference"), counted(commands, "command"))
    };
    console.line(|out| out.text(&format!("{name}: {verdict}")));
    console.flush().map(|()| commands > 0 && differences == 0)
}

/// A line without what editors change unasked: the blanks at its end, and the kind of its spaces.
fn comparable(line: &str) -> String {
    line.trim_end_matches(is_blank).replace(is_blank, " ")
}

fn is_blank_or_comment(line: &str) -> bool {
    line.is_empty() || line.trim_start().starts_with('#')
}

struct Replay {
    gameplay: Gameplay,
    viewport: Viewport,
    exited: bool,
}

impl Replay {
    fn run(&mut self, line: usize, command: &str) -> Exchange {
        let mut text = String::new();
        let mut unreadable = false;
        match self.gameplay.parse(command) {
            Ok(None) => {}
            _ if self.exited => text += "(not run: it comes after `exit`)",
            Ok(Some(command)) => match self.gameplay.execute_on(&mut LocalHost::default(), &command) {
                Ok(reply) => {
                    self.exited = reply.is_exit();
                    write_reply(&mut text, &reply, self.viewport);
                }
                Err(refusal) => text = refusal.to_string(),
            },
            Err(error) => {
                text = error.to_string();
                unreadable = true;
            }
        }
        Exchange::new(line, command, text.lines().map(comparable).collect(), unreadable)
    }
}

impl Exchange {
    fn new(line: usize, command: &str, actual: Vec<String>, unreadable: bool) -> Self {
        Self {
            line,
            command: command.into(),
            actual,
            expected: Vec::new(),
            expected_at: Vec::new(),
            unreadable,
        }
    }

    fn expect(&mut self, line: usize, text: String) {
        if self.expected.len() < self.actual.len() + SURPLUS_SHOWN {
            self.expected.push(text);
            self.expected_at.push(line);
        }
    }

    /// Says whether the replies match, and prints a diff if not.
    fn report(&self, console: &mut Console, name: &str) -> bool {
        let expected = &self.expected;
        let actual = &self.actual;
        if expected == actual || (self.unreadable && expected.is_empty()) {
            return true;
        }
        console.line(|out| {
            out.put(Role::Strong, &format!("{name}:{}: > {}", self.line, printable(&self.command)))
        });
        let diff = capture_diff_slices(Algorithm::Myers, expected, actual);
        let mut unmet = Vec::new();
        let mut has_unexpected = false;
        for change in diff.iter().flat_map(|part| part.iter_changes(expected, actual)) {
            let role = match change.tag() {
                ChangeTag::Equal => Role::Plain,
                ChangeTag::Delete => {
                    unmet.extend(change.old_index().map(|index| self.expected_at[index]));
                    Role::Cell(Meaning::Setback)
                }
                ChangeTag::Insert => {
                    has_unexpected = true;
                    Role::Cell(Meaning::Lucky)
                }
            };
            console.line(|out| out.put(role, &format!("{} {}", change.tag(), printable(change.value_ref()))));
        }
        console.line(|out| out.put(Role::Faint, &legend(&unmet, has_unexpected)));
        false
    }
}

/// What the signs of a diff mean. `unmet` has the numbers of the transcript's lines that the reply lacks.
fn legend(unmet: &[usize], has_unexpected: bool) -> String {
    let lines = match unmet {
        [] => return "  (+ is in the reply, and is not expected)".into(),
        [only] => format!("line {only}"),
        [first, .., last] => format!("lines {first} to {last}"),
    };
    let reply = if has_unexpected { "+ is the actual reply" } else { "and is not in the reply" };
    format!("  (- is expected by {lines}, {reply})")
}
