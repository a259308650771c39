//! Scripts, pipes, exit statuses, `--check` and `--json`.

mod common;

use common::{Conversation, PROGRAM, Sandbox, assert_contains, finish, run};
use serde_json::json;

const HALF_BAD: &str = "add player Pippo\nadd player Pippo\n\nmove Pippo 1, x\nmove Pippo 1, 2\n";

#[test]
fn refusals_go_to_standard_output_and_unreadable_lines_to_standard_error() {
    let sandbox = Sandbox::new();
    sandbox.write("game.goose", HALF_BAD);
    let run = sandbox.run(&["game.goose"], "");
    assert_eq!(run.status, Some(1));
    assert_eq!(
        run.stdout,
        "players: Pippo\nPippo: already existing player\nPippo rolls 1, 2. Pippo moves from Start to 3\n"
    );
    assert!(run.stderr.starts_with("game.goose:4:15: can you repeat please?\n"), "{run:?}");
    assert!(run.stderr.ends_with("\n2 commands were refused, the first at game.goose:2\n"), "{run:?}");
}

#[test]
fn bail_stops_at_the_first_refusal_and_an_interactive_run_ends_well() {
    let bailed = run(&["--bail"], HALF_BAD);
    assert_eq!((bailed.status, bailed.stdout.lines().count()), (Some(1), 2));
    let stayed = run(&["-e", "move Nobody", "-i"], "add player Ann\n");
    assert_eq!((stayed.status, &*stayed.stdout), (Some(0), "Nobody: not an existing player\nplayers: Ann\n"));
}

#[test]
fn files_and_inline_commands_run_in_the_order_given_until_exit() {
    let sandbox = Sandbox::new();
    sandbox.write("b", "add player B");
    let run = sandbox.run(&["-e", "add player A", "b", "-", "-e", "quit", "-e", "dance"], "add player C");
    assert_eq!((run.status, run.stdout.lines().last()), (Some(0), Some("players: A, B, C")));
}

#[test]
fn an_inline_command_may_be_spelled_like_a_subcommand() {
    assert!(run(&["-e", "help"], "").stdout.starts_with("available commands:"));
    assert!(run(&["-e", "ttt", "-e", "odds"], "").stdout.starts_with("New game of tic-tac-toe"));
}

#[test]
fn bad_flags_and_unreadable_files_end_with_status_two_before_anything_runs() {
    for arguments in [
        &["--no-such-flag"][..],
        &["-e", "add player A", "missing.goose"],
        &["-e", "add player A", "."],
        &["--board", "missing"],
        &["--board", "kata", "other.toml"],
        &["--json", "ttt"],
        &["--resume"],
        &["boards", "clasic"],
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{arguments:?}");
        assert!(!run.stderr.is_empty());
    }
}

#[test]
fn a_program_gets_each_reply_without_closing_the_pipe() {
    let sandbox = Sandbox::new();
    let mut program = Conversation::start(&sandbox, &[]);
    assert!(program.ask("5\n").starts_with("that is a tic-tac-toe command"));
    assert_eq!(program.ask("add player A\r"), "players: A");
    assert_eq!(program.ask("\nmove A 1\n"), "A rolls 1. A moves from Start to 1");
    assert_eq!(program.end(), Some(1));
}

