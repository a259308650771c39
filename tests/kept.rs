//! Kept games: an unfinished one that the program said it kept is never lost or hidden without a word.

mod common;

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Barrier;
use std::time::SystemTime;

use common::{Conversation, Sandbox, assert_contains, project_file};

fn kept_files(sandbox: &Sandbox) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(sandbox.path("state/games")).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn resumed_status(sandbox: &Sandbox) -> String {
    sandbox.run(&["--resume"], "status").stdout
}

/// A window that stays open, with Ann on 8.
fn open_window(sandbox: &Sandbox) -> Conversation {
    let mut window = Conversation::start(sandbox, &["-i"]);
    window.ask("add player Ann\n");
    assert_eq!(window.ask("move Ann 8\n"), "Ann rolls 8. Ann moves from Start to 8");
    window
}

#[test]
fn resume_takes_the_unfinished_game_last_played() {
    let sandbox = Sandbox::new();
    for name in ["Ann", "Bob"] {
        assert_contains(
            &sandbox.run(&["-i"], format!("add player {name}\nmove {name} 3")).stderr,
            "goose_game --resume",
        );
    }
    assert_eq!(sandbox.run(&["-i"], "add player Done\nmove Done 3\nendgame").stderr, "");
    sandbox.run(&["-i"], "add player Idle\nhelp");
    sandbox.run(&[], "add player Script\nmove Script 3");
    assert_eq!(kept_files(&sandbox).len(), 3);

    assert_eq!(sandbox.run(&["ttt", "--resume"], "").status, Some(2), "none of them is tic-tac-toe");
    assert_eq!(sandbox.run(&["--resume", "--board", "snakes"], "").status, Some(2));
    assert_eq!(sandbox.run(&["--resume"], "move Bob 1").stdout, "Bob rolls 1. Bob moves from 3 to 4\n");
    assert_contains(&sandbox.run(&["--resume"], "status\nendgame").stdout, "Bob is on 4");
    assert_contains(&resumed_status(&sandbox), "Ann is on 3");
    assert_eq!(kept_files(&sandbox).len(), 3);
}

#[test]
fn finished_games_make_room_first() {
    let sandbox = Sandbox::new();
    sandbox.run(&["-i"], "add player Ann\nmove Ann 3");
    sandbox.run(&["-i"], format!("add player Bob\n{}", "move Bob 1\nendgame\nnew\n".repeat(15)));
    assert_contains(&resumed_status(&sandbox), "Ann is on 3");
    assert_eq!(kept_files(&sandbox).len(), 1 + 10);
}

#[test]
fn an_unfinished_game_goes_only_with_a_word_and_never_while_it_runs() {
    let sandbox = Sandbox::new();
    let window = open_window(&sandbox);
    sandbox.run(&["-i"], "add player Cy\nmove Cy 3");
    let run = sandbox.run(&["-i"], format!("add player Bob\n{}", "move Bob 1\nnew\n".repeat(100)));
    assert_eq!(run.stderr, "note: 100 unfinished games are kept, so the oldest, of Cy, is gone\n");
    assert_contains(&sandbox.run(&["games"], "").stdout, "Ann is on 8");
    window.end();
}

#[test]
fn a_window_that_changed_nothing_writes_nothing() {
    let sandbox = Sandbox::new();
    let mut window = open_window(&sandbox);
    sandbox.run(&["--resume"], "move Ann 12\nmove Ann 12");
    window.ask("score\n");
    window.end();
    assert_contains(&resumed_status(&sandbox), "Ann is on 32");
    assert_eq!(kept_files(&sandbox).len(), 1);
}

#[test]
fn a_guided_game_that_is_only_looked_at_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run(&["-i"], "add player Ann\nmove Ann 8");
    let files = kept_files(&sandbox);
    File::options().write(true).open(&files[0]).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert_contains(&sandbox.run(&["play", "--resume"], "status\n").stderr, "This game is kept");
    assert_eq!(kept_files(&sandbox), files);
    assert_eq!(fs::metadata(&files[0]).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
}

