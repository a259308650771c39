//! Which language the real binary speaks.

mod common;

use std::process::Command;

use common::{PROGRAM, Run, Sandbox, assert_contains, finish, run};

const MOVES: &str = "add player Ana\nmove Ana 1 2\nmove Bo 1 2\nmvoe\n";
const GUIDED: &str = "Ana\n\n1 2\nhelp\nq\n";
const GERMAN_BOARD: &str = "language = 'de'\nsize = 20\n";

/// The program, with no other locale than this, and the file `de.toml` beside it.
fn program(sandbox: &Sandbox, locale: &[(&str, &str)], arguments: &[&str]) -> Command {
    sandbox.write("de.toml", GERMAN_BOARD);
    let mut command = sandbox.command(PROGRAM);
    for setting in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(setting);
    }
    command.envs(locale.iter().copied()).args(arguments);
    command
}

fn run_in_locale(locale: &[(&str, &str)], arguments: &[&str], input: &str) -> Run {
    finish(&mut program(&Sandbox::new(), locale, arguments), input.as_bytes())
}

#[test]
fn the_flag_words_replies_refusals_and_unreadable_lines() {
    let spanish = run(&["--lang", "es-MX"], MOVES);
    assert_contains(&spanish.stdout, "Ana saca 1 y 2");
    assert!(!spanish.stdout.contains("not an existing player"), "{spanish:?}");
    assert!(!spanish.stderr.contains("can you repeat"), "{spanish:?}");
    assert_eq!(spanish.status, Some(1));
    assert_eq!(run(&["--lang", "en"], MOVES), run(&[], MOVES));
}

#[test]
fn json_changes_only_its_texts() {
    let english = run(&["--json"], MOVES).json();
    let mut german = run(&["--json", "--lang", "de_AT.UTF-8"], MOVES).json();
    assert_contains(german[1]["text"].as_str().unwrap(), "Ana würfelt 1 und 2");
    german[1]["text"] = english[1]["text"].clone();
    assert_eq!(german[1], english[1]);
}

#[test]
fn a_transcript_is_checked_in_the_language_of_the_flag() {
    let sandbox = Sandbox::new();
    sandbox
        .write("fr.txt", sandbox.run(&["--echo", "--lang", "fr"], "add player Ana\nmove Ana 1 2\n").stdout);
    assert_eq!(sandbox.run(&["--lang", "fr", "--check", "fr.txt"], "").status, Some(0));
    assert_eq!(sandbox.run(&["--check", "fr.txt"], "").status, Some(1));
}

#[test]
fn a_piped_guided_game_takes_the_flag_on_either_side_of_the_subcommand() {
    let before = run(&["--lang", "it", "play"], GUIDED);
    assert_contains(&before.stdout, "Ana, premi Invio per tirare: 1 2");
    assert_eq!(before, run(&["play", "--lang", "it"], GUIDED));
    assert_contains(&run(&["ttt", "--lang", "nl"], "Ana\nBo\nstop\n").stdout, "Ana (X), jouw vakje: stop");
}

#[test]
fn without_the_flag_a_pipe_is_english_whatever_the_locale_and_the_board() {
    let spanish = [("LC_ALL", "es_ES.UTF-8"), ("LANGUAGE", "es")];
    let runs: [(&[&str], &str); 4] = [
        (&["de.toml"], MOVES),
        (&["de.toml", "--json"], MOVES),
        (&["play", "de.toml"], GUIDED),
        (&["ttt"], GUIDED),
    ];
    for (arguments, input) in runs {
        let english = run_in_locale(&[], &[arguments, &["--lang", "en"]].concat(), input);
        assert_contains(&english.stdout, "Ana");
        assert_eq!(run_in_locale(&spanish, arguments, input), english);
    }
}

#[test]
fn print_takes_the_flag_then_the_board_then_the_system() {
    let language = |locale: &[(&str, &str)], arguments: &[&str]| {
        let page = run_in_locale(locale, &[&["print"], arguments].concat(), "").stdout;
        page.split("<html lang=\"").nth(1).expect("a page says its language")[..2].to_owned()
    };
    let french = [("LANG", "fr_CA.UTF-8")];
    assert_eq!(language(&french, &["de.toml", "--lang", "nl"]), "nl");
    assert_eq!(language(&french, &["de.toml"]), "de");
    assert_eq!(language(&french, &["snakes"]), "fr");
    assert_eq!(language(&[("LANG", "ja_JP.UTF-8")], &["snakes"]), "en");
    assert_eq!(language(&[("LC_ALL", "C"), ("LANGUAGE", "fr"), french[0]], &["snakes"]), "en");
}

#[test]
fn an_unknown_language_is_refused_with_the_list() {
    let refused = run(&["play", "--lang", "pt"], "");
    assert_eq!(refused.status, Some(2));
    assert_contains(
        &refused.stderr,
        "there is no language `pt`; the languages are de (Deutsch), en (English)",
    );
}

#[test]
fn a_piped_quiz_shows_each_question_once_and_its_answer_only_when_asked() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "quiz.toml",
        "size = 6\ndice = 1\nquestion_squares = [2]\n[[question]]\nask = '7 x 8?'\nanswer = 56",
    );
    let game = sandbox.run(&["play", "quiz.toml", "--lang", "de"], "Ana\n\n2\nHilfe\n\nn\n6\nn\n").stdout;
    let (asking, judging) =
        game.split_once("Die Antwort ist: 56\nRichtige Antwort von Ana? (j/n): n\n").unwrap();
    assert_eq!(asking.matches("Frage an Ana: 7 x 8?").count(), 1, "{asking}");
    assert!(!asking.contains("56"), "{asking}");
    assert_contains(judging, "Ana: 0 von 1 richtig\nFragen zum Wiederholen\n• 7 x 8? → 56\n");
}

/// At a terminal whose system speaks French, waits for each prompt and types the line that goes with it.
#[cfg(unix)]
fn converse(sandbox: &Sandbox, arguments: &[&str], dialogue: &[(&str, &str)]) {
    /// The line editor turns bracketed paste on when it is ready for a line.
    const READY: &str = "\x1b[?2004h";
    let command = program(sandbox, &[("LANG", "fr_FR.UTF-8"), ("NO_COLOR", "1")], arguments);
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    for (prompt, line) in dialogue {
        terminal.exp_string(READY).unwrap();
        terminal.exp_string(prompt).unwrap();
        terminal.send_line(line).unwrap();
    }
    terminal.exp_eof().unwrap();
}

#[cfg(unix)]
#[test]
fn a_guided_game_at_a_terminal_takes_the_flag_then_the_board_then_the_system() {
    let sandbox = Sandbox::new();
    converse(&sandbox, &["play", "de.toml", "--plain", "--lang", "nl"], &[("Naam van speler 1", "stop")]);
    converse(&sandbox, &["ttt", "--plain"], &[("Qui commence", "quitter")]);
    let from_the_menu = [
        ("pour le 1", "de.toml"),
        ("Name Nr. 1", "Ana"),
        ("Nr. 2", ""),
        ("mit Enter", "3"),
        ("mit Enter", "Ende"),
    ];
    converse(&sandbox, &["play", "--plain"], &from_the_menu);
    converse(&sandbox, &["--resume", "--plain"], &[("mit Enter", "Ende")]);
    converse(&sandbox, &["play", "--plain", "--lang", "it"], &[("Invio", "de.toml"), ("Nome n. 1", "esci")]);
}
