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
        ("turns = loose", "`turns` must be \"strict\", \"free\" or \"together\", not \"loose\""),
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
    let advice = "one with quotes in it goes between three apostrophes: `'''Say \"quack\"'''`";
    for (text, surplus) in [
        ("“Say “quack” now”", "quack\" now\""),
        ("\"Say \"quack\" now\"", "quack\" now\""),
        ("‘The dogs’ bowl’", "bowl'"),
        ("'Say 'quack' now'", "now'"),
        ("“A” or “B”", "or \"B\""),
        ("'A';", ";"),
    ] {
        refused(&cell(&format!("text = {text}")), 4, &format!("the text ends before `{surplus}`; {advice}"));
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
fn a_line_that_lacks_a_sign_is_told_which() {
    let twice = "`ask` is there twice; take one out, or begin a new cell or question with its `[[…]]` line";
    refused(&question("ask = 'One?'\n\nask = 'Two?'"), 6, twice);
    let list = "a list needs a comma between its items, and `]` after the last";
    refused(&question("ask = '?'\nchoices = ['A' 'B']"), 5, list);
    refused("size = 9\ngeese = [3, 5\ndice = 1", 3, list);
    for line in ["dice: 1", "again on = [6]"] {
        refused(
            &format!("size = 9\n{line}"),
            2,
            "a line needs a key of one word, `=` and a value, as in `size = 30`",
        );
    }
}

#[test]
fn a_bad_question_is_refused_with_its_line_and_cause() {
    for (keys, line, cause) in [
        ("answer = 56", 3, "`ask` is missing"),
        ("question = 'Why?'", 4, "unknown key `question`; the keys here are ask, answer and choices"),
        ("ask = '?'\nanswer = 1969-07-20", 5, "`answer` must be text in quotes, not a date"),
        ("ask = '?'\nchoices = ['x']", 5, "a question has 2 to 6 choices, not 1"),
        ("ask = '?'\nchoices = ['x', 'x']", 5, "the choice \"x\" is there twice"),
        (
            "ask = '?'\nchoices = ['x', 'y']\nanswer = 'B'",
            6,
            "the answer \"B\" is not one of the choices; write a choice's own text",
        ),
        (
            "ask = '?'\nright_percent = 50",
            5,
            "`right_percent` is a key of the board; move it above the first `[[…]]` line",
        ),
    ] {
        refused(&question(keys), line, cause);
    }
    refused(
        &question(&format!("ask = '{}'", "é".repeat(501))),
        4,
        "`ask` has at most 500 characters, and this one has 501",
    );
    let too_many = "ask = '?'\n[[question]]\n".repeat(MAX_QUESTIONS) + "ask = '?'";
    refused(&question(&too_many), 3 + 2 * MAX_QUESTIONS, "a board has at most 2000 questions");
}

#[test]
fn bad_question_squares_are_refused_with_their_line_and_cause() {
    for (keys, line, cause) in [
        ("", 3, "no square asks these questions; list some, as in `question_squares = [3, 8]`"),
        ("question_squares = [3,\n3]", 3, "square 3 is listed twice"),
        (
            "question_squares = [9]",
            2,
            "a question square lies between Start and the last square, and 9 does not",
        ),
        ("geese = [3]\nquestion_squares = [3]", 3, "square 3 cannot both ask and have another effect"),
        (
            "question_squares = [3]\ncell = [{at = 3, text = 'x'}]",
            2,
            "square 3 cannot both ask and have a `text`",
        ),
        (
            "turns = 'free'\nquestion_squares = [3]",
            3,
            "a board with `question_squares` needs `turns = \"strict\"`",
        ),
    ] {
        refused(&format!("size = 9\n{keys}\n[[question]]\nask = '?'"), line, cause);
    }
    refused("size = 9\nquestion_squares = [3]", 2, "`question_squares` needs at least one `[[question]]`");
}

#[test]
fn a_bad_title_language_or_picture_is_refused_with_its_line_and_cause() {
    for (key, beginning) in [
        ("title = ''", "`title` is written as a name is: a name needs at least one visible character"),
        ("language = 'German'", "there is no language `German`; the languages are de (Deutsch), en"),
        ("cell = [{at = 3, picture = 'duck'}]", "`picture` must be \"goose\", \"bridge\", "),
    ] {
        let error = Board::from_toml(format!("size = 9\n{key}")).unwrap_err();
        assert!(error.line() == 2 && error.cause().starts_with(beginning), "{error}");
    }
}

#[test]
fn a_code_block_that_was_copied_whole_is_explained() {
    let cause = "this line of backticks was copied along from Markdown; take it out, and its twin";
    refused("```toml\nsize = 9\n```", 1, cause);
    refused("size = 9\n```", 2, cause);
}
