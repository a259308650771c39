//! However the program ends, the terminal is as it was, and the position is still there.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use rexpect::process::{PtyProcess, Signal, WaitStatus};

use crate::common::{PROGRAM, Sandbox, assert_contains};
use crate::emulator::{Emulator, PATIENCE};

/// After the program, the shell says whether the terminal reads lines again.
const REPORT: &str = "echo \"status $? $(stty -a | grep -o -e '-*icanon')\"";

fn after_a_move(sandbox: &Sandbox, script: &str) -> Emulator {
    let mut emulator = Emulator::shell(sandbox, (80, 24), script);
    emulator.answer("", "Press Enter to go on:");
    emulator.answer("Ann\rBob\r\r1 2\r", "Bob, press Enter");
    emulator
}

#[track_caller]
fn assert_given_back(emulator: &Emulator) {
    let screen = emulator.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    ["Start 1", "▸3", "63", "Ann on 3"].iter().for_each(|part| assert_contains(&emulator.text(), part));
}

#[test]
fn exit_q_ctrl_c_and_ctrl_d_give_the_terminal_back() {
    for keys in ["exit\r", "q\r", "\x03", "\x04"] {
        let sandbox = Sandbox::new();
        let mut emulator = after_a_move(&sandbox, &format!("\"$0\" play kata --speed instant; {REPORT}"));
        assert_contains(&emulator.answer(keys, "status 0 icanon"), "This game is kept");
        assert_given_back(&emulator);
    }
}

#[test]
fn a_signal_gives_the_terminal_back_and_ends_the_program() {
    for signal in [Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP] {
        let sandbox = Sandbox::new();
        let mut emulator = after_a_move(&sandbox, "exec \"$0\" play kata --speed instant");
        // Outside the screen, this would listen for SIGINT itself.
        emulator.answer("odds\r", "Chances to win");
        emulator.process.signal(signal).unwrap();
        emulator.until_end();
        assert!(
            matches!(emulator.process.wait(), Ok(WaitStatus::Signaled(_, ended_by, _)) if ended_by == signal)
        );
        assert_given_back(&emulator);
    }
}

fn read_past(terminal: &mut impl BufRead, text: &str) -> String {
    let mut seen = Vec::new();
    while !seen.ends_with(text.as_bytes()) {
        assert!(terminal.read_until(*text.as_bytes().last().unwrap(), &mut seen).unwrap() > 0);
    }
    String::from_utf8(seen).unwrap()
}

#[test]
fn a_closed_terminal_ends_the_program_without_a_signal_and_the_game_is_kept() {
    let guided = "Ann\rBob\r\r1 2\r";
    for (arguments, keys) in
        [("play kata", guided), ("play kata --plain", guided), ("", "add player Ann\rmove Ann 1, 2\r")]
    {
        let sandbox = Sandbox::new();
        // It starts before the terminal exists, since it would inherit the terminal's other end and keep it open.
        let script = format!("read device; exec \"$0\" {arguments} <>$device >&0 2>&0");
        let mut program = sandbox.command("sh");
        program.args(["-c", &script, PROGRAM]).env("LC_ALL", "C").stdin(Stdio::piped());
        let mut program = program.spawn().unwrap();
        // The program only borrows this terminal, so no signal tells it of the end.
        let mut owner = sandbox.command("sh");
        owner.args(["-c", "tty; exec sleep 1000"]);
        let owner = PtyProcess::new(owner).unwrap();
        let mut terminal = BufReader::new(owner.get_file_handle().unwrap());
        let device = read_past(&mut terminal, "\n");
        writeln!(program.stdin.take().unwrap(), "{}", device.trim()).unwrap();
        // Every form asks for bracketed paste once it reads keys.
        read_past(&mut terminal, "\x1b[?2004h");
        terminal.get_mut().write_all(keys.as_bytes()).unwrap();
        read_past(&mut terminal, " to 3");
        drop((terminal, owner));

        let closed = Instant::now();
        while program.try_wait().unwrap().is_none() {
            if closed.elapsed() > PATIENCE {
                program.kill().unwrap();
                panic!("`{arguments}` goes on without a terminal");
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        assert_contains(&sandbox.run(&["games"], "").stdout, "Ann is on 3");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let sandbox = Sandbox::new();
    let mut emulator =
        after_a_move(&sandbox, &format!("\"$0\" play kata --speed instant; {REPORT}; read line; fg"));
    emulator.answer("2 \x1a", " icanon");
    assert_given_back(&emulator);
    emulator.answer("\r", "Bob, press Enter to throw: 2");
    emulator.answer("2\r", "moves to 4");
    assert!(emulator.screen().alternate_screen());
}

#[test]
fn q_leaves_at_every_question() {
    for (arguments, keys, question) in [
        ("play", "", "Type a number"),
        ("play kata", "", "Press Enter to go on"),
        ("play kata", "Ann\r", "Name of player 2"),
        ("play kata", "Ann\r\rendgame\r", "Play again?"),
        ("ttt --computer", "", "Type a number"),
        ("ttt", "Ann\r", "Second player's name"),
        ("ttt", "Ann\rBob\r", "your square"),
    ] {
        let sandbox = Sandbox::new();
        let mut emulator = Emulator::start(&sandbox, (80, 24), arguments);
        emulator.answer(keys, question);
        emulator.press("q\r");
        emulator.until_end();
        assert!(matches!(emulator.process.wait(), Ok(WaitStatus::Exited(_, 0))), "{question}");
    }
}
