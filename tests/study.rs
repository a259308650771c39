//! `goose_game study` and `Board::study`.

mod common;
#[path = "common/random_board.rs"]
mod random_board;

use common::{Sandbox, assert_contains, run};
use goose_game::{Board, Effect, Study};

fn study_of(file: &str) -> Study {
    Board::from_toml(file).unwrap().study()
}

#[track_caller]
fn assert_near(found: Option<f64>, expected: f64) {
    assert!(found.is_some_and(|found| (found - expected).abs() < 1e-6), "{found:?}, not {expected}");
}

#[test]
fn snakes_has_its_known_figures() {
    let json = &run(&["study", "snakes", "--json"], "").json()[0];
    assert_near(json["throws"].as_f64(), 39.225_122_3);
    assert_eq!([&json["shortest"], &json["mode"], &json["median"]], [7, 22, 32]);
    assert_eq!(json["quartiles"], serde_json::json!([22, 50]));
    assert_eq!(json["never"], 0.0);
    assert_near(
        Some(json["lengths"].as_array().unwrap().iter().filter_map(|chance| chance.as_f64()).sum()),
        1.0,
    );
    assert_eq!(json["squares"][0]["throws"], json["throws"]);
    assert_eq!(json["squares"][28]["effect"], "ladder up to 84");
    // From 99 only a 1 finishes.
    assert_near(json["squares"][99]["throws"].as_f64(), 6.0);
}

#[test]
fn waiting_for_one_face_of_a_coin_is_geometric() {
    let study = study_of("size = 2\ndice = 1\nsides = 2\n[[cell]]\nat = 1\njump = 0");
    assert_eq!(study.lengths[..4], [0.0, 0.5, 0.25, 0.125]);
    assert_eq!(
        (study.shortest, study.mode, study.median, study.upper_quartile),
        (Some(1), Some(1), Some(1), Some(2))
    );
    assert_near(study.throws, 2.0);
    assert_near(study.deviation, 2.0_f64.sqrt());
    assert_near(study.squares[1].acts, 1.0);
}

#[test]
fn each_kind_of_cell_counts_when_it_acts() {
    let study = |cell: &str| {
        study_of(&format!("size = 2\ndice = 1\nsides = 2\novershoot = \"win\"\n[[cell]]\nat = 1\n{cell}"))
    };
    for (cell, throws, turns) in [
        ("rest = 3", 0.0, 1.5),
        ("again = true", 0.0, -0.5),
        ("move = 1", -0.5, -0.5),
        ("goose = true", -0.5, -0.5),
    ] {
        let found = study(cell).squares[1];
        assert_near(found.acts, 0.5);
        assert_near(found.adds_throws, throws);
        assert_near(found.adds_turns, turns);
    }
    let question = study("text = \"Why?\"").squares[1];
    assert_eq!((question.acts, question.adds_throws), (Some(0.5), None));
    let trapped = study("trap = true");
    assert_eq!((trapped.never, trapped.throws), (0.5, Some(1.0)));
    assert_eq!((trapped.squares[1].acts, trapped.squares[1].throws), (Some(0.5), None));
}

#[test]
fn a_cell_that_another_leads_to_does_not_act() {
    let cells = "cell = [{ at = 1, move = 2, again = true }, { at = 2, jump = 4 }, { at = 3, again = true }]";
    let study = study_of(&format!("size = 4\ndice = 1\nsides = 2\novershoot = \"win\"\n{cells}"));
    assert_eq!((study.squares[1].acts, study.squares[3].acts), (Some(0.5), Some(0.0)));
}

#[test]
fn random_boards_agree_with_their_odds_and_their_own_distribution() {
    let mut finishing = 0;
    let mut failing = 0;
    for board in (0..150).filter_map(|seed| Board::from_toml(random_board::random_board_file(seed, 30)).ok())
    {
        let (study, Ok(odds)) = (board.study(), board.odds(1)) else { continue };
        assert_near(Some(study.never), odds.no_winner);
        let Some(throws) = study.throws.filter(|&throws| throws < 500.0) else { continue };
        let moment = |power| -> f64 {
            let terms = study.lengths.iter().zip(0..).map(|(chance, n)| chance * f64::from(n).powi(power));
            terms.sum::<f64>() / study.lengths.iter().sum::<f64>()
        };
        assert_near(Some(throws), moment(1));
        assert!((study.deviation.unwrap() - (moment(2) - throws * throws).abs().sqrt()).abs() < 1e-4);
        assert_eq!(study.shortest, study.lengths.iter().position(|&chance| chance > 0.0));
        let traps = board.cells().filter(|cell| cell.effect == Effect::HoldUntilJoined);
        let caught: f64 =
            traps.filter_map(|trap| study.squares[usize::from(trap.square.number())].acts).sum();
        let is_released = board.to_toml().contains("stalemate = \"release\"");
        assert!(is_released || caught <= study.never + 1e-9, "{}", board.to_toml());
        if study.never == 0.0 {
            assert!((throws - odds.throws.unwrap()).abs() < 1e-5, "{}", board.to_toml());
            finishing += 1;
        } else {
            failing += 1;
        }
    }
    assert!(finishing > 30 && failing > 5, "{finishing}, {failing}");
}