#[test]
fn two_windows_that_both_play_on_keep_a_game_each() {
    let sandbox = Sandbox::new();
    let mut window = open_window(&sandbox);
    sandbox.run(&["--resume"], "move Ann 12");
    window.ask("move Ann 2\n");
    window.end();
    assert_contains(&sandbox.run(&["--resume"], "status\nendgame").stdout, "Ann is on 10");
    assert_contains(&resumed_status(&sandbox), "Ann is on 20");
}

#[test]
fn a_game_that_is_left_for_another_stays_kept() {
    for leaving in ["new ttt A B", "new", "reset", "new goose snakes", "load empty.save"] {
        let sandbox = Sandbox::new();
        sandbox.run(&[], "save empty.save");
        sandbox.run(&["-i"], format!("add player Ann\nmove Ann 3\nmove Ann 1\n{leaving}"));
        assert_contains(&resumed_status(&sandbox), "Ann is on 4");
    }
}

#[test]
fn undo_leads_back_to_the_earlier_games_own_file() {
    let sandbox = Sandbox::new();
    sandbox.run(&["-i"], "add player Ann\nmove Ann 3\nnew\nundo\nmove Ann 1");
    assert_eq!(kept_files(&sandbox).len(), 1);
    assert_contains(&resumed_status(&sandbox), "Ann is on 4");
}

#[test]
fn a_kept_file_that_does_not_open_is_named_with_its_cause() {
    let cut_off: fn(&str) -> String = |save| save[..save.len() / 2].into();
    for (damage, cause) in [
        (cut_off, "cut off"),
        (|save| save.replace("version = ", "version = 9"), ", newer than this program reads"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(&["-i"], "add player Ann\nmove Ann 3");
        sandbox.run(&["-i"], "add player Bob\nmove Bob 3");
        let newest = kept_files(&sandbox).pop().unwrap();
        fs::write(&newest, damage(&fs::read_to_string(&newest).unwrap())).unwrap();
        let runs = [
            sandbox.run(&["games"], ""),
            sandbox.run(&["--resume"], "endgame"),
            sandbox.run(&["--resume"], ""),
        ];
        assert_eq!(runs.each_ref().map(|run| run.status), [Some(0), Some(0), Some(2)]);
        for run in runs {
            assert_contains(&run.stderr, newest.to_str().unwrap());
            assert_contains(&run.stderr, cause);
        }
    }
}

#[test]
fn games_lists_the_file_to_load_and_loading_goes_on_in_it() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["games"], "").stdout, "No games are kept\n");
    sandbox.run(
        &["-i", "--board", "classic"],
        "add player Ann\nadd player Bob\nmove Ann 3\nnew ttt\n5\nendgame",
    );
    let listing = sandbox.run(&["games"], "").stdout;
    let lines: Vec<&str> = listing.lines().collect();
    assert_contains(lines[0], " ago: Goose on classic. Ann is on 3, Bob is on Start");
    assert_contains(
        lines[3],
        " ago: Tic-tac-toe. Ann is X, Bob is O: ....X..... The game ends with no winner",
    );
    sandbox.run(&["-i"], format!("{}\nendgame", lines[1]));
    assert_eq!(sandbox.run(&["--resume"], "").status, Some(2), "no copy of it is left unfinished");
}

#[test]
fn a_game_kept_in_version_1_resumes() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("state/games")).unwrap();
    fs::copy(
        project_file("tests/saves/v1-tictactoe.save"),
        sandbox.path("state/games/1700000000000-42-guided.save"),
    )
    .unwrap();
    assert_contains(&sandbox.run(&["ttt", "--resume"], "5").stdout, "Ann takes 5");
    assert_eq!(kept_files(&sandbox).len(), 1);
}

