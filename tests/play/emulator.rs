//! A terminal with the program in it.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use rexpect::process::PtyProcess;

use crate::common::{PROGRAM, Sandbox};

/// Only a test that has failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);
const PICTURE_BEGINS: &[u8] = b"\x1b[?2026h";
const PICTURE_ENDS: &[u8] = b"\x1b[?2026l";

pub const SIX_PLAYERS: &str = "Ann\rBob\rCleo\rDev\rEve\rFay\r\r";

pub struct Emulator {
    pub process: PtyProcess,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    /// All that the program has written.
    pub written: Vec<u8>,
    parser: vt100::Parser,
    is_drawing: bool,
    /// The text of each picture since the last keys were pressed.
    pub pictures: Vec<String>,
}

impl Emulator {
    /// Runs `script` in a shell with job control, where `$0` is the program.
    pub fn shell(sandbox: &Sandbox, (columns, rows): (u16, u16), script: &str) -> Self {
        let mut command = sandbox.command("sh");
        command.env_remove("LANGUAGE");
        command.args(["-mc", &format!("stty cols {columns} rows {rows}; {script}"), PROGRAM]);
        let process = PtyProcess::new(command).unwrap();
        let (mut screen, (sender, output)) = (process.get_file_handle().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let [rows, columns] = [rows, columns].map(|size| NonZeroU16::new(size).unwrap());
        Self {
            keyboard: process.get_file_handle().unwrap(),
            process,
            output,
            written: Vec::new(),
            parser: vt100::Parser::new(rows, columns, 0),
            is_drawing: false,
            pictures: Vec::new(),
        }
    }

    /// Starts the program, and waits for its first question.
    pub fn start(sandbox: &Sandbox, size: (u16, u16), arguments: &str) -> Self {
        let mut emulator = Self::shell(sandbox, size, &format!("exec \"$0\" --seed 1 {arguments}"));
        emulator.until(|emulator| emulator.prompt().ends_with(':'));
        emulator
    }

    /// A game of Goose at 80×24, with Ann on turn.
    pub fn goose(sandbox: &Sandbox, arguments: &str, names: &str) -> Self {
        let mut emulator = Self::start(sandbox, (80, 24), &format!("play {arguments}"));
        emulator.answer(names, "Ann, press Enter to throw:");
        emulator
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// The row of the cursor, if that is shown.
    pub fn prompt(&self) -> String {
        let row = self.text().lines().nth(self.screen().cursor_position().0.into()).map(str::to_owned);
        row.filter(|_| !self.screen().hide_cursor()).unwrap_or_default()
    }

    pub fn press(&mut self, keys: &str) {
        self.pictures.clear();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Presses `keys`, and returns the screen once it has `expected` and waits for more.
    #[track_caller]
    pub fn answer(&mut self, keys: &str, expected: &str) -> String {
        self.press(keys);
        self.until(|emulator| emulator.text().contains(expected) && !emulator.screen().hide_cursor());
        self.text()
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.parser.set_size(NonZeroU16::new(rows).unwrap(), NonZeroU16::new(columns).unwrap());
        let size = ["cols", &columns.to_string(), "rows", &rows.to_string()].map(str::to_owned);
        assert!(
            Command::new("stty")
                .args(size)
                .stdin(self.keyboard.try_clone().unwrap())
                .status()
                .unwrap()
                .success()
        );
    }

    /// Takes in output until `is_there` holds between two pictures.
    #[track_caller]
    pub fn until(&mut self, is_there: impl Fn(&Self) -> bool) {
        while self.is_drawing || !is_there(self) {
            assert!(self.take_output(), "the program has ended at:\n{}", self.text());
        }
    }

    /// Takes in output until the program has ended.
    pub fn until_end(&mut self) {
        while self.take_output() {}
    }

    #[track_caller]
    fn take_output(&mut self) -> bool {
        let bytes = match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => bytes,
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("the screen stays at:\n{}", self.text()),
        };
        for byte in bytes {
            self.parser.process(&[byte]);
            self.written.push(byte);
            self.is_drawing |= self.written.ends_with(PICTURE_BEGINS);
            if self.written.ends_with(PICTURE_ENDS) {
                self.is_drawing = false;
                self.pictures.push(self.text());
            }
        }
        true
    }

    /// The row and the column at which `text` first begins.
    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let (rows, columns) = self.screen().size();
        let mut cells = (0..rows.get()).flat_map(|row| (0..columns.get()).map(move |column| (row, column)));
        let begins = |&(row, column): &(u16, u16)| {
            self.screen().cell(row, column).is_some_and(|cell| !cell.is_wide_continuation())
                && self.screen().contents_between(row, column, row, columns.get()).starts_with(text)
        };
        cells.find(begins).unwrap_or_else(|| panic!("{text:?} is not in:\n{}", self.text()))
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        // A stopped program would never act on the gentler signal that the process gets on being dropped.
        if self.process.status() == Some(rexpect::process::WaitStatus::StillAlive) {
            let _ = self.process.kill(rexpect::process::Signal::SIGKILL);
        }
    }
}

/// The numbers in `text`.
pub fn numbers_in(text: &str) -> Vec<u16> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}
