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

/// The Twitch dry run's answers to `lines`, which are said in one channel.
fn on_twitch(lines: &[&str]) -> Vec<String> {
    let in_lobby =
        |line: &&str| if line.starts_with("wait") { format!("{line}\n") } else { format!("lobby {line}\n") };
    let played = run(&["chat", "twitch", "--seed", "1"], lines.iter().map(in_lobby).collect::<String>());
    assert_eq!((played.status, played.stderr.as_str()), (Some(0), ""));
    played.stdout.lines().map(|line| line.strip_prefix("#lobby, to everyone: ").unwrap().into()).collect()
}

#[track_caller]
fn assert_answers(lines: &[&str], parts: &[&str]) {
    let answers = on_twitch(lines);
    assert_eq!(answers.len(), parts.len(), "{answers:#?}");
    answers.iter().zip(parts).for_each(|(answer, part)| assert_contains(answer, part));
}

#[test]
fn twitch_reads_what_any_keyboard_types() {
    for five in
        ["#tic ５", "＃tic 5", "#ＴＩＣ ٥", "\u{200E}#tic 5\u{FE0F}\u{20E3}", "#tic 5!", "#ttt 5", "#ttt ५"]
    {
        assert_answers(&["ann: #ttt @bob,", &format!("ann: {five}")], &["@bob is O", "@ann takes 5"]);
    }
    assert_answers(&["ann: #goose @top，bob."], &["players: @ann, @top, @bob ["]);
    assert_answers(&["ann: #ttt computer easy", "bob: #ttt 5"], &["level easy", "already running"]);
    assert_answers(&["ann: #ttt bob", "ann: #ttt rlues"], &["New game", "Did you mean #ttt rules?"]);
}

#[test]
fn words_that_other_bots_use_are_answered_only_where_they_could_apply() {
    let theirs = ["cy: #join", "cy: #start", "cy: #skip"];
    for (before, parts) in [
        ("ann: #ttt join", &["No game is on offer"][..]),
        ("ann: #ttt bob", &["New game"]),
        ("ann: #goose bob", &["New Goose game", "not a player"]),
        ("ann: #goose open", &["offers", "@cy joins", "Only @ann"]),
    ] {
        assert_answers(&[&[before], &theirs[..]].concat(), parts);
    }
    assert_answers(&["ann: #ttt open", "cy: #start", "cy: #skip"], &["offers"]);
    assert_answers(
        &["ann: #ttt open", "wait 600", "cy: #join"],
        &["offers", "the offer of a game has lapsed"],
    );
}

#[test]
fn whoever_joins_too_late_is_told_so() {
    assert_answers(
        &["ann: #ttt open", "bob: #join", "cy: #join", "bob: #join", "bob: #leave", "cy: #join"],
        &["offers", "New game", "@cy There is no seat left", "@bob You have a seat", "gives up"],
    );
    let joins: Vec<_> = (1..=10).map(|number| format!("viewer{number}: #join")).collect();
    let lines: Vec<_> = ["ann: #goose open"].into_iter().chain(joins.iter().map(String::as_str)).collect();
    assert_contains(&on_twitch(&lines)[10], "@viewer10 There is no seat left");
}

#[test]
fn twitch_says_how_many_words_it_ignores_and_repeats_none() {
    let lines = "ann: #help; ann: #goose help; ann: #ttt top; ann: #goose rules spanish; ann: #goose open kata; \
        bob: #join; ann: #start; ann: #roll; cy: #board; bob: #leave; ann: #ttt @bob; ann: #tic 5; bob: #ttt 1; \
        lobby: #endgame; lobby: #prefix !";
    let lines: Vec<_> = lines.split("; ").map(|line| format!("{line} Kappa Kappa ! \u{34F}")).collect();
    let answers = on_twitch(&lines.iter().map(String::as_str).collect::<Vec<_>>()).join("\n");
    assert_eq!(answers.matches("I ignored the last 2 words").count(), lines.len(), "{answers}");
    assert!(!answers.to_lowercase().contains("kappa"), "{answers}");
    assert_answers(
        &[
            "ann: #ttt computer esay",
            "ann: #ttt easy @bob",
            "ann: #goose bob",
            "ann: #goose reveal",
            "ann: #answer 5",
        ],
        &["Did you mean #ttt easy?", "Only the computer has a level", "New Goose game", "have no questions"],
    );
}