#[cfg(unix)]
#[test]
fn each_outage_of_the_state_folder_gets_one_warning_and_never_stops_the_game() {
    let sandbox = Sandbox::new();
    let script = format!("'{}' -i 2> errors", common::PROGRAM);
    let mut window = Conversation::of(sandbox.command("sh").args(["-c", &script]));
    window.ask("add player Ann\n");
    for _ in 0..2 {
        let _ = fs::remove_dir_all(sandbox.path("state"));
        sandbox.write("state", "a file, so no folder can be made here");
        window.ask("move Ann 1\n");
        window.ask("move Ann 1\n");
        fs::remove_file(sandbox.path("state")).unwrap();
        window.ask("place Ann 1\n");
    }
    assert_eq!(window.end(), Some(0));
    assert_eq!(sandbox.read("errors").matches("cannot keep this game").count(), 2);
    assert_contains(&resumed_status(&sandbox), "Ann is on 1");
}

#[test]
fn a_later_run_clears_the_drafts_that_a_killed_one_left() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("state/games")).unwrap();
    let old = ["state/games/.tmpAb12Cd", ".tmp-goose_game-Ab12Cd", ".tmp-of-another-program"];
    for name in old {
        File::create(sandbox.path(name)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    sandbox.write("state/games/.tmp-goose_game-Fresh1", "another run is writing this");
    sandbox.run(&["-i"], "save game");
    assert_eq!(old.map(|name| sandbox.path(name).exists()), [false, false, true]);
    assert_eq!(kept_files(&sandbox).len(), 1);
}

#[cfg(unix)]
#[test]
fn history_goes_on_after_a_line_that_is_not_utf8() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("state")).unwrap();
    sandbox.write("state/history", b"#V2\nadd player Zo\xEB\nadd player Ann\n");
    let mut terminal =
        rexpect::session::spawn_command(sandbox.command(common::PROGRAM), Some(60_000)).unwrap();
    terminal.exp_string("\x1b[?2004h").unwrap();
    terminal.send_line("\x1b[A").unwrap();
    terminal.exp_string("players: ").unwrap();
    terminal.exp_string("\x1b[?2004h").unwrap();
    terminal.send_line("exit").unwrap();
    terminal.exp_eof().unwrap();
    assert!(sandbox.read("state/history").ends_with("add player Ann\nexit\n"));
}

#[test]
fn a_game_in_which_everyone_is_back_on_start_is_still_unfinished() {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", "size = 20\ndice = 1\nenter_on = [6]");
    sandbox.run(&["-i", "b.toml"], "add player Ann\nadd player Bob\nmove Ann 1");
    assert_contains(&sandbox.run(&["--resume"], "move Bob 2").stderr, "This game is kept");
    assert_contains(&resumed_status(&sandbox), "It is Ann's turn");
}

#[test]
fn loading_makes_no_second_copy_and_writes_over_no_later_moves() {
    let sandbox = Sandbox::new();
    sandbox.run(&[], "add player Ann\nmove Ann 3\nsave mine");
    for _ in 0..2 {
        sandbox.run(&["-i"], "load mine");
    }
    let [kept] = &kept_files(&sandbox)[..] else { panic!("one game has one file") };
    sandbox.run(&["-i"], format!("load {0}\nmove Ann 8\nload {0}\n", kept.display()));
    let listing = sandbox.run(&["games"], "").stdout;
    assert!(listing.contains("Ann is on 11") && listing.contains("Ann is on 3"), "{listing}");
}

#[test]
fn a_folder_that_cannot_be_listed_is_named() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("state")).unwrap();
    sandbox.write("state/games", "a file");
    assert_contains(&sandbox.run(&["games"], "").stderr, sandbox.path("state/games").to_str().unwrap());
}

