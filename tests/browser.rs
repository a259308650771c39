//! Prints pages to PDF in headless Chromium, counts the sheets, and measures every text.
//!
//! Run it with `cargo test --test browser -- --ignored`. `CHROMIUM` names the browser if it is not `chromium`.

#![cfg(unix)]

mod common;

use std::fs;
use std::os::unix::fs::MetadataExt;

use common::{Sandbox, assert_contains, finish, project_file, run};

const FLAGS: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

#[derive(Debug, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct Measured {
    on_board: usize,
    in_flow: usize,
    faults: Vec<String>,
}

fn page(board: &str, paper: &str) -> String {
    let board =
        if board.ends_with(".toml") { project_file(board).display().to_string() } else { board.into() };
    let run = run(&["print", &board, "--paper", paper], "");
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run.stdout
}

/// The number of sheets, and what `measure.js` found.
fn print_in_browser(page: &str) -> (usize, Measured) {
    let sandbox = Sandbox::new();
    let script = format!("<script>{}</script></body>", include_str!("printed/measure.js"));
    sandbox.write("page.html", page.replace("</body>", &script));

    let mut browser = sandbox.command(&std::env::var("CHROMIUM").unwrap_or("chromium".into()));
    browser.args(FLAGS).arg(format!("--user-data-dir={}", sandbox.path("profile").display()));
    // Chromium refuses to run as root with its sandbox on.
    if fs::metadata(sandbox.path("page.html")).unwrap().uid() == 0 {
        browser.arg("--no-sandbox");
    }
    let address = format!("file://{}", sandbox.path("page.html").display());
    let run = finish(browser.args(["--dump-dom", "--print-to-pdf=page.pdf", &address]), b"");

    let report = run.stdout.rsplit_once("<!--measured ").and_then(|(_, rest)| rest.split_once("-->"));
    let report = report.unwrap_or_else(|| panic!("the page was not measured:\n{}", run.stderr)).0;
    let pdf = fs::read(sandbox.path("page.pdf")).unwrap();
    (memchr::memmem::find_iter(&pdf, "/Type /Page\n").count(), serde_json::from_str(report).unwrap())
}

#[track_caller]
fn assert_prints(board: &str, paper: &str, sheets: usize) {
    let (printed, measured) = print_in_browser(&page(board, paper));
    assert!(measured.on_board > 30 && measured.in_flow > 10, "{board} on {paper}: {measured:?}");
    assert_eq!(measured.faults, [""; 0], "{board} on {paper}");
    assert_eq!(printed, sheets, "sheets of {board} on {paper}");
}

#[test]
#[ignore = "needs Chromium"]
fn every_built_in_board_takes_a_sheet_and_one_for_the_rules() {
    let boards = run(&["boards"], "").stdout;
    let names: Vec<&str> = boards.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(names.len() >= 7, "{boards}");
    for name in names {
        // A rhyme of the Spanish board is too long for its square.
        assert_prints(name, "a4", if name == "spanish" { 3 } else { 2 });
    }
}

#[test]
#[ignore = "needs Chromium"]
fn both_layouts_fit_the_other_papers() {
    for (board, paper) in [("english", "letter"), ("ladders", "letter"), ("spanish", "a3"), ("ladders", "a3")]
    {
        assert_prints(board, paper, 2);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_designed_board_has_its_questions_on_its_squares() {
    assert_prints("examples/water.toml", "a4", 2);
}

#[test]
#[ignore = "needs Chromium"]
fn long_texts_in_many_scripts_stay_in_their_boxes() {
    for (paper, sheets) in [("a4", 3), ("letter", 3), ("a3", 3)] {
        assert_prints("tests/printed/scripts.toml", paper, sheets);
    }
}

#[test]
#[ignore = "needs Chromium"]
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
        let sandbox = Sandbox::new();
        let keys = "size = 200\ncollision = 'share'\nhead_start = [0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 12]";
        sandbox.write("b.toml", format!("{keys}\nlayout = '{layout}'\ncell = [{}]", cells.join(", ")));
        let (_, measured) = print_in_browser(&sandbox.run(&["print", "b.toml"], "").stdout);
        assert!(measured.on_board > 200);
        assert_eq!(measured.faults, [""; 0], "{layout}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_spoilt_page_is_found_out() {
    let spoilt = "<style>.board text { font-size: 9px } .card p { white-space: nowrap } \
                  .tokens { break-before: page }</style></head>";
    let (sheets, measured) =
        print_in_browser(&page("tests/printed/scripts.toml", "a4").replace("</head>", spoilt));
    assert!(sheets > 3, "{sheets}");
    for fault in
        ["leaves square-1\n", "\"1\" overlaps", "\"Explain, in your own words and with an e\" leaves its box"]
    {
        assert_contains(&(measured.faults.join("\n") + "\n"), fault);
    }
}
