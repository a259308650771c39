//! Random commands on random boards, on grids and in chat, from a fixed seed.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::random_board::{random_board_file, random_quiz_file};

fn name() -> impl Strategy<Value = &'static str> {
    select(
        &["Ann", "ann", "Bob", "Zoë", "Player 1", "Player", "太郎", "\"a, b\"", "Computer", "\x1b[31m"][..],
    )
}

fn line() -> impl Strategy<Value = String> {
    let fixed = [
        "add computer",
        "add computer easy",
        "leave",
        "hint",
        "board",
        "status",
        "rules",
        "new",
        "new goose",
        "new goose classic",
        "new goose other.toml",
        "new ttt",
        "endgame",
        "reset",
        "undo",
        "undo",
        "redo",
        "save game",
        "load game",
        "help",
        "tic",
        "log",
        "score",
        "level medium",
        "new goose spanish",
        "new goose french",
        "new goose rounds.toml",
        "new vanishing",
        "new reverse",
        "rename Ann to Bob",
        "finish",
        "report",
    ];
    let numbers = prop::collection::vec((-1..9).prop_map(|number: i32| number.to_string()), 0..4);
    prop_oneof![
        5 => select(fixed.to_vec()).prop_map(str::to_owned),
        8 => Just("roll".to_owned()),
        4 => select(&["right", "wrong", "reveal", "answer a", "answer 56"][..]).prop_map(str::to_owned),
        3 => select(&["ask", "ask", "right all", "right Ann", "right 1, 2"][..]).prop_map(str::to_owned),
        6 => (0..11).prop_map(|field: i32| field.to_string()),
        3 => name().prop_map(|name| format!("add player {name}")),
        1 => name().prop_map(|name| format!("remove player {name}")),
        1 => (name(), name()).prop_map(|(x, o)| format!("ttt {x} {o}")),
        4 => (name(), numbers).prop_map(|(name, numbers)| format!("move {name} {}", numbers.join(", "))),
        3 => (name(), 0..32).prop_map(|(name, square)| format!("place {name} {square}")),
        1 => "(move |add player |help |load |)\\PC{0,12}",
    ]
}

const ROUNDS: &str =
    "size = 9\nturns = 'together'\novershoot = 'win'\nquestion = [{ ask = 'A' }, { ask = 'B', answer = 56 }]";

/// A game on a random board, with another in `other.toml`, and one on which everyone answers.
fn table(seed: u64) -> (Gameplay, MemoryHost) {
    let board = Board::from_toml(random_quiz_file(seed, 30)).unwrap_or_default();
    let other = random_board_file(!seed, 30).into_bytes();
    (
        Gameplay::with_board(board).seeded(seed),
        MemoryHost([("other.toml".into(), other), ("rounds.toml".into(), ROUNDS.into())].into()),
    )
}

