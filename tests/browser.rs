//! Prints pages to PDF in headless Chromium and Firefox, counts the sheets, and measures every text.
//!
//! Run it with `cargo test --test browser -- --ignored`. `CHROMIUM` and `FIREFOX` name the browsers if they are
//! not `chromium` and `firefox-esr`.

#![cfg(unix)]

#[path = "printed/browsers.rs"]
mod browsers;
mod common;

use browsers::Browser::{self, Chromium};
use common::{Sandbox, assert_contains, project_file, run};
use goose_game::Language;

/// As it saves a PDF.
const FIREFOX: Browser = Browser::Firefox { printers_margin: 0 };

fn page(board: &str, flags: &[&str]) -> String {
    let board =
        if board.ends_with(".toml") { project_file(board).display().to_string() } else { board.into() };
    let run = run(&[&["print", &board], flags].concat(), "");
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run.stdout
}

fn page_of_file(file: &str, flags: &[&str]) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", file);
    page(&sandbox.path("b.toml").display().to_string(), flags)
}

#[track_caller]
fn assert_prints(browser: Browser, page: &str, sheets: usize) {
    let title = page.split_once("<title>").and_then(|(_, rest)| rest.split_once('<')).unwrap().0;
    let (printed, measured) = browser.print(page);
    assert!(measured.on_board > 30 && measured.in_flow > 10, "{title} in {browser:?}: {measured:?}");
    assert_eq!(measured.faults, [""; 0], "{title} in {browser:?}");
    assert_eq!(printed, sheets, "sheets of {title} in {browser:?}");
}

#[test]
#[ignore = "needs browsers"]
fn every_built_in_board_takes_a_sheet_and_one_for_the_rules() {
    let boards = run(&["boards"], "").stdout;
    let names: Vec<&str> = boards.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(names.len() >= 9, "{boards}");
    for name in names {
        assert_prints(Chromium, &page(name, &[]), 2);
    }
    for name in ["spanish", "ladders"] {
        assert_prints(FIREFOX, &page(name, &[]), 2);
    }
}

#[test]
#[ignore = "needs browsers"]
fn the_longest_rules_fit_their_sheet_in_every_language() {
    for language in Language::ALL {
        for name in ["spanish", "classic"] {
            assert_prints(Chromium, &page(name, &["--lang", language.code()]), 2);
        }
    }
}

#[test]
#[ignore = "needs browsers"]
fn both_layouts_fit_the_other_papers() {
    for (board, paper) in [("english", "letter"), ("ladders", "letter"), ("spanish", "a3"), ("ladders", "a3")]
    {
        assert_prints(Chromium, &page(board, &["--paper", paper]), 2);
    }
}

#[test]
#[ignore = "needs browsers"]
fn the_designed_board_has_its_texts_on_its_squares() {
    assert_prints(Chromium, &page("examples/water.toml", &[]), 2);
}

#[test]
#[ignore = "needs browsers"]
fn long_texts_in_many_scripts_stay_in_their_boxes() {
    for paper in ["a4", "letter", "a3"] {
        assert_prints(Chromium, &page("tests/printed/scripts.toml", &["--paper", paper]), 3);
    }
}

#[test]
#[ignore = "needs browsers"]
fn nine_cards_share_a_sheet_in_both_browsers_whatever_the_printers_margin() {
    let text = "Say where the water of a puddle goes, and how it comes back. ".repeat(3);
    let cells: String = (1..=9).map(|at| format!("[[cell]]\nat = {at}\ntext = '{at}. {text}'\n")).collect();
    let page = page_of_file(&format!("size = 63\n{cells}"), &[]);
    assert_eq!(page.matches("class=\"card\"").count(), 9);
    for browser in [Chromium, FIREFOX, Browser::Firefox { printers_margin: 50 }] {
        assert_prints(browser, &page, 3);
    }
}

#[test]
#[ignore = "needs browsers"]
fn sixty_questions_of_any_length_take_five_sheets_and_their_answers_one() {
    let mut file = String::from("size = 40\ndice = 1\nquestion_squares = [3, 8, 15, 22, 30]\n");
    for number in 0..60 {
        let ask = format!("Question {number}: {}", "where does the rain go? ".repeat(number % 4));
        let choices: Vec<String> =
            (0..number % 7).map(|choice| format!("{choice} {}", "clouds ".repeat(number % 5))).collect();
        file += &format!("[[question]]\nask = {ask:?}\n");
        match &choices[..] {
            [first, _, ..] => file += &format!("choices = {choices:?}\nanswer = {first:?}\n"),
            _ => file += "answer = 'Into the sea'\n",
        }
    }
    for browser in [Chromium, FIREFOX] {
        assert_prints(browser, &page_of_file(&file, &[]), 8);
    }
    assert_prints(Chromium, &page_of_file(&file, &["--no-answer-key", "--paper", "letter"]), 7);
}

#[test]
#[ignore = "needs browsers"]
fn each_team_has_one_sheet_of_answer_cards_and_the_marks_have_one() {
    // The board, the question, the rules, six teams, the marks and the answer key.
    let file = include_str!("printed/together.toml").replace("size = 30", "size = 120\nminutes = 20");
    assert_prints(FIREFOX, &page_of_file(&file, &[]), 11);
    assert_prints(Chromium, &page_of_file(&file, &["--lang", "de"]), 11);
    assert_prints(Chromium, &page_of_file(&format!("layout = 'rows'\n{file}"), &["--paper", "letter"]), 11);
}

#[test]
#[ignore = "needs browsers"]
fn the_smallest_squares_hold_all_that_a_cell_can_show() {
    let kinds = [
        "name = 'Muddy path', move = -1, again = true, text = 'Why is the path muddy after rain?'",
        "name = 'Inn', rest = 9, icon = '🛏️'",
        "text = '7 × 8 = ?'",
        "trap = true",
        "name = 'Wide', jump = 199, again = true, icon = '界', text = '水はどこへ？'",
    ];
    let cells: Vec<String> = (6..190)
        .step_by(3)
        .zip(kinds.iter().cycle())
        .map(|(at, kind)| format!("{{ at = {at}, {kind} }}"))
        .collect();
    for layout in ["spiral", "rows"] {
        let keys = "size = 200\ncollision = 'share'\nhead_start = [0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 12]";
        let file = format!("{keys}\nlayout = '{layout}'\ncell = [{}]", cells.join(", "));
        let (_, measured) = Chromium.print(&page_of_file(&file, &[]));
        assert!(measured.on_board > 200);
        assert_eq!(measured.faults, [""; 0], "{layout}");
    }
}

#[test]
#[ignore = "needs browsers"]
fn a_spoilt_page_is_found_out() {
    let spoilt = "<style>.board text { font-size: 9px } .card p { white-space: nowrap } \
                  .card header { height: 70mm } .tokens { break-before: page }</style></head>";
    let page = page("tests/printed/scripts.toml", &[]).replace("</head>", spoilt);
    for browser in [Chromium, FIREFOX] {
        let (sheets, measured) = browser.print(&page);
        assert!(sheets > 3, "{sheets}");
        for fault in [
            "leaves square-1\n",
            "\"1\" overlaps",
            "\"Explain, in your own words and with an e\" leaves its box",
            "card 23 has grown",
        ] {
            assert_contains(&(measured.faults.join("\n") + "\n"), fault);
        }
    }
}
