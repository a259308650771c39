//! What must hold whatever the input. The property tests and the targets under `fuzz/` both run these checks,
//! each of which panics if a promise is broken.

#[cfg(test)]
mod properties;
mod question_lists;

use std::collections::HashMap;
use std::io;

use crate::command::Command;
use crate::gameplay::{FileKind, Gameplay, Host, Irreplaceable, State};
use crate::goose::Board;
use crate::render::Viewport;
use crate::text::{Lines, MAX_LINE_BYTES, is_control};
use crate::words::{JsonReply, write_reply};
pub use question_lists::questions;

/// Files in memory.
#[derive(Clone, Default)]
struct MemoryHost(HashMap<String, Vec<u8>>);

impl Host for MemoryHost {
    fn read(&mut self, file: &str, _: usize) -> io::Result<Vec<u8>> {
        self.0.get(file).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, file: &str, _: FileKind, text: &str) -> io::Result<Result<(), Irreplaceable>> {
        self.0.insert(file.into(), text.into());
        Ok(Ok(()))
    }
}

/// Runs each line of `script` as a command.
pub fn commands(script: &str) {
    play_on(&mut Gameplay::new().seeded(0), script.lines());
}

/// Decodes `bytes` as a script, which must give the same lines however they arrive.
pub fn script(bytes: &[u8]) {
    let read_all = |source: &mut dyn io::Read| {
        let mut lines = Lines::new(source, MAX_LINE_BYTES);
        let next = || lines.next(|| ()).expect("memory can be read").map(|line| line.map(str::to_owned));
        std::iter::from_fn(next).collect::<Vec<_>>()
    };
    let whole = read_all(&mut &bytes[..]);
    let (head, tail) = bytes.split_at(bytes.len().min(bytes.last().copied().unwrap_or(0).into()));
    assert_eq!(read_all(&mut io::Read::chain(head, tail)), whole);
    for line in whole.iter().flatten() {
        assert!(line.len() <= MAX_LINE_BYTES && !line.contains(['\n', '\r']));
    }
}

/// Reads `bytes` as a board file. A board that is accepted must read back from its own file, and play.
pub fn board(bytes: &[u8]) {
    match Board::from_toml(bytes) {
        Ok(board) => {
            assert_eq!(Board::from_toml(board.to_toml()).as_ref(), Ok(&board));
            play_on(&mut Gameplay::with_board(board).seeded(0), SOME_PLAY);
        }
        Err(error) => assert_harmless(&error.to_string()),
    }
}

/// Reads `bytes` as a save. A save that is accepted must play on.
pub fn save(bytes: &[u8]) {
    match State::from_save(bytes) {
        Ok(state) => {
            let mut gameplay = Gameplay::at(state);
            play_on(&mut gameplay, ["status", "roll", "5", "hint", "leave"].into_iter().chain(SOME_PLAY));
        }
        Err(fault) => assert_harmless(&fault.to_string()),
    }
}

/// Feeds `bytes` to both bots' dry runs, and returns what they print.
pub fn chat(bytes: &[u8]) -> String {
    let printed: String = [crate::chat::slack::DRY_RUN, crate::chat::twitch::DRY_RUN]
        .into_iter()
        .flat_map(|bot| bot.run(crate::chat::BotOptions { seed: Some(0), ..Default::default() }, bytes))
        .flat_map(|outcome| {
            outcome.expect("memory can be read").unwrap_or_else(|fault| vec![fault.to_string()])
        })
        .collect();
    assert_harmless(&printed);
    printed
}

const SOME_PLAY: [&str; 9] =
    ["add player Ann", "add computer", "rules", "roll", "roll", "roll", "board", "leave", "new"];

fn play_on<'a>(gameplay: &mut Gameplay, lines: impl IntoIterator<Item = &'a str>) {
    let mut host = MemoryHost::default();
    for line in lines {
        // The odds take up to a second, and have random tests of their own.
        if gameplay.parse(line) != Ok(Some(Command::Odds)) {
            run_checked(gameplay, &mut host, line);
        }
    }
}

/// Runs one line, checks what it did, and returns the text of its answer.
fn run_checked(gameplay: &mut Gameplay, host: &mut MemoryHost, line: &str) -> String {
    let before = gameplay.state().clone();
    let command = match gameplay.parse(line) {
        Ok(Some(command)) => command,
        Ok(None) => return String::new(),
        Err(error) => {
            assert_harmless(&error.to_string());
            return error.to_string();
        }
    };
    let text = match gameplay.execute_on(host, &command) {
        Ok(reply) => {
            let mut narrow = String::new();
            write_reply(&mut narrow, &reply, Viewport { width: 20, ascii: true });
            assert_harmless(&narrow);
            assert!(
                !JsonReply::accepted(&reply, Viewport::default()).into_line(Some(line)).contains(is_control)
            );
            reply.to_string()
        }
        Err(refusal) => {
            assert_eq!(*gameplay.state(), before, "the refused {line:?} changed something");
            refusal.to_string()
        }
    };
    assert_harmless(&text);

    let after = gameplay.state().clone();
    if after != before {
        let saved = after.to_save();
        let loaded =
            State::from_save(saved.as_bytes()).unwrap_or_else(|fault| panic!("{fault} in:\n{saved}"));
        assert_eq!(
            (loaded.board(), loaded.position(), loaded.grid()),
            (after.board(), after.position(), after.grid())
        );
        assert_eq!(loaded.ending(), after.ending());
        assert!(loaded.players().map(|player| player.id()).eq(after.players().map(|player| player.id())));
        assert_eq!(loaded.to_save(), saved);
    }
    if after != before && !matches!(command, Command::Undo | Command::Redo) {
        for (step, expected) in [(Command::Undo, &before), (Command::Redo, &after)] {
            gameplay.execute(&step).expect("a change can be undone and redone");
            assert_eq!(gameplay.state(), expected, "{step:?} after {line:?}");
        }
    }
    text
}

fn assert_harmless(text: &str) {
    assert!(!text.contains(|c| c != '\n' && is_control(c)), "a control character is echoed in {text:?}");
}