fn chat_line() -> impl Strategy<Value = String> {
    let verb = "/ttt|/goose|#ttt|#tic|#goose|#roll|#leave|#board|#prefix|#endgame|#join|#start|#skip";
    let word = "[0-9５]|:five:|[*_`]?@?(a|b|computer|classic|spanish|top)[*_`,]?|roll|leave|board|easy|open|join|start|\
                skip|rematch|rules|<[@!]\\PC{0,4}>?|.{0,5}";
    let command = format!("({verb})( ({word})){{0,3}}");
    let click = r"\[([1-9]|Roll|Join|Start|Rematch)\]";
    let line = format!("((a|b) (a|b|c): ({command}|{command}|{command}|{click})\n)(wait (61|601)\n)?");
    proptest::string::string_regex(&line).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(63),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_panics_refusals_change_nothing_and_undo_restores(seed: u64, lines in prop::collection::vec(line(), 0..80)) {
        let (mut gameplay, mut host) = table(seed);
        for line in &lines {
            run_checked(&mut gameplay, &mut host, line);
        }
    }

    #[test]
    fn a_loaded_game_goes_on_as_the_original_does(
        seed: u64,
        before in prop::collection::vec(line(), 0..30),
        after in prop::collection::vec(line(), 0..30),
    ) {
        let (mut original, mut host) = table(seed);
        // A save holds its board, but neither that board's file nor what lies before the game: the undo
        // history and the start-up that `reset` returns to.
        let in_the_save = |line: &&String| !["undo", "redo", "log", "reset"].contains(&line.as_str()) && !line.ends_with(".toml");
        for line in before.iter().filter(in_the_save).map(String::as_str).chain(["save point"]) {
            run_checked(&mut original, &mut host, line);
        }
        let (mut loaded, mut its_host) = (Gameplay::new(), host.clone());
        run_checked(&mut loaded, &mut its_host, "load point");
        for line in after.iter().filter(in_the_save) {
            prop_assert_eq!(run_checked(&mut loaded, &mut its_host, line), run_checked(&mut original, &mut host, line));
        }
    }

    #[test]
    fn damaged_files_are_refused_or_play(seed: u64, at: prop::sample::Index, byte in select(b"0169 =\n\"[x\xFF".to_vec())) {
        let (mut gameplay, _) = table(seed);
        play_on(&mut gameplay, SOME_PLAY.into_iter().take(6));
        for (check, file) in [(save as fn(&[u8]), gameplay.state().to_save()), (board, random_board_file(seed, 30))] {
            let mut bytes = file.into_bytes();
            *at.get_mut(&mut bytes) = byte;
            check(&bytes);
            script(&bytes);
        }
    }

    #[test]
    fn any_jumble_of_the_marks_of_question_lists_is_read_or_refused(
        text in r##"(Question|Answer|Correct|Option [AB]|Wrong|ANSWER: |[AB]\. |#html:true\n|# |\*\*|\|-\||[,;\t|"\n\n?<>é 012]|x|y){0,40}"##
    ) {
        questions(text.as_bytes());
    }

    #[test]
    fn no_chat_makes_a_dry_run_fail_or_print_a_control_character(lines in prop::collection::vec(chat_line(), 0..60)) {
        let printed = chat(lines.concat().as_bytes());
        prop_assert!(!printed.contains("cannot be read"), "{printed}");
    }
}

#[test]
fn a_save_that_is_cut_off_anywhere_is_refused() {
    let mut gameplay = Gameplay::with_board(Board::built_in("classic").unwrap()).seeded(1);
    play_on(&mut gameplay, SOME_PLAY.into_iter().take(6));
    let saved = gameplay.state().to_save();
    for length in 0..saved.trim_end().len() {
        let fault = State::from_save(&saved.as_bytes()[..length]).unwrap_err();
        assert!(fault.cause.contains("cut off"), "{length}: {fault}");
    }
}

#[test]
fn undo_goes_a_thousand_steps_back_and_redo_all_the_way_forward() {
    let mut gameplay = Gameplay::new();
    let run = |gameplay: &mut Gameplay, line: &str| {
        gameplay.execute(&gameplay.parse(line).unwrap().unwrap()).is_ok()
    };
    run(&mut gameplay, "add player Ann");
    let states: Vec<State> = (0..2500)
        .map(|step| {
            assert!(
                run(&mut gameplay, &format!("place Ann {}", step % 61))
                    && !run(&mut gameplay, "place Ann 99")
            );
            gameplay.state().clone()
        })
        .collect();
    for expected in states.iter().rev().skip(1).take(1000) {
        assert!(run(&mut gameplay, "undo") && gameplay.state() == expected);
    }
    assert!(!run(&mut gameplay, "undo"), "the history is bounded");
    for expected in &states[1500..] {
        assert!(run(&mut gameplay, "redo") && gameplay.state() == expected);
    }
    assert!(!run(&mut gameplay, "redo"));
}

#[test]
fn awkward_lines_break_nothing() {
    commands(
        "add player \u{212A}\nmove \u{212A} 1\nnew goose \u{212A}ata\nmove \"\nmove @\nplace ,\nttt @ '\n\u{FEFF}#\nhelp \0",
    );
}