#[test]
fn the_report_tells_of_boards_that_cannot_always_be_finished() {
    assert_contains(&run(&["study", "classic"], "").stdout, "The chance never to finish is 61.1%");
    assert_contains(&run(&["study", "dutch"], "").stdout, "Every game is finished.");
    let sandbox = Sandbox::new();
    sandbox.write("wall.toml", "size = 9\ndice = 1\nsides = 2\nsnakes = [[4, 0], [5, 0]]");
    assert_contains(&sandbox.run(&["study", "wall.toml"], "").stdout, "Nobody can finish this board alone.");
    let json = &sandbox.run(&["study", "wall.toml", "--json"], "").json()[0];
    assert!(json["never"] == 1.0 && json["throws"].is_null() && json["median"].is_null(), "{json}");
}

#[test]
fn a_game_too_long_to_chart_still_has_its_mean() {
    // Only twelve sixes in a row finish.
    let snakes: Vec<_> = (1..72).filter(|at| at % 6 > 0).map(|at| [at, 0]).collect();
    let sandbox = Sandbox::new();
    sandbox.write("sixes.toml", format!("size = 72\ndice = 1\nsnakes = {snakes:?}"));
    let study = study_of(&sandbox.read("sixes.toml"));
    assert_near(
        study.throws.map(|throws| throws / (1..=12).map(|sixes| 6.0_f64.powi(sixes)).sum::<f64>()),
        1.0,
    );
    assert_eq!((study.shortest, study.median), (Some(12), None));
    assert_contains(&sandbox.run(&["study", "sixes.toml"], "").stdout, "median unknown");
}

#[test]
fn no_name_or_text_becomes_a_formula() {
    let sandbox = Sandbox::new();
    let cells = "{ at = 1, name = '=1+1', text = '@SUM(A1)' }, { at = 2, name = '-2, \"b\"', text = 'a;+B1', move = -1 }";
    sandbox.write("sums.toml", format!("size = 3\ncell = [{cells}]"));
    let output = sandbox.run(&["study", "sums.toml", "--csv"], "").stdout;
    assert!(
        output.starts_with("square,name,effect,throws,never,acts,adds_throws,adds_turns,text\n"),
        "{output}"
    );
    let rows: Vec<_> =
        csv::Reader::from_reader(output.as_bytes()).into_records().map(Result::unwrap).collect();
    let words: Vec<_> = rows.iter().map(|row| [&row[1], &row[8]]).collect();
    assert_eq!(words, [["", ""], ["'=1+1", "'@SUM(A1)"], ["'-2, \"b\"", "a;'+B1"], ["", ""]]);
    assert_eq!(sandbox.run(&["study", "sums.toml", "--json"], "").json()[0]["squares"][1]["name"], "=1+1");
}

#[test]
fn csv_has_no_digits_that_are_only_rounding_errors() {
    for board in ["kata", "classic", "spanish", "snakes"] {
        let table = run(&["study", board, "--csv"], "").stdout;
        for row in csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap) {
            for figure in row.iter().take(8).skip(3).filter(|figure| !figure.is_empty()) {
                let digits = figure.replace(['.', '-'], "");
                let is_noise = figure.parse::<f64>().unwrap().abs() < 1e-9 && figure != "0.0";
                assert!(digits.trim_start_matches('0').len() <= 10 && !is_noise, "{board}: {row:?}");
            }
        }
    }
    let sandbox = Sandbox::new();
    sandbox.write("six.toml", "size = 2\ndice = 1\novershoot = 'stay'");
    assert_contains(&sandbox.run(&["study", "six.toml", "--csv"], "").stdout, "\n1,,,6.0,0.0,");
}

#[test]
fn a_quiz_is_studied_with_its_wrong_answers() {
    let sandbox = Sandbox::new();
    sandbox.write("quiz.toml", include_str!("boards/quiz.toml"));
    let study =
        sandbox.run(&["study", "quiz.toml", "--json", "--seconds-per-question=30"], "").json().remove(0);
    let near = |found: &serde_json::Value, known: f64| (found.as_f64().unwrap() - known).abs() < 1e-6;
    assert!(near(&study["throws"], 9.638_102_9) && near(&study["questions"], 3.122_581_1), "{study}");
    assert!(near(&study["minutes"], (9.638_102_9 * 10.0 + 3.122_581_1 * 30.0) / 60.0), "{study}");
    let asking = study["squares"].as_array().unwrap().iter().filter(|square| square["effect"] == "question");
    let asked: f64 = asking.clone().map(|square| square["acts"].as_f64().unwrap()).sum();
    assert!(near(&study["questions"], asked), "{asked}");
    assert!(asking.clone().all(|square| square["adds_throws"].as_f64().unwrap() > 0.0));
    assert_contains(&sandbox.run(&["study", "quiz.toml"], "").stdout, "On average it asks 3.12 questions");
}

#[test]
fn where_everyone_answers_a_turn_is_a_round() {
    let sandbox = Sandbox::new();
    sandbox.write("quiz.toml", include_str!("printed/together.toml"));
    let study = sandbox.run(&["study", "quiz.toml", "--json"], "").json().remove(0);
    assert_near(study["questions"].as_f64(), 11.432_340_0);
    assert_near(study["turns"].as_f64(), 11.432_340_0);
    assert_near(study["minutes"].as_f64(), 11.432_340_0 * 40.0 / 60.0);
    let board = Board::from_toml(sandbox.read("quiz.toml")).unwrap();
    assert_near(study["throws"].as_f64(), board.odds(1).unwrap().throws.unwrap());
    assert!(study["squares"][13]["adds_turns"].as_f64().unwrap() < 0.0, "{study}");
}

#[test]
fn only_one_format_can_be_asked_for() {
    assert_eq!(run(&["--json", "study", "--csv"], "").status, Some(2));
}