#[test]
fn twitchs_standings_are_whole() {
    let name = |number: usize| format!("{number:a>25}");
    let games = (10..22).map(name).flat_map(|user| {
        ["#ttt zed", "#tic 1", "", "#leave", "#ttt easy", "#tic 1", "#leave"]
            .map(|text| if text.is_empty() { "zed: #tic 2".into() } else { format!("{user}: {text}") })
    });
    let lines: Vec<_> = games.chain([format!("{}: #ttt top", name(21))]).collect();
    let answers = on_twitch(&lines.iter().map(String::as_str).collect::<Vec<_>>());
    let [.., people, computer] = &answers[..] else { panic!("{answers:?}") };
    assert!(people.starts_with("Standings in tic-tac-toe (won-lost-drawn): 1. @zed 12-0-0, 2. "), "{people}");
    assert_contains(computer, "against the computer");
    for list in [people, computer] {
        assert!(list.matches('@').count() == 11 && list.ends_with("a21 0-1-0."), "{list}");
    }
}

#[test]
fn the_slack_dry_run_names_a_button_that_is_not_there() {
    let played = run(&["chat", "slack"], "a ann: [Roll]\na ann: /ttt @bob\na ann: [Roll]\na ann: [5]");
    assert_eq!((played.status, played.stderr.matches("have no [Roll]").count()), (Some(1), 2));
    assert_contains(&played.stdout, "#a, redrawn: ");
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

/// `ann` and `bob` make these `moves` in turn.
fn taking_turns(command: &str, moves: &str) -> Vec<String> {
    let players = ["ann", "bob"].into_iter().cycle();
    players.zip(moves.chars()).map(|(player, number)| format!("{player}: {command} {number}")).collect()
}

fn last_on_twitch(start: &str, moves: &str) -> String {
    let moves = taking_turns("#tic", moves);
    let lines: Vec<_> = [start].into_iter().chain(moves.iter().map(String::as_str)).collect();
    on_twitch(&lines).pop().unwrap()
}

#[test]
fn twitch_shows_every_game_on_a_grid_in_one_line() {
    for (start, moves, ending) in [
        ("#four bob", "", "[ 1 2 3 4 5 6 7 ] It is @ann's turn (X)"),
        ("#ttt four bob", "443", "[ · · · 4 · · · | · · 3 O · · · | 1 2 >X< X 5 6 7 ] It is @bob's turn (O)"),
        ("#four bob", "1122334", "| O O O 4 · · · | [X] [X] [X] [X] 5 6 7 ] @ann Wins!!"),
        ("#four bob", "1111111", "@ann Column 1 is full"),
        ("#four bob", "8", "@ann There is no such column: they run from 1 to 7"),
        (
            "#vanishing bob",
            "152478",
            "[ (x) X 3 | O O 6 | X O 9 ] The mark on 1 vanishes next. It is @ann's turn (X)",
        ),
        ("#reverse bob", "14253", "[ X X X | O O 6 | 7 8 9 ] @bob Wins!!"),
    ] {
        let answer = last_on_twitch(&format!("ann: {start}"), moves);
        assert!(answer.ends_with(ending), "{answer}");
    }
}

#[test]
fn slack_has_buttons_and_standings_for_every_game_on_a_grid() {
    let played = |start: &str, moves: &str, last: &str| {
        let lines = [vec![format!("ann: {start}")], taking_turns("/ttt", moves), vec![last.into()]].concat();
        run(&["chat", "slack"], lines.iter().map(|line| format!("a {line}\n")).collect::<String>()).stdout
    };
    let four = played("/four @bob", "11111", "bob: [1]");
    assert_contains(&four, "drops a disc in column 1\n    🅾️ ⬜ ⬜ ⬜ ⬜ ⬜ ⬜\n    ❌ ⬜");
    assert!(four.ends_with("buttons: [🚫] [2] [3] [4] [5] [6] [7]\n"), "{four}");
    assert_contains(&played("/vanishing @bob", "15247", "bob: [8]"), "buttons: [(❌)] [❌] [3] /");
    let reverse = played("/reverse @bob", "14253", "ann: /reverse top");
    assert_contains(&reverse, "*Standings in reverse tic-tac-toe*\n    1. @bob: 1 won");
    assert_contains(&played("/reverse @bob", "14253", "ann: /ttt top"), "No game of tic-tac-toe has counted");
    assert_contains(&played("/four hard", "", "ann: [4]"), "Computer plays at level hard");
}

#[test]
fn the_bots_play_no_quiz_and_take_none_of_its_commands() {
    let sandbox = common::Sandbox::new();
    sandbox
        .write("quiz.toml", "size = 30\nturns = \"together\"\n[[question]]\nask = \"7 × 8?\"\nanswer = 56");
    let refused = sandbox.run(&["--board", "quiz.toml", "chat", "slack"], "");
    assert_eq!(refused.status, Some(2));
    assert_contains(&refused.stderr, "the bots take no board");
    assert_answers(&["ann: #goose open quiz.toml"], &["There is no such board"]);
    let lines = [
        "#goose bob",
        "#ask",
        "#finish",
        "#report",
        "#rename ann to cy",
        "#goose ask",
        "#goose finish",
        "#board",
    ];
    let lines = lines.map(|line| format!("ann: {line}"));
    assert_answers(
        &lines.each_ref().map(String::as_str),
        &["New Goose", "have no questions", "already running", "@ann is on Start"],
    );
}

const LANGUAGES: [&str; 6] = ["de", "en", "es", "fr", "it", "nl"];

/// The Twitch dry run's messages in `language`, each of which is within Twitch's length.
fn twitch_in(language: &str, input: &str) -> Vec<String> {
    let played = run(&["chat", "twitch", "--seed", "1", "--lang", language], input);
    let messages = played.stdout.lines().map(|line| line.split_once(": ").unwrap().1.to_owned());
    messages.inspect(|text| assert!(text.chars().count() <= 488, "{text}")).collect()
}

#[test]
fn twitchs_help_and_rules_are_whole_in_every_language() {
    let name = "a".repeat(25);
    for language in LANGUAGES {
        let help =
            twitch_in(language, &format!("a a: #prefix !!!\na {name}: !!!help\na {name}: !!!goose help"));
        assert!(help[1].ends_with("!!!prefix !") && help[2].contains("!!!help"), "{help:?}");
        for game in ["ttt", "four", "vanishing", "reverse"] {
            assert_eq!(twitch_in(language, &format!("a ann: #{game} rules")).len(), 1, "{language} {game}");
        }
        for board in ["classic", "snakes", "spanish", "german"] {
            let told = twitch_in(language, &format!("a ann: #goose rules {board}")).join(" ");
            let rules = run(&["--lang", language, "--board", board, "-e", "rules"], "").stdout;
            rules.lines().for_each(|sentence| assert_contains(&told, sentence));
        }
    }
}

#[test]
fn a_full_table_of_the_longest_names_keeps_its_position_and_cuts_its_story_in_every_language() {
    let names: Vec<_> = (0..10).map(|seat| seat.to_string().repeat(25)).collect();
    let rolls = names.iter().cycle().take(40).map(|name| format!("a {name}: #roll\n"));
    let input = format!("a {}: #goose {}\n{}", names[0], names[1..].join(" "), rolls.collect::<String>());
    for language in LANGUAGES {
        let messages = twitch_in(language, &input);
        for message in &messages {
            let (position, standing) = message.split_once("[ ").unwrap().1.split_once(" ] ").unwrap();
            assert_eq!(position.matches('@').count(), 10, "{message}");
            assert!(names.iter().any(|name| standing.contains(name)), "{message}");
        }
        assert!(messages.iter().any(|message| message.contains(" ... [")), "{language}");
    }
}

#[test]
fn the_bots_speak_the_language_of_the_flag_and_not_the_systems_or_the_boards() {
    let sandbox = common::Sandbox::new();
    for (service, sign) in [("slack", '/'), ("twitch", '#')] {
        let lines = format!("a ann: {sign}goose german computer\na ann: {sign}goose roll\n");
        for (flags, parts) in [
            (&[][..], ["@ann rolls", "Computer rolls"]),
            (&["--lang", "es"], ["@ann saca", "Ordenador saca"]),
        ] {
            let mut command = sandbox.command(common::PROGRAM);
            command.args(["chat", service]).args(flags).env("LC_ALL", "de_DE.UTF-8");
            let replies = common::finish(&mut command, lines.as_bytes()).stdout;
            parts.iter().for_each(|part| assert_contains(&replies, part));
        }
    }
}
