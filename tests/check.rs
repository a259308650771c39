//! How `--check` tells a difference.

mod common;

use common::{assert_contains, run};

#[test]
fn a_difference_says_which_line_was_expected() {
    for (reply, legend) in [
        ("\n# a comment\nplayers: Bob", "(- is expected by line 4, + is the actual reply)"),
        ("one\ntwo", "(- is expected by lines 2 to 3, + is the actual reply)"),
        ("players: Ann\nmore", "(- is expected by line 3, and is not in the reply)"),
        ("", "(+ is in the reply, and is not expected)"),
    ] {
        assert_contains(&run(&["--check", "-"], format!("> add player Ann\n{reply}")).stdout, legend);
    }
}
