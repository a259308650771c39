//! Board files by people who have never heard of TOML.

use super::faults::refused;
use super::*;

/// The `keys` begin on line 4.
fn cell(keys: &str) -> String {
    format!("size = 9\n[[cell]]\nat = 3\n{keys}")
}

/// The `keys` begin on line 4.
fn question(keys: &str) -> String {
    format!("size = 9\nquestion_squares = [3]\n[[question]]\n{keys}")
}

#[test]
fn a_bare_word_is_told_what_its_key_takes() {
    for (keys, cause) in [
        ("again = yes", "`again` must be true or false, not \"yes\""),
        ("trap = no # for now", "`trap` must be true or false, not \"no\""),
        ("goose =", "`goose` must be true or false, not \"\""),
        ("rest = 2 turns", "`rest` must be a whole number from 1 to 9, not \"2 turns\""),
        (
            "jump = start\nname = Ann's Inn",
            "`jump` must be a square on the board, from 0 to 9, not \"start\"",
        ),
    ] {
        refused(&cell(keys), 4, cause);
    }
    for (key, cause) in [
        ("geese = 3, 5", "`geese` must be a list in square brackets, not \"3, 5\""),
        ("geese = [3, five]", "`geese` must be a square on the board, from 0 to 9, not \"five\""),
        ("turns = loose", "`turns` must be \"strict\" or \"free\", not \"loose\""),
        ("right_percent = 75%", "`right_percent` must be a whole number from 1 to 100, not \"75%\""),
        ("cell = [{at = 2, again = yes}]", "`again` must be true or false, not \"yes\""),
    ] {
        refused(&format!("size = 9\n{key}"), 2, cause);
    }
}

#[test]
fn text_without_quotes_is_told_that_it_needs_them() {
    let cause = "text needs quotes around it, as in `name = \"The Bridge\"`";
    for key in
        ["turns=free", "overshoot = stay", "name = The Inn", "language = de", "about = It's easy, really"]
    {
        refused(&format!("size = 9\n{key}\nladders = [[2, 4]]"), 2, cause);
    }
    refused(&cell("icon = 🦆"), 4, cause);
    refused(&question("ask = 7 × 8 = ?"), 4, cause);
    refused(&question("ask = 'Half?'\nanswer = 1/2"), 5, cause);
    refused(&question("ask = 'Which?'\nchoices = [\n'A, or B',\nWhale]"), 7, cause);
}

#[test]
fn an_apostrophe_in_a_word_is_part_of_the_text() {
    assert_eq!(board(&cell("text = ‘It’s easy’")), board(&cell("text = \"It’s easy\"")));
    assert_eq!(board(&cell("text = 'It's easy'")), board(&cell("text = \"It's easy\"")));
}

#[test]
fn quotes_that_could_be_read_in_two_ways_are_explained() {
    let inner =
        "a text with quotes or apostrophes in it goes between three apostrophes: `'''Say \"quack\"'''`";
    for text in
        ["“Say “quack” now”", "\"Say \"quack\" now\"", "‘The dogs’ bowl’", "'Say 'quack' now'", "“A” or “B”"]
    {
        refused(&cell(&format!("text = {text}")), 4, inner);
    }
    let unclosed = "this text has no closing quote; one of several lines goes between three: `'''…'''`";
    for text in ["\"Quack", "\"Quack”", "'Quack,\nquack'", "'''Quack\nrest = 1"] {
        refused(&cell(&format!("text = {text}")), 4, unclosed);
    }
    refused(
        &question("ask = '?'\nanswer = “A”, “B”"),
        5,
        "several values go between square brackets, as in `[\"A\", \"B\"]`",
    );
    refused(&question(r#"ask = "What is \sqrt 4?""#), 4, r"a backslash in a text is written twice: `\\`");
}

#[test]
fn a_question_without_its_heading_is_explained() {
    let cause =
        "`ask` is there twice; each cell or question begins with its own line in double brackets, `[[…]]`";
    refused(&question("ask = 'One?'\n\nask = 'Two?'"), 6, cause);
}
