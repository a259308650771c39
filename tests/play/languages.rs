//! The screens in the other languages.

use crate::common::{Sandbox, assert_contains};
use crate::emulator::{Emulator, SIX_PLAYERS, numbers_in};

#[test]
fn each_language_has_its_board_whole_with_six_players_and_its_own_end() {
    for (language, board, start, wins) in [
        ("es", "spanish", "Salida", "1 victoria"),
        ("fr", "french", "Départ", "1 victoire"),
        ("it", "italian", "via", "1 vittoria"),
        ("de", "german", "Start", "1 Sieg"),
        ("nl", "dutch", "Start", "1 zege"),
    ] {
        for window in [(80, 24), (40, 24)] {
            let sandbox = Sandbox::new();
            let arguments = format!("--lang {language} play {board} --speed instant");
            let mut emulator = Emulator::start(&sandbox, window, &arguments);
            let screen = emulator.answer(SIX_PLAYERS, "▸[A] Ann");
            emulator.until(|emulator| emulator.prompt().starts_with("Ann"));
            let numbers = numbers_in(&emulator.text());
            assert!((1..=63).all(|square| numbers.contains(&square)), "{screen}");
            if window.0 == 80 {
                assert_contains(&emulator.text(), start);
                emulator.answer("place Ann 61\r2\r", wins);
            }
        }
    }
}

#[test]
fn a_winners_name_keeps_its_accents_in_large_letters() {
    let dots_in_banner = |name: &str| {
        let sandbox = Sandbox::new();
        let mut emulator = Emulator::start(&sandbox, (80, 24), "play kata --speed instant");
        let end = emulator.answer(&format!("{name}\r\rplace {name} 61\r1 1\r"), "Play again?");
        let dots = |row: &str| row.chars().filter(|c| "█▀▄".contains(*c)).count();
        end.lines().map(dots).sum::<usize>()
    };
    let plain = dots_in_banner("Zoe");
    assert!(plain > 0 && dots_in_banner("Zoë") != plain && dots_in_banner("Zoë") != dots_in_banner("太郎"));
}

#[test]
fn a_language_from_the_menu_is_that_of_the_resumed_game() {
    let sandbox = Sandbox::new();
    Emulator::start(&sandbox, (80, 24), "play --speed instant")
        .answer("de\rkata\rAnn\rBob\r\r1 2\r", "Bob, würfle");
    assert_contains(&Emulator::start(&sandbox, (80, 24), "--resume").text(), "Bob, würfle");
    Emulator::start(&sandbox, (80, 24), "play").answer("6\r", "Bob, würfle");
    Emulator::start(&sandbox, (80, 24), "play").answer("it\r6\r", "Bob, premi");
    assert_contains(&Emulator::start(&sandbox, (80, 24), "--resume --lang nl").text(), "Bob, gooi");
}

#[test]
fn a_kept_board_brings_its_language_to_the_menu() {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", "size = 20\nlanguage = 'de'");
    sandbox.run(&["-i", "b.toml"], "add player Ann\nmove Ann 3");
    Emulator::start(&sandbox, (80, 24), "play").answer("6\r", "Ann, würfle");
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_of_the_systems_languages_that_there_is_counts() {
    let sandbox = Sandbox::new();
    Emulator::shell(&sandbox, (80, 24), "LC_ALL= LANG=C.UTF-8 LANGUAGE=ca:es \"$0\" play")
        .answer("", "Elige un juego");
}
