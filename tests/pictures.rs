//! The board's picture, at any size and width.

mod common;

use common::{PROGRAM, Sandbox, assert_contains, finish, run};
use unicode_width::UnicodeWidthStr;

fn picture(sandbox: &Sandbox, arguments: &[&str], width: usize, script: &str) -> Vec<String> {
    let run =
        finish(sandbox.command(PROGRAM).args(arguments).env("COLUMNS", width.to_string()), script.as_bytes());
    assert_eq!(run.status, Some(0), "{run:?}");
    let from_the_frame = run.stdout.lines().skip_while(|line| !line.starts_with('┌'));
    let lines: Vec<String> = from_the_frame.map(str::to_owned).collect();
    assert!(lines.iter().any(|line| line.starts_with('└')), "no picture in {run:?}");
    lines
}

#[test]
fn any_board_fits_the_width_and_shows_every_square_and_jump() {
    let sandbox = Sandbox::new();
    for size in [3, 30, 63, 100, 1000] {
        sandbox.write("b.toml", format!("size = {size}\n[[cell]]\nat = {}\njump = 1", size - 1));
        for width in [24, 40, 80, 200] {
            let lines = picture(&sandbox, &["b.toml"], width, "add player Ann\nboard");
            assert!(
                lines.iter().all(|line| line.width() <= width),
                "{size} in {width}:\n{}",
                lines.join("\n")
            );
            let text = lines.join("\n");
            let numbers: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).collect();
            assert!((1..=size).all(|square| numbers.contains(&square.to_string().as_str())));
            assert_contains(&text, &format!("{}»1", size - 1));
        }
    }
}

#[test]
fn wide_names_and_a_crowd_keep_the_walls_straight_and_everyone_named() {
    let names = ["太郎", "太一", "Zoë", "e\u{301}ve", "🦆", "👩‍👩‍👧"].map(str::to_owned);
    let names: Vec<String> = names.into_iter().chain((7..=64).map(|number| format!("P{number}"))).collect();
    let mut script: String = names.iter().map(|name| format!("add player {name}\n")).collect();
    script += "place 太郎 27\nplace 太一 40\nplace e\u{301}ve 1\nplace 🦆 62\nboard";
    let lines = picture(&Sandbox::new(), &[], 80, &script);
    let frame = lines.iter().position(|line| line.starts_with('└')).unwrap();
    assert!(lines[..=frame].iter().all(|line| line.width() == lines[0].width()), "{}", lines.join("\n"));
    let legend = lines[frame..].join("\n");
    names.iter().for_each(|name| assert_contains(&legend, &format!("] {name} on ")));
}

#[test]
fn the_built_in_boards_fit_a_small_terminal() {
    for board in ["kata", "classic", "snakes"] {
        let script = "add player Ann\nadd player Bob\nplace Ann 2\nplace Bob 3\nboard";
        let lines = picture(&Sandbox::new(), &["--board", board], 80, script);
        let text = lines.join("\n");
        assert!(lines.len() < 24 && lines.iter().all(|line| line.width() <= 80), "{board}:\n{text}");
        ["Start", "WIN", "Ann on 2", "Bob on 3"].iter().for_each(|part| assert_contains(&text, part));
    }
}

#[test]
fn ascii_draws_nothing_else() {
    let classic = ["--board", "classic"];
    for (arguments, script) in [
        (&classic[..], "add player A\nboard"),
        (&classic, "add player A\nodds"),
        (&[], "ttt A B\n5"),
        (&["simulate", "--games", "100", "--seed", "1"], ""),
    ] {
        let (usual, ascii) = (run(arguments, script), run(&[&["--ascii"], arguments].concat(), script));
        assert_eq!(ascii.status, Some(0), "{ascii:?}");
        assert!(!usual.stdout.is_ascii(), "nothing here needs --ascii: {usual:?}");
        assert!(ascii.stdout.is_ascii(), "{}", ascii.stdout);
        assert_eq!(ascii.stdout.lines().count(), usual.stdout.lines().count(), "{}", ascii.stdout);
    }
}

#[test]
fn a_name_that_asks_for_a_colour_has_it_in_the_repl_too() {
    let token_of = |names: &str| {
        let shown = run(&["--color=always"], format!("{names}\nboard")).stdout;
        let before = shown.rsplit_once("[B]").unwrap().0;
        before.rsplit_once("48;5;").unwrap().1.split('m').next().unwrap().to_owned()
    };
    let blue = token_of("add player Bob");
    assert_ne!(token_of("add player Ann\nadd player Bob"), blue);
    assert_eq!(token_of("add player Ann\nadd player Blue Jays"), blue);
}
