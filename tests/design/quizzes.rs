//! `design --questions`: a new quiz, and a deck on a given board.

use goose_game::DesignError;

use super::*;

#[track_caller]
fn assert_asks_often(design: &Design, players: usize) {
    let odds = design.board.odds(players).unwrap();
    assert!(3.0 * odds.questions.unwrap() >= odds.throws.unwrap(), "{design}");
}

#[test]
fn a_quiz_reaches_the_aims_asks_often_and_leads_on_as_much_as_back() {
    for (players, minutes, right) in
        [(2, 10.0, 75), (3, 45.0, 50), (4, 15.0, 100), (7, 20.0, 75), (8, 30.0, 90)]
    {
        let mut options = quiz_options(players, Some(minutes), 24);
        options.right_percent = Some(right);
        let design = Board::design(&options).unwrap();
        assert_reaches_aims(&design, players, 6.0 * minutes);
        assert_asks_often(&design, players);
        let count = |meaning| design.board.cells().filter(|cell| cell.meaning == meaning).count();
        assert!(count(Meaning::Setback) <= count(Meaning::Shortcut), "{}", design.to_toml());
        assert_eq!(design.board.questions(), options.questions);
        assert_eq!(design.board.minutes(), Some(minutes as u16));
        assert_contains(&design.to_toml(), &format!("right_percent = {right}"));
    }
}

#[test]
fn the_size_of_the_deck_changes_no_square_and_decides_whether_it_comes_round() {
    let design = |questions| Board::design(&quiz_options(4, Some(20.0), questions)).unwrap();
    let largest = design(2000);
    assert_contains(&largest.to_string(), "The deck has 2000, so none should come round again.");
    for (questions, words) in [(1, "so they will come round again"), (40, "again in the longer games")] {
        let design = design(questions);
        assert_eq!(design.odds(), largest.odds());
        assert_contains(&design.to_string(), words);
    }
}

#[test]
fn the_time_for_a_question_counts() {
    let sandbox = Sandbox::new();
    let pace = ["--players=3", "--seconds-per-throw=6", "--seconds-per-question=60"];
    sandbox.run(&[&["design", "--questions=-", "--minutes=30", "-o", "q.toml"], &pace[..]].concat(), "Why?");
    let odds = sandbox.run(&[&["odds", "q.toml", "--json"], &pace[..]].concat(), "").json().remove(0);
    let seconds = 6.0 * odds["throws"].as_f64().unwrap() + 60.0 * odds["questions"].as_f64().unwrap();
    assert!((seconds / 1800.0 - 1.0).abs() <= 0.03, "{odds}");
}

#[test]
fn how_the_list_was_read_is_shown_even_if_no_board_comes_of_it() {
    let list = "What is 7 × 8?,56\n,orphan\nWhat is H2O?,Water\n";
    for flags in ["--players=4", "--players=9"] {
        let told = run(&["design", "--questions=-", flags], list).stderr;
        for part in ["Read 2 questions", "a table with commas", "What is 7 × 8?", "Its answer: 56", "Row 2"]
        {
            assert_contains(&told, part);
        }
    }
}

#[test]
fn columns_can_be_said_outright_and_the_seed_shuffles_the_choices() {
    let list: String = (1..=12).map(|n| format!("Sums;{};{n} + {n}?;{};{}\n", 2 * n, 3 * n, 5 * n)).collect();
    let deck = |seed: &str| {
        let flags =
            ["design", "--questions", "-", "--columns", "-,answer,question,wrong,wrong", "--seed", seed];
        Board::from_toml(run(&flags, &list).stdout).unwrap().questions().to_vec()
    };
    let first = deck("1");
    assert_eq!((first[2].ask.as_str(), first[2].answers[0].as_str()), ("3 + 3?", "6"));
    assert!(first.iter().all(|question| question.choices.len() == 3));
    assert!(first.iter().any(|question| question.choices[0] != question.answers[0]));
    assert_eq!(first, deck("1"));
    assert_ne!(first, deck("2"));
}

