//! The faults that a board file can have.

use super::*;

#[track_caller]
pub(super) fn refused(file: &str, line: usize, cause: &str) {
    let error = Board::from_toml(file).unwrap_err();
    assert_eq!((error.line(), error.cause()), (line, cause));
}

#[test]
fn a_bad_setting_is_refused_with_its_line_and_cause() {
    refused("dice = 1", 1, "`size` is missing");
    refused("\u{FEFF} \n", 1, "this file is empty");
    refused("\nsize = 1001", 2, "`size` must be a whole number from 2 to 1000, not 1001");
    refused("size = '9'", 1, "`size` must be a whole number from 2 to 1000, not \"9\"");
    refused("size = 9\ndice = 4", 2, "`dice` must be a whole number from 1 to 3, not 4");
    refused(
        "size = 9\nturns = 'loose'",
        2,
        "`turns` must be \"strict\", \"free\" or \"together\", not \"loose\"",
    );
    refused(
        "size = 9\nname = \"a\\u001b\"",
        2,
        "a name cannot hold a control character, and this one has U+001B",
    );
    refused("size = 9\n[cell]\nat = 2", 2, "write each cell under its own `[[cell]]`, with double brackets");
    refused(&"#".repeat(MAX_BOARD_BYTES + 1), 1, "a board file is at most 16 MiB");
}

#[test]
fn a_bad_cell_is_refused_with_its_line_and_cause() {
    refused("size = 9\ngeese = [10]", 2, "`geese` must be a square on the board, from 0 to 9, not 10");
    refused("size = 9\ngeese = [0]", 2, "Start (square 0) cannot be a special cell");
    refused("size = 9\ngeese = [9]", 2, "the last square (9) cannot be a special cell");
    refused(
        "size = 9\ngeese = [3]\n[[cell]]\nat = 3",
        4,
        "square 3 is used twice: here and on line 2; take it out of `geese`, and give this cell `goose = true`",
    );
    refused("size = 9\n[[cell]]\nat = 3\njupm = 4", 4, "unknown key `jupm`; did you mean `jump`?");
    refused(
        "size = 9\n[[cell]]\nat = 3",
        2,
        "a cell needs a `name`, a `text`, an `icon`, or an effect such as `jump`, `move`, `rest` or `trap = true`",
    );
    refused(
        "size = 9\nturns = 'free'\n[[cell]]\nat = 3\ntrap = true",
        3,
        "a board with a rest or a trap needs `turns = \"strict\"`",
    );
    refused(
        "size = 9\ngeese = [3]\n[[cell]]\nat = 5\njump = 3",
        4,
        "a total of 2 from square 1 would never come to rest: it keeps passing through 3 and 5; \
         a cell with `move = -2` in place of the jump on 5 would end the move",
    );
}

#[test]
fn a_bad_opening_is_refused_with_its_line_and_cause() {
    let opening = |rest: &str| format!("size = 9\ngeese = [3]\n[[opening]]\n{rest}");
    refused(&opening("dice = [1]\njump = 4"), 4, "an opening needs one face for each die: 2, not 1");
    refused(&opening("dice = [1, 7]\njump = 4"), 4, "`dice` must be faces from 1 to 6, not 7");
    refused(
        &opening("dice = [1, 2]\njump = 3"),
        5,
        "an opening cannot lead to a goose or a jump, and square 3 is one",
    );
    refused(
        &opening("dice = [1, 2]\njump = 4\n[[opening]]\ndice = [2, 1]\njump = 5"),
        7,
        "there is already an opening for [2, 1]",
    );
}

#[test]
fn a_bad_rule_of_throwing_is_refused_with_its_line_and_cause() {
    refused("size = 9\nsides = 21", 2, "`sides` must be a whole number from 2 to 20, not 21");
    refused(
        "size = 9\nenter_on = [1]",
        2,
        "`enter_on` must be a total that the dice can show, from 2 to 12, not 1",
    );
    refused(
        "size = 9\nenter_on = []",
        2,
        "`enter_on` needs a total; without the key, every total leaves Start",
    );
    refused(
        "size = 9\ndice = 1\nsides = 2\nagain_on = [2, 1]",
        4,
        "`again_on` cannot list every total: the turn would never pass",
    );
    for (rule, what) in [
        ("again_on = [6]", "`again_on`"),
        ("release = 'swap'", "`release = \"swap\"`"),
        ("cell = [{at = 2, again = true}]", "`again`"),
    ] {
        refused(
            &format!("size = 9\nturns = 'free'\n{rule}"),
            3,
            &format!("a board with {what} needs `turns = \"strict\"`"),
        );
    }
}

