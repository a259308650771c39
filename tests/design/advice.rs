//! What is said of an aim that is missed, and in which language.

use super::*;

#[test]
fn what_cannot_be_reached_gives_the_nearest_board_and_advice() {
    let made =
        run(&["design", "--together", "--questions=-", "--squares=12", "--minutes=600", "--seed=1"], "Why?");
    assert_eq!((made.status, Board::from_toml(made.stdout).unwrap().size()), (Some(1), 12));
    for part in ["This is the nearest", "less than the 600 wanted", "- Raise `--squares`."] {
        assert_contains(&made.stderr, part);
    }
}

#[test]
fn no_advice_asks_for_a_value_past_its_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("two.toml", "size = 2\ndice = 1\ncollision = 'share'\novershoot = 'win'");
    for (flags, miss, past_limits) in [
        (
            "--squares=12 --minutes=1 --seconds-per-throw=600",
            "more than the 1 wanted",
            &["Lower `--squares`"][..],
        ),
        ("two.toml --minutes=1 --seconds-per-throw=600", "more than the 1 wanted", &["smaller `size`"]),
        (
            "two.toml --minutes=600 --seconds-per-throw=1",
            "chances are uneven",
            &["Raise `--minutes`", "Lower `--players`", "Lower `--seconds", "Ask for", "Allow"],
        ),
    ] {
        let flags: Vec<&str> =
            ["design", "--players=2", "--seed=1"].into_iter().chain(flags.split(' ')).collect();
        let told = sandbox.run(&flags, "").stderr;
        assert_contains(&told, miss);
        assert!(!past_limits.iter().any(|advice| told.contains(advice)), "{told}");
    }
}

#[test]
fn the_pace_that_is_advised_reaches_the_aims_in_a_language_with_a_decimal_comma() {
    let sandbox = Sandbox::new();
    sandbox.write("short.toml", "size = 14\ndice = 1\nsides = 2\ncollision = 'share'\novershoot = 'win'");
    let flags = ["design", "short.toml", "--players=2", "--minutes=1", "--lang=de"];
    let missed = sandbox.run(&[&flags[..], &["--seconds-per-throw=30"]].concat(), "");
    assert_eq!(missed.status, Some(1));
    let (_, advice) = missed.stderr.split_once("Rechne mit `").expect(&missed.stderr);
    let pace: Vec<&str> = advice.split('`').next().unwrap().split(' ').collect();
    assert_eq!(pace[0], "--seconds-per-throw");
    assert_eq!(sandbox.run(&[&flags[..], &pace].concat(), "").status, Some(0));
}

#[test]
fn the_summary_is_in_the_language_of_the_flag_or_of_the_board() {
    let sandbox = Sandbox::new();
    let made = sandbox.run(&["design", "--minutes=5", "--lang=es", "--right-percent=50", "-o", "a.toml"], "");
    for part in ["La gran carrera tiene", "no tiene preguntas", "Guardado en a.toml."] {
        assert_contains(&made.stderr, part);
    }
    let mended = sandbox.run(&["design", "a.toml", "--lang=fr", "-o", "a.toml"], "");
    assert_contains(&mended.stderr, "l’ancien contenu est dans a.old.toml.");
    assert_contains(&sandbox.run(&["design", "a.toml"], "").stderr, "besoin d’aucun changement");
}