#[test]
fn a_long_script_keeps_its_replies_whole_and_in_order() {
    let script: String = (0..30_000).map(|step| format!("place A {}\n", step % 61)).collect();
    let expected: Vec<String> = (0..30_000).map(|step| (step % 61).to_string()).collect();
    let sandbox = Sandbox::new();
    sandbox.write("long.goose", format!("add player A\n{script}"));
    let output = sandbox.run(&["long.goose"], "").stdout.replace("Start", "0");
    assert!(output.lines().skip(1).map(|line| line.strip_prefix("A is placed on ").unwrap()).eq(&expected));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("long.goose", "help\n".repeat(10_000));
    for arguments in [&["long.goose"][..], &["man"], &["completions", "bash"], &["odds"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(PROGRAM).args(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let sandbox = Sandbox::new();
    sandbox.write("long.goose", "help\n".repeat(10_000));
    for arguments in [&["-e", "help"][..], &["long.goose"], &["--help"], &["odds"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = sandbox.command(PROGRAM).args(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert_contains(&String::from_utf8_lossy(&output.stderr), "No space left on device");
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_result() {
    let clean = "add player \"Zoë Ann\"\n# a comment\nmove \"Zoë Ann\" 4, 2\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let expected = run(&[], clean);
    assert_eq!(expected.status, Some(0));
    for saved in [
        format!("\u{FEFF}{clean}").into_bytes(),
        utf16(&format!("\u{FEFF}{}", clean.replace('\n', "\r\n"))),
        clean.replace('\n', "\r").into(),
        clean.trim_end().into(),
        clean.replace(' ', "\t").into(),
        clean.replace(' ', "\u{A0}").into(),
        clean.replace("\"Z", "“Z").replace('"', "”").into(),
    ] {
        assert_eq!(run(&[], &saved), expected, "{saved:?}");
    }
    let latin1 = run(&[], b"help exit\nadd player Zo\xEB\nadd player Ann\n");
    assert_contains(&latin1.stderr, "<stdin>:2:14: can you repeat please?\nbyte 0xEB is not UTF-8");
    assert!(latin1.stdout.ends_with("players: Ann\n"));
}

#[test]
fn each_limit_has_a_clear_refusal() {
    let crowd: String = (1..=65).map(|number| format!("add player P{number}\n")).collect();
    let run = run(&[], format!("{}\nadd player {}\n{crowd}", "x".repeat(1 << 20), "n".repeat(65)));
    assert_contains(&run.stderr, "<stdin>:1:1: can you repeat please?\nthe line is longer than 4 KiB");
    assert!(run.stdout.starts_with("a name has at most 64 characters, and this one has 65\n"));
    assert!(run.stdout.ends_with("P63, P64\nthe table is full: a game has at most 64 players\n"));
}

#[test]
fn colour_reaches_a_pipe_only_when_asked_for_and_input_is_never_an_escape() {
    let script = "add player Ann\nboard\nadd player \x1b[2J\nmove \x1b]0;x\x07\n\u{9b}31m\nload \x1b[1m\n";
    for flags in [&["--echo"][..], &["--echo", "--json"]] {
        let plain = run(flags, script);
        assert!(!(plain.stdout + &plain.stderr).contains(['\x1b', '\x07', '\u{9b}']));
    }
    let forced =
        finish(Sandbox::new().command(PROGRAM).arg("--color=always").env("NO_COLOR", "1"), b"add player Ann");
    assert_contains(&forced.stdout, "\x1b[");
}

#[test]
fn a_seed_gives_these_throws_in_every_version() {
    let run = run(&["--seed", "7"], "add player A\nroll\nmove Nobody\nroll\nundo\nroll\nroll\n");
    let throws: Vec<&str> =
        run.stdout.lines().filter_map(|line| line.strip_prefix("A rolls ")?.get(..4)).collect();
    assert_eq!(throws, ["6, 3", "2, 1", "2, 1", "1, 4"]);
}

#[test]
fn check_accepts_what_echo_prints_and_shows_what_differs() {
    let sandbox = Sandbox::new();
    let script = format!("{HALF_BAD}add player > x\nadd player #1\nmove > x 1\nmove #1 2\nboard\n");
    let transcript = sandbox.run(&["--echo"], script).stdout;
    sandbox.write("good", format!("# a comment\r\n\r\n{}", transcript.replace('\n', "\r\n")));
    assert_eq!(sandbox.run(&["--check", "good"], "").status, Some(0));

    sandbox.write("bad", transcript.replace("Start to 3", "Start to 4"));
    let run = sandbox.run(&["--check", "bad", "good"], "");
    assert_eq!(run.status, Some(1));
    assert_contains(
        &run.stdout,
        "bad:6: > move Pippo 1, 2\n- Pippo rolls 1, 2. Pippo moves from Start to 4\n+ Pippo rolls 1, 2. Pippo moves from Start to 3\n",
    );
    for broken in ["", "add player A\n", "> add player A\n", "> exit\n> status\n", "stray\n> exit\n"] {
        assert_eq!(sandbox.run(&["--check", "-"], broken).status, Some(1), "{broken:?}");
    }
}

#[test]
fn json_has_one_object_for_every_command() {
    let run = run(
        &["--json"],
        b"add player Pippo\nmove Pippo 2, 2\n\nmove X\ndance\n\xFF\nttt Ann Bob\n1\nmove Ann 2\nexit\n",
    );
    assert_eq!(
        run.stdout.lines().nth(1).unwrap(),
        r#"{"ok":true,"text":"Pippo rolls 2, 2. Pippo moves from Start to 4","events":[{"type":"threw","player":"Pippo","dice":[2,2],"total":4},{"type":"moved","player":"Pippo","from":0,"to":4,"by":"throw"}],"game":{"kind":"goose","players":[{"name":"Pippo","square":4,"previous":0,"rest":0,"trapped":false}],"turn":null,"over":false,"winner":null}}"#
    );
    let objects = run.json();
    let errors: Vec<&str> = objects.iter().map(|object| object["error"].as_str().unwrap_or("")).collect();
    assert_eq!(errors, ["", "", "unknown_player", "unreadable", "unreadable", "", "", "not_your_turn", ""]);
    assert_eq!(
        objects[6]["game"],
        json!({
            "kind": "tictactoe", "players": [{"name": "Ann", "mark": "X"}, {"name": "Bob", "mark": "O"}],
            "waiting": ["Pippo"], "grid": "X........", "turn": "Bob", "over": false, "winner": null,
        })
    );
}

#[test]
fn guided_games_end_cleanly_wherever_the_input_ends() {
    for (mode, answers) in [
        (
            &["ttt"][..],
            "Ann\nann\n\nx\n\n0\n1\n1\nhint\n4\nhelp\nundo\n4\n2\n5\n3\nmaybe\ny\n5\nleave\ny\nCy\n1\n",
        ),
        (&["ttt", "--computer", "easy"], "computer\nAnn\n1\n2\n3\n4\n5\n6\n7\n8\n9\ny\nreset\nBob\n\n"),
        (
            &["play", "--board", "classic"],
            "\nAnn, Bob\nAnn\ncomputer\n\n\n9\n4 5\nmove Computer 3\nundo\nendgame\ny\n\n",
        ),
    ] {
        for (end, _) in answers.match_indices('\n') {
            let run = run(&[mode, &["--seed", "1"]].concat(), &answers[..end]);
            assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{mode:?} {:?}", &answers[..end]);
            assert!(run.stdout.ends_with('\n'));
        }
    }
}

#[test]
fn a_guided_name_prompt_takes_undo_and_the_computers_level_for_what_they_are() {
    let left = run(&["play"], "Ann\n\n1 2\nreset\nleave\nundo\nstatus\n").stdout;
    assert_contains(&left, "A guided game keeps its players");
    assert_contains(&left, "Name of player 1: undo");
    assert_contains(&left, "Ann is on 3, and came from Start");
    let sandbox = Sandbox::new();
    sandbox.run(&["ttt"], "add player Ann\ncomputer easy\nsave game\n");
    assert_contains(&sandbox.read("game"), "name = \"Ann\"");
    assert_contains(&sandbox.read("game"), "computer = \"easy\"");
}

#[test]
fn an_argument_that_is_no_script_gets_a_pointer() {
    for (argument, pointer) in [
        ("classic", "goose_game play classic"),
        ("simulat", "goose_game simulate"),
        ("a.save", "load a.save"),
    ] {
        assert_contains(&run(&[argument], "").stderr, pointer);
    }
}

#[test]
fn the_program_describes_itself() {
    assert_contains(&run(&["--help"], "").stdout, "Examples:");
    assert_contains(&run(&["man"], "").stdout, "\\-\\-games");
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_contains(&run(&["completions", shell], "").stdout, "threads");
    }
}

#[test]
fn each_subcommand_describes_itself_as_the_list_of_them_does() {
    let help = run(&["--help"], "").stdout;
    let list =
        help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let described: Vec<_> = list.filter_map(|line| line.trim().split_once("  ")).collect();
    assert!(described.len() > 10, "{help}");
    for (name, about) in described.into_iter().filter(|&(name, _)| name != "help") {
        assert_eq!(run(&["help", name], "").stdout.lines().next(), Some(about.trim()));
    }
}

#[cfg(unix)]
#[test]
fn a_run_ends_when_the_reader_of_both_its_streams_has_gone() {
    for arguments in ["", "chat slack", "chat twitch"] {
        let pipeline = format!("yes nonsense | timeout 60 '{PROGRAM}' {arguments} 2>&1; echo $? > status");
        let sandbox = Sandbox::new();
        common::finish(sandbox.command("sh").args(["-c", &format!("({pipeline}) | head -1")]), b"");
        assert_eq!(sandbox.read("status"), "0\n", "{arguments}");
    }
}

#[test]
fn checking_a_plain_script_says_so_without_a_diff() {
    let sandbox = Sandbox::new();
    sandbox.write("game.goose", "add player Ann\nroll\n");
    let run = sandbox.run(&["--check", "game.goose"], "");
    assert_eq!((run.status, run.stdout.lines().count()), (Some(1), 1));
    assert_contains(&run.stdout, "this is no transcript");
}
