//! The chat bots in any build: the dry runs, and the answer when a feature is missing.

mod common;

use std::fs;

use common::{assert_contains, project_file, run};

#[test]
fn each_example_gives_its_replies() {
    for service in ["slack", "twitch"] {
        let example = project_file(&format!("examples/{service}.chat"));
        let replies = example.with_extension("replies");
        let played = run(&["chat", service, "--seed", "1"], fs::read(example).unwrap());
        assert_eq!((played.status, played.stderr.as_str()), (Some(0), ""));
        if std::env::var_os("UPDATE_TRANSCRIPTS").is_some() {
            fs::write(&replies, &played.stdout).unwrap();
        }
        assert_eq!(played.stdout, fs::read_to_string(replies).unwrap());
    }
}

#[test]
fn a_line_that_cannot_be_read_is_named_and_costs_only_itself() {
    let input =
        [b"#ttt @bob\nlobby Zo\xEB: hi\nlobby a-b: hi\n", &[b'x'; 50_000][..], b"\n#Lobby @Ann: #ttt bob"]
            .concat();
    let played = run(&["chat", "twitch"], input);
    assert_eq!(played.status, Some(1));
    for fault in
        ["line 1: expected a channel", "line 2: byte 0xEB", "line 3: `a-b`", "line 4: the line is longer"]
    {
        assert_contains(&played.stderr, fault);
    }
    assert_contains(&played.stdout, "#lobby, to everyone: New game of tic-tac-toe. @ann is X");
}

#[test]
fn the_slack_dry_run_takes_every_name_for_a_member_except_the_bots() {
    let input = "a ann: /ttt Bob\nb ann: /ttt <@U1|bob>\nc ann: /ttt @goosebot\nd ann: /ttt <@USLACKBOT>\nd ann: hello";
    let printed = run(&["chat", "slack"], input).stdout;
    for part in ["@bob is O", "@u1 is O", "Computer is O", "#d, only to ann: @USLACKBOT is not in this team"]
    {
        assert_contains(&printed, part);
    }
    assert_eq!(printed.lines().filter(|line| line.starts_with('#')).count(), 4);
}

#[cfg(not(all(feature = "slack", feature = "twitch")))]
#[test]
fn a_build_without_a_bot_says_how_to_add_it() {
    let absent = [("slack", cfg!(feature = "slack")), ("twitch", cfg!(feature = "twitch"))];
    for (service, _) in absent.into_iter().filter(|&(_, is_built)| !is_built) {
        for flags in
            [&[][..], &["--help"], &["login", "--client-id", "x"], &["--listen", "127.0.0.1:0", "-z"]]
        {
            let refused = run(&[&[service], flags].concat(), "");
            assert_eq!(refused.status, Some(2));
            let command = refused
                .stderr
                .lines()
                .find(|line| line.contains("cargo install --locked --path . --features"));
            assert_contains(command.unwrap_or(&refused.stdout), service);
        }
    }
}