#[test]
fn a_question_keeps_its_words_in_the_file() {
    let asks = ["Who said “it’s \"easy\"”?", "back\\slash '''", "# [[question]]", "ما هو الماء؟", "“Curled”"];
    let mut options = options(4, None);
    options.questions = asks.map(question).into();
    let board = Board::from_toml(Board::design(&options).unwrap().to_toml()).unwrap();
    assert_eq!(board.questions(), options.questions);

    options.questions[1].ask = "a\u{1b}[2J".into();
    assert!(matches!(Board::design(&options), Err(DesignError::Question { index: 1, .. })));
}

#[test]
fn a_deck_goes_on_a_traditional_board_whose_rhymes_stay_true() {
    let spanish = Board::built_in("spanish").unwrap();
    let file = run(&["boards", "spanish"], "").stdout;
    let design = Board::mend(&file, &quiz_options(2, None, 30)).unwrap();
    assert!(design.reaches_aims(), "{design}");
    assert_asks_often(&design, 2);
    assert_eq!(Board::from_toml(design.to_toml()).unwrap(), design.board);
    for (before, after) in spanish.cells().zip(design.board.cells()) {
        assert_eq!((before.name, before.text), (after.name, after.text));
        assert!(before.effect == after.effect || before.text.is_none(), "{design}");
    }
}

#[test]
fn a_deck_shares_a_traditional_boards_squares_and_turns_its_traps_into_rests() {
    let german = run(&["boards", "german"], "").stdout;
    let design = Board::mend(&german, &quiz_options(6, None, 30)).unwrap();
    assert!(design.reaches_aims() && design.is_exact(), "{design}");
    assert_contains(&design.to_toml(), "collision = \"share\"");
    for change in
        ["Squares are shared", "31, Der Brunnen: the trap is now a rest", "52, Das Gefängnis: the trap"]
    {
        assert_contains(&design.to_string(), change);
    }
}

#[test]
fn a_deck_leaves_the_meetings_of_an_authors_board_alone() {
    let design = Board::mend("size = 24\ndice = 1\ncollision = 'block'", &quiz_options(2, None, 30)).unwrap();
    assert_contains(&design.to_toml(), "collision = 'block'");
}

#[test]
fn a_deck_on_a_board_fills_the_minutes_and_makes_its_turns_strict() {
    let file = "size = 50\ndice = 1\ncollision = 'share'\novershoot = 'win'\nturns = 'free' # as we like";
    let design = Board::mend(file, &quiz_options(3, Some(18.0), 30)).unwrap();
    assert_reaches_aims(&design, 3, 108.0);
    assert_asks_often(&design, 3);
    assert_contains(&design.to_toml(), "turns = \"strict\" # as we like");
}

#[test]
fn a_new_deck_takes_the_place_of_the_old_and_nothing_else_changes() {
    let example = Board::design(&quiz_options(4, Some(20.0), 30)).unwrap().to_toml();
    let options = quiz_options(4, None, 3);
    let design = Board::mend(&example, &options).unwrap();
    assert!(design.to_string().starts_with("1 change:\n- A deck of 3 questions takes the place"), "{design}");
    assert_eq!(Board::from_toml(design.to_toml()).unwrap().questions(), options.questions);
    assert_eq!(Board::mend(&example, &super::options(4, None)).unwrap().to_toml(), example);
}

#[test]
fn a_quiz_without_a_clock_gets_one_and_an_authors_clock_stays() {
    let file = Board::design(&quiz_options(2, Some(10.0), 3)).unwrap().to_toml();
    for (line, minutes) in [("#", 10), ("minutes = 45", 45)] {
        let design = Board::mend(file.replace("minutes = 10", line), &options(2, None)).unwrap();
        assert_eq!(Board::from_toml(design.to_toml()).unwrap().minutes(), Some(minutes));
    }
}

#[test]
fn a_board_without_a_plain_square_takes_no_deck() {
    let full = "size = 3\ndice = 1\ncell = [{ at = 1, rest = 1 }, { at = 2, text = 'Sing' }]";
    assert_eq!(Board::mend(full, &quiz_options(2, None, 1)), Err(DesignError::NoRoomForQuestions));
}
