//! Quizzes in which everyone answers, `finish`, and the report.

use goose_game::{Board, Command, Event, Gameplay, Language};

fn board(questions: usize, keys: &str) -> Board {
    let deck: String =
        (0..questions).map(|n| format!("[[question]]\nask = 'Q{n}'\nanswer = {n}\n")).collect();
    Board::from_toml(format!("dice = 1\nturns = 'together'\novershoot = 'win'\n{keys}\n{deck}")).unwrap()
}

fn table(board: Board, seed: u64) -> Gameplay {
    let mut gameplay = Gameplay::with_board(board).seeded(seed);
    run(&mut gameplay, "add player Ann; add player Red Foxes; add player 'a, b'");
    gameplay
}

/// The facts of the last of `lines`, which `;` parts. A save of each state must open as that state.
#[track_caller]
fn run(gameplay: &mut Gameplay, lines: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for line in lines.split(';') {
        events = gameplay.run(line).unwrap().unwrap().events().to_vec();
        let save = gameplay.state().to_save();
        assert_eq!(Gameplay::from_save(&save).unwrap().state().to_save(), save);
    }
    events
}

fn throwers(events: &[Event]) -> Vec<&str> {
    events
        .iter()
        .filter_map(|event| if let Event::Threw { player, .. } = event { Some(player.name()) } else { None })
        .collect()
}

#[test]
fn those_who_are_right_throw_in_joining_order_however_they_are_named() {
    for (verdict, expected) in [
        ("right red foxes, Ann", &["Ann", "Red Foxes"][..]),
        ("right 'a, b', @Ann,", &["Ann", "a, b"]),
        ("right 3 1", &["Ann", "a, b"]),
        ("right all", &["Ann", "Red Foxes", "a, b"]),
        ("wrong", &[]),
    ] {
        let mut gameplay = table(board(5, "size = 99"), 1);
        let events = run(&mut gameplay, &format!("ask; {verdict}"));
        assert!(events[..3].iter().all(|event| matches!(event, Event::Answered { .. })));
        assert_eq!(throwers(&events), expected);
    }
}

#[test]
fn what_is_refused_changes_nothing_and_a_verdict_is_undone_whole() {
    let mut gameplay = table(board(5, "size = 99"), 1);
    let refused = |gameplay: &mut Gameplay, line: &str| {
        let before = gameplay.state().clone();
        let code = gameplay.execute(&gameplay.parse(line).unwrap().unwrap()).unwrap_err().code();
        assert_eq!(*gameplay.state(), before);
        code
    };
    assert_eq!(["right Ann", "wrong", "reveal"].map(|line| refused(&mut gameplay, line)), ["no_question"; 3]);
    assert_eq!(["move Ann 3", "roll", "leave"].map(|line| refused(&mut gameplay, line)), ["wrong_game"; 3]);
    run(&mut gameplay, "ask");
    assert_eq!(["right Ann, Zed", "right 4"].map(|line| refused(&mut gameplay, line)), ["unknown_player"; 2]);
    assert_eq!(["right", "answer 1"].map(|line| refused(&mut gameplay, line)), ["names_needed"; 2]);
    assert_eq!(["ask", "place Ann 3"].map(|line| refused(&mut gameplay, line)), ["question_open"; 2]);
    assert_eq!(gameplay.execute(&Command::right_seats([usize::MAX])).unwrap_err().code(), "unknown_player");

    let asked = gameplay.state().clone();
    run(&mut gameplay, "right Ann; undo");
    assert_eq!(*gameplay.state(), asked);
}

#[test]
fn a_question_that_half_got_wrong_comes_back_once_five_to_eight_rounds_later() {
    for seed in 0..10 {
        let mut gameplay = table(board(40, "size = 999"), seed);
        let mut asked = Vec::new();
        for round in 0..30 {
            run(&mut gameplay, "ask");
            let ask = gameplay.state().round_question().unwrap().ask.clone();
            let is_missed = round < 3 || asked.contains(&ask);
            asked.push(ask);
            run(&mut gameplay, if is_missed { "right Ann" } else { "right 1, 2" });
        }
        for (round, ask) in asked.iter().enumerate() {
            let gaps: Vec<_> = (1..30 - round).filter(|gap| asked[round + gap] == *ask).collect();
            assert!(if round < 3 { matches!(gaps[..], [5..=8]) } else { gaps.is_empty() }, "{asked:?}");
        }
    }
}

