//! `design -o` loses no file.

use super::*;

const OWN: &str = "size = 40 # mine\ndice = 1\ncollision = 'share'\novershoot = 'win'\n";

#[test]
fn the_board_to_mend_is_replaced_and_every_earlier_one_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("my.toml", OWN);
    let first = sandbox.run(&["design", "my.toml", "-o", "./my.toml"], "");
    assert_eq!((first.status, first.stdout.as_str()), (Some(0), ""));
    assert_contains(&first.stderr, "kept what it held as ./my.old.toml");
    let mended = sandbox.read("my.toml");
    assert_contains(&mended, "head_start");

    sandbox.run(&["design", "my.toml", "--players=2", "-o", "my.toml"], "");
    assert_eq!(sandbox.read("my.old.toml"), OWN);
    assert_eq!(sandbox.read("my.old2.toml"), mended);
}

#[test]
fn an_earlier_design_is_replaced_with_a_copy_unless_it_is_the_same() {
    let sandbox = Sandbox::new();
    let design = |seed: &str| sandbox.run(&["design", "--seed", seed, "-o", "new.toml"], "").status;
    assert_eq!([design("1"), design("1")], [Some(0); 2]);
    assert!(!sandbox.path("new.old.toml").exists());
    assert_eq!(design("2"), Some(0));
    assert_eq!(sandbox.read("new.old.toml"), run(&["design", "--seed=1"], "").stdout);
    assert_eq!(sandbox.read("new.toml"), run(&["design", "--seed=2"], "").stdout);
}

#[test]
fn no_other_file_is_touched() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "Why?");
    sandbox.write("other.toml", OWN);
    fs::create_dir(sandbox.path("folder")).unwrap();
    for (file, message) in [
        ("list.txt", "choose another name"),
        ("other.toml", "choose another name"),
        ("folder", "it is a folder"),
        ("quiz.pdf", "goose_game print"),
        ("nowhere/quiz.toml", "cannot write nowhere/quiz.toml"),
    ] {
        assert_refused(&sandbox.run(&["design", "--questions=list.txt", "-o", file], ""), message);
    }
    assert_eq!([sandbox.read("list.txt"), sandbox.read("other.toml")], ["Why?", OWN]);
    assert!(!sandbox.path("quiz.pdf").exists());
}

#[test]
fn a_board_that_the_shell_has_emptied_is_called_empty() {
    let sandbox = Sandbox::new();
    sandbox.write("my.toml", "");
    let refused = sandbox.run(&["design", "my.toml"], "");
    assert_refused(&refused, "my.toml is empty");
    assert_contains(&refused.stderr, "-o my.toml");
}