#[test]
fn a_turn_that_could_never_pass_is_refused_only_where_it_can_be_reached() {
    // From 4, both faces lead back to 4 with another throw.
    let file = |more: &str| {
        format!(
            "size = 9\ndice = 1\nsides = 2\ncell = [\n{{at = 5, jump = 4, again = true}},\n{{at = 6, move = -2, again = true}},\n{more}]"
        )
    };
    refused(&file(""), 5, "from square 4 the turn would never pass: every throw earns another");
    assert!(Board::from_toml(file("{at = 3, jump = 8}, {at = 4, jump = 8}")).is_ok());
}

#[test]
fn bad_head_starts_snakes_and_ladders_are_refused_with_their_line_and_cause() {
    let not_plain =
        |square| format!("a head start is a square without effect, short of the last, and {square} is not");
    refused("size = 9\nhead_start = [0,\n9]", 3, &not_plain(9));
    refused("size = 9\nhead_start = [0, 3]\ngeese = [3]", 2, &not_plain(3));
    refused("size = 9\nhead_start = [2, 2]", 2, "two seats begin on 2, which needs `collision = \"share\"`");
    refused("size = 9\nsnakes = [[3, 5]]", 2, "a snake leads down, and [3, 5] does not");
    refused("size = 9\nladders = [[2, 4],\n[3, 3]]", 3, "a ladder leads up, and [3, 3] does not");
    refused(
        "size = 9\nladders = [2, 4]",
        2,
        "write from-to pairs as lists, as in `ladders = [[1, 38], [4, 14]]` and `snakes = [[16, 6]]`",
    );
    refused(
        "size = 9\nladders = [[2, 4]]\nsnakes = [[2, 1]]",
        2,
        "square 2 is used twice: here and on line 3",
    );
}

#[test]
fn a_bad_key_of_a_cell_is_refused_with_its_line_and_cause() {
    let cell = |keys: &str| format!("size = 9\n[[cell]]\nat = 3\n{keys}");
    refused(&cell("move = -4"), 4, "`move` must be a move that stays on the board, from -3 to 6, not -4");
    refused(&cell("move = 0"), 4, "`move` cannot be 0: give the squares to go on or back");
    refused(&cell("icon = 'ab'"), 4, "`icon` must be one character or emoji in quotes, not \"ab\"");
    refused(
        &cell(&format!("text = '{}'", "é".repeat(281))),
        4,
        "`text` has at most 280 characters, and this one has 281",
    );
    refused(&cell("text = \"a\\u001b[2J\""), 4, "`text` cannot hold the control character U+001B");
    for keys in ["rest = 1\nagain = true", "jump = 5\nmove = 1", "goose = true\ntrap = true"] {
        assert!(Board::from_toml(cell(keys)).unwrap_err().cause().starts_with("a cell has at most one of"));
    }
    refused(
        &cell("move = 1\n[[opening]]\ndice = [1, 2]\njump = 3"),
        7,
        "an opening cannot lead to a cell with `move` or `again`, and square 3 is one",
    );
    assert!(
        Board::from_toml(cell("icon = '👨‍👩‍👧'\n[[cell]]\nat = 0\ntext = 'Go'\n[[cell]]\nat = 9\nname = 'Sea'"))
            .is_ok()
    );
}

#[test]
fn bare_pairs_are_told_how_to_write_them() {
    for (file, line) in [
        ("1 38\n4 14", 1),
        ("size = 100\n# ladders\n1,38", 3),
        ("9\n62 -> 5\n", 2),
        ("16\t6", 1),
        ("size = 20\ngeese = [3]\n1 18", 3),
        ("size = 20\nsnakes = [(16, 6)]", 2),
        ("size = 20\n[snakes]\n16 = 6", 2),
    ] {
        let error = Board::from_toml(file).unwrap_err();
        assert_eq!(error.line(), line);
        assert!(error.cause().contains("`ladders = [[1, 38], [4, 14]]`"), "{error}");
    }
    refused("size = 9\ngeese = [\n3, 10\n]", 3, "`geese` must be a square on the board, from 0 to 9, not 10");
}

#[test]
fn what_people_really_write_in_a_cell_is_read_or_explained() {
    let cell = |keys: &str| format!("size = 9\nladders = [[2, 4]]\n[[cell]]\n{keys}");
    assert_eq!(board(&cell("at = 3\nmove = –2")), board(&cell("at = 3\nmove = -2")));
    refused(
        &cell("at = 3\nrest = 1\nsnakes = [[5, 1]]"),
        6,
        "`snakes` is a key of the board; move it above the first `[[…]]` line",
    );
    refused(
        &cell("at = 2\ntext = 'Up'"),
        4,
        "square 2 is used twice: here and on line 2; give this cell a `jump` instead",
    );
    assert_eq!(board(&cell("at = 3\ntext = '\u{202B}שלום\u{202C}'")), board(&cell("at = 3\ntext = 'שלום'")));
}