#[test]
fn two_windows_that_resume_and_move_at_the_same_instant_keep_a_game_each() {
    for _ in 0..20 {
        let sandbox = Sandbox::new();
        sandbox.run(&["-i"], "add player Ann\nmove Ann 8");
        let both_ready = Barrier::new(2);
        std::thread::scope(|scope| {
            for line in ["move Ann 2\n", "move Ann 3\n"] {
                let sandbox = &sandbox;
                let both_ready = &both_ready;
                scope.spawn(move || {
                    let mut window = Conversation::start(sandbox, &["--resume"]);
                    window.ask("score\n");
                    both_ready.wait();
                    window.ask(line);
                    window.end();
                });
            }
        });
        let listing = sandbox.run(&["games"], "").stdout;
        assert!(listing.contains("Ann is on 10") && listing.contains("Ann is on 11"), "{listing}");
    }
}

#[test]
fn the_file_of_a_game_in_play_is_not_locked_and_no_marks_pile_up() {
    let sandbox = Sandbox::new();
    sandbox.run(&["-i"], format!("add player Bob\n{}", "move Bob 1\nnew\n".repeat(5)));
    let window = open_window(&sandbox);
    for file in kept_files(&sandbox) {
        File::open(file).unwrap().try_lock().unwrap();
    }
    assert_eq!(fs::read_dir(sandbox.path("state/locks")).unwrap().count(), 2, "the folder's, and Ann's");
    window.end();
}

#[test]
fn a_suspended_window_costs_another_no_move_and_loses_none_of_its_own() {
    let sandbox = Sandbox::new();
    let mut window = open_window(&sandbox);
    let suspended = File::create(sandbox.path("state/locks/games.lock")).unwrap();
    suspended.lock().unwrap();
    window.ask("move Ann 2\n");
    window.end();
    let listing = sandbox.run(&["games"], "").stdout;
    assert!(listing.contains("Ann is on 10") && listing.contains("Ann is on 8"), "{listing}");
}

#[test]
fn leaving_says_so_when_a_game_could_not_be_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file, so no folder can be made here");
    for (script, farewell) in [
        ("move Ann 3", "This game could not be kept"),
        ("move Ann 3\nnew", "An earlier game could not be kept"),
        ("move Ann 3\nendgame", "note: the state folder cannot keep"),
    ] {
        let run = sandbox.run(&["-i"], format!("add player Ann\n{script}"));
        assert_contains(run.stderr.lines().last().unwrap(), farewell);
    }
}

#[test]
fn a_question_that_was_open_is_still_open_on_resuming() {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", "size = 9\nquestion_squares = [3]\n[[question]]\nask = '7 × 8?'\nanswer = 56");
    assert_contains(
        &sandbox.run(&["-i", "b.toml"], "add player Ann\nmove Ann 3").stderr,
        "This game is kept",
    );
    let resumed = sandbox.run(&["--resume"], "status\nanswer 56");
    assert_contains(&resumed.stdout, "7 × 8?");
    assert_contains(&resumed.stdout, "Ann answers right");
    assert_contains(&resumed_status(&sandbox), "Ann is on 3");
    assert_eq!(kept_files(&sandbox).len(), 1);
}

#[test]
fn the_questions_of_a_kept_game_are_read_only_when_it_is_opened() {
    let sandbox = Sandbox::new();
    let deck: String =
        (1..=3).map(|number| format!("[[question]]\nask = 'Number {number}?'\nanswer = 1\n")).collect();
    sandbox.write("b.toml", format!("size = 9\nquestion_squares = [3]\n{deck}"));
    sandbox.run(&["-i", "b.toml"], "add player Ann\nmove Ann 3\nwrong\nmove Ann 3\nwrong\nmove Ann 3\nright");
    // Whatever read as far as the last question would stumble over this.
    let file = kept_files(&sandbox).pop().unwrap();
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("ask = \"Number 3", "ask = Number 3"))
        .unwrap();
    let listing = sandbox.run(&["games"], "");
    assert_eq!(listing.stderr, "");
    assert_contains(&listing.stdout, "Ann is on 3");
    assert_contains(&sandbox.run(&["--resume"], "").stderr, "a kept game does not open");
}