#[test]
fn those_who_finish_in_one_round_throw_off_and_nobody_moves_by_it() {
    let mut winners = Vec::new();
    for seed in 0..20 {
        let mut gameplay = table(board(3, "size = 9"), seed);
        let events = run(&mut gameplay, "place Ann 8; place Red Foxes 8; ask; right 1, 2");
        let [
            ..,
            Event::ThrewOff { total: first, .. },
            Event::ThrewOff { total: second, .. },
            Event::Ended(_),
        ] = events[..]
        else {
            panic!("{events:?}")
        };
        let winner = gameplay.state().winner().unwrap().name().to_owned();
        assert_ne!(first, second);
        assert_eq!(winner, if first > second { "Ann" } else { "Red Foxes" });
        assert!(gameplay.players().map(|player| player.square().unwrap()).eq([9, 9, 0]));
        run(&mut gameplay, &format!("leave {winner}"));
        winners.push(winner);
    }
    assert!(winners.iter().any(|winner| *winner != winners[0]));
}

#[test]
fn finish_ends_any_race_for_the_furthest_and_drops_the_question() {
    let mut gameplay = table(board(3, "size = 9"), 1);
    run(&mut gameplay, "place Red Foxes 4; ask; finish");
    assert_eq!(gameplay.state().winner().unwrap().name(), "Red Foxes");
    assert_eq!(gameplay.state().round_question(), None);

    let mut gameplay = table(Board::default(), 1);
    run(&mut gameplay, "move Ann 1, 2; move Red Foxes 1, 1; finish");
    assert_eq!(gameplay.state().winner().unwrap().name(), "Ann");
}

#[test]
fn the_report_has_the_hardest_first_and_gives_the_next_questions() {
    let mut gameplay = table(board(6, "size = 99"), 1);
    let mut asked = Vec::new();
    for verdict in ["right all", "right 1", "right 1, 3"] {
        run(&mut gameplay, "ask");
        asked.push(gameplay.state().round_question().unwrap().ask.clone());
        run(&mut gameplay, verdict);
    }
    run(&mut gameplay, "rename Ann to =Zoë");
    let report = gameplay.state().report();
    let row = |round: usize, figures: &str| format!("\"{}\";{};{figures}", asked[round], &asked[round][1..]);
    let rows = [
        "\u{FEFF}Frage;Antwort;Richtig;Falsch;Anteil richtig;'=Zoë;Red Foxes;a, b".to_owned(),
        row(1, "1;2;33%;100%;0%;0%"),
        row(2, "2;1;67%;100%;0%;100%"),
        row(0, "3;0;100%;100%;100%;100%"),
        "Alle Fragen;;6;3;67%;100%;33%;67%\r\n".to_owned(),
    ];
    assert_eq!(report.to_csv(Language::German).replace('"', ""), rows.join("\r\n").replace('"', ""));

    let next: Vec<_> = report.next_questions(5).into_iter().map(|question| question.ask).collect();
    assert_eq!([&next[0], &next[4]], [&asked[1], &asked[2]]);
    assert!(next[1..4].iter().all(|ask| !asked.contains(ask)));
}

#[test]
fn a_board_on_which_someone_would_sit_out_is_refused() {
    let deck = "question = [{ ask = 'Q' }]";
    for key in [
        "question_squares = [3]",
        "head_start = [0, 1]",
        "collision = 'swap'",
        "cell = [{ at = 3, rest = 1 }]",
        "cell = [{ at = 3, trap = true }]",
    ] {
        let error = Board::from_toml(format!("size = 9\nturns = 'together'\n{key}\n{deck}")).unwrap_err();
        assert!(error.line() == 3 && error.cause().contains("sit a question out"), "{error}");
    }
    assert_eq!(Board::from_toml("size = 9\nturns = 'together'").unwrap_err().line(), 2);
}
