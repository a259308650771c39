//! Lines as people really type them.

mod common;

use common::{assert_contains, run};

#[track_caller]
fn reads_as(typed: &str, plain: &str) {
    let reply = |line| run(&["--seed", "1"], format!("add player Ann\nadd player Işık\n{line}\nstatus\n"));
    let expected = reply(plain);
    assert_eq!(expected.status, Some(0), "{expected:?}");
    assert_eq!(reply(typed), expected, "{typed}");
}

#[test]
fn digits_commas_and_keywords_are_read_from_any_keyboard() {
    for typed in [
        "move Ann ４, ２",
        "move Ann ٤، ٢",
        "move Ann 4，2",
        "move Ann ४、२",
        "move Ann 4+2",
        "move Ann 4 + 2",
        "move Ann 4\u{FE0F}\u{20E3} 2\u{FE0F}\u{20E3}",
        "ｍｏｖｅ　Ａｎｎ　４，２",
        "\u{200F}move \u{200E}Ann \u{200F}4\u{200E}, 2 \u{200E}",
    ] {
        reads_as(typed, "move Ann 4, 2");
    }
    reads_as("ｎｅｗ ＴＴＴ\n５\ntic ٣", "new ttt\n5\ntic 3");
    reads_as("ａｄｄ ｃｏｍｐｕｔｅｒ ｅａｓｙ", "add computer easy");
    reads_as("＃ a comment", "");
}

#[test]
fn names_that_look_alike_are_one_player() {
    reads_as("move IŞIK 1, 2", "move Işık 1, 2");
    let script =
        "add player \u{200E}Ann\nadd player Ann\nadd player İpek\nadd player ipek\nadd player \u{2800}\n";
    let replies = run(&[], script).stdout;
    assert_contains(&replies, "Ann: already existing player\n");
    assert!(
        replies.ends_with("İpek: already existing player\na name needs at least one visible character\n")
    );
}

#[test]
fn a_newcomers_words_are_accepted() {
    for (typed, plain) in [("?", "help"), ("q", "exit"), ("players", "status"), ("roll Işık", "move Işık")]
    {
        reads_as(typed, plain);
    }
}

#[test]
fn a_guess_at_a_command_gets_the_whole_line_to_type() {
    for (typed, meant) in [
        ("add Pippo", "add player Pippo"),
        ("remove Ann", "remove player Ann"),
        ("play Pippo", "add player Pippo"),
        ("play Ann", "move Ann"),
        ("play snakes", "new goose snakes"),
        ("show", "board"),
        ("who", "status"),
        ("restart", "new"),
        ("clear", "reset"),
        ("reset game", "reset"),
        ("stop game", "endgame"),
    ] {
        let answer = |line| run(&["-e", "add player Ann", "-e", line], "");
        assert_contains(&answer(typed).stderr, &format!("\ndid you mean `{meant}`?\n"));
        assert_eq!(answer(meant).status, Some(0), "{meant}");
    }
}

#[test]
fn utf16_without_a_bom_is_told_how_to_save() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let run = run(&[], "add player Zoë\n".encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>());
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
        assert_contains(&run.stderr, "UTF-16 without a BOM does; save the file as UTF-8");
    }
}

#[test]
fn help_fits_a_small_terminal_with_the_line_that_asked_for_it_and_the_next() {
    for script in ["help", "ttt\nhelp"] {
        let replies = run(&[], script).stdout;
        let list: Vec<&str> =
            replies.lines().skip_while(|&line| line != "available commands:").skip(1).collect();
        assert!(list[0].starts_with("* add player <player_name>  "), "{replies}");
        assert!(list.len() <= 21 && list.iter().all(|line| line.len() <= 80), "{replies}");
    }
}
