//! The REPL, through a real pseudo-terminal.

#![cfg(unix)]

mod common;

use std::process::Command;

use common::{PROGRAM, Sandbox};
use rexpect::process::{Signal, WaitStatus};
use rexpect::session::{PtySession, spawn_command};

/// The line editor turns bracketed paste on when it is ready for a line, and off when it has one.
const READY: &str = "\x1b[?2004h";
const SUBMITTED: &str = "\x1b[?2004l";

struct Terminal(PtySession);

impl Terminal {
    fn start(command: Command) -> Self {
        let mut terminal = Self(spawn_command(command, Some(60_000)).unwrap());
        terminal.expect(READY);
        terminal
    }

    fn plain(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        let mut command = sandbox.command(PROGRAM);
        command.args(arguments).env("NO_COLOR", "1");
        Self::start(command)
    }

    fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    /// Waits for `text`, and returns what came before it.
    #[track_caller]
    fn expect(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    /// Types a line, and returns what is printed in answer.
    #[track_caller]
    fn enter(&mut self, keys: &str) -> String {
        self.press(&format!("{keys}\r"));
        self.answer()
    }

    #[track_caller]
    fn answer(&mut self) -> String {
        self.expect(SUBMITTED);
        self.expect(READY).replace('\r', "").trim().to_owned()
    }

    /// Presses `keys`, which must end the program with status 0, and returns its last words.
    #[track_caller]
    fn leave(mut self, keys: &str) -> String {
        self.press(keys);
        let last_words = self.0.exp_eof().unwrap();
        assert!(matches!(self.0.process().wait(), Ok(WaitStatus::Exited(_, 0))));
        last_words
    }
}

#[test]
fn there_is_no_banner_and_a_game_plays_to_its_end() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal(spawn_command(sandbox.command(PROGRAM), Some(60_000)).unwrap());
    assert_eq!(terminal.expect(READY), "");
    for line in ["add player Pippo", "place Pippo 60"] {
        terminal.enter(line);
    }
    assert!(terminal.enter("move Pippo 1, 2").contains("Wins!!"));
    assert!(terminal.enter("roll").contains("the game is over"));
    assert!(!terminal.leave("exit\r").contains("--resume"));
}

#[test]
fn tab_completes_commands_and_names_and_slips_get_advice() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::plain(&sandbox, &[]);
    assert_eq!(terminal.enter("add p\tPippo"), "players: Pippo");
    assert_eq!(terminal.enter("mo\tp\t1, 2"), "Pippo rolls 1, 2. Pippo moves from Start to 3");
    assert_eq!(terminal.enter("move Pipo"), "Pipo: not an existing player\ndid you mean Pippo?");
    assert!(terminal.enter("bord").ends_with("did you mean `board`?"));
    assert_eq!(terminal.enter(""), "Type `help` to list the commands.");
}

#[test]
fn a_line_is_hinted_and_highlighted_and_a_player_keeps_one_colour() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(sandbox.command(PROGRAM));
    terminal.enter("add player Ann");
    let players = terminal.enter("add player Bob");
    let bob = players.rsplit(", ").next().unwrap().to_owned();
    assert!(bob.starts_with("\x1b[") && !players.contains(&bob.replace("Bob", "Ann")), "{players:?}");
    terminal.enter("remove player Ann");
    terminal.press("mo");
    terminal.expect("ve <player_name> 4, 5");
    terminal.press("ve Bob");
    terminal.expect(&format!("mmove\x1b[0m {bob}"));
    assert!(terminal.enter(" 3").starts_with(&bob));
    assert!(terminal.enter("add player bob").contains(&bob));
}

#[test]
fn ctrl_c_drops_the_line_pastes_all_run_and_ctrl_d_leaves() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::plain(&sandbox, &[]);
    terminal.press("add player Nobody\x03");
    assert_eq!(terminal.answer(), "");
    assert_eq!(
        terminal.enter("\x1b[200~add player A\n\nadd player B\n\x1b[201~"),
        "players: A\nplayers: A, B"
    );
    terminal.press("\x1b[200~add player \u{9b}2J\x1b[201~\r");
    assert!(!terminal.expect("control character").contains('\u{9b}'));
    terminal.expect(READY);
    terminal.press("move A 1\rmove B 2\r");
    assert_eq!(terminal.answer(), "A rolls 1. A moves from Start to 1");
    assert_eq!(terminal.answer(), "B rolls 2. B moves from Start to 2");
    assert!(terminal.leave("\x04").contains("goose_game --resume"));
}

#[test]
fn history_and_the_game_outlast_a_killed_run() {
    let sandbox = Sandbox::new();
    let mut first = Terminal::plain(&sandbox, &[]);
    first.enter("add player Ann");
    first.enter("move Ann 1, 1");
    first.0.process_mut().kill(Signal::SIGKILL).unwrap();
    let mut second = Terminal::plain(&sandbox, &["--resume"]);
    assert_eq!(second.enter("\x1b[A"), "Ann rolls 1, 1. Ann moves from 2 to 4");
}

#[test]
fn ctrl_c_during_odds_returns_to_the_game() {
    let sandbox = Sandbox::new();
    sandbox.write("long.toml", "size = 1000\ndice = 1");
    sandbox
        .write("crowd.goose", (1..=64).map(|number| format!("add player P{number}\n")).collect::<String>());
    let cancel = |_| {
        let mut terminal = Terminal::plain(&sandbox, &["long.toml", "crowd.goose", "-i"]);
        terminal.press("odds\r");
        // The progress bar shows that the work is under way.
        if !terminal.0.exp_regex(r"\d+%|Chances to win").unwrap().1.ends_with('%') {
            return None;
        }
        terminal.press("\x03");
        let (_, answer) = terminal.0.exp_regex("no odds: cancelled|Chances to win").unwrap();
        answer.ends_with("cancelled").then_some(terminal)
    };
    // The work may end before the key arrives, which proves nothing, so such a run is made again.
    let mut terminal = (0..5).find_map(cancel).expect("Ctrl-C never cancelled the odds");
    terminal.expect(READY);
    terminal.press("move P1 3\r");
    terminal.expect("P1 moves from Start to 3");
}

#[test]
fn a_dry_run_breaks_its_lines_between_words() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("sh");
    command.args(["-c", "stty cols 40 rows 24 && exec \"$0\" chat twitch", PROGRAM]);
    let mut terminal = Terminal(spawn_command(command, Some(60_000)).unwrap());
    terminal.expect("ends");
    terminal.press("lobby alice: #ttt @bob\n");
    terminal.expect("#lobby, to everyone: New game of\r\n  tic-tac-toe.");
    terminal.leave("\x04");
}
