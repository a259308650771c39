//! The menus, and the language that they lead to.

use super::*;
use crate::goose::BUILT_IN;
use crate::guided::menu::{Door, Entry};

fn lines_of(game: &Game) -> Vec<String> {
    let Some(Prompt::Menu(menu)) = game.guide.prompt() else { panic!("no menu: {}", game.prompt()) };
    let mut text = String::new();
    menu.write(&mut text, game.gameplay.language());
    text.lines().map(String::from).collect()
}

#[test]
fn every_game_lies_behind_one_door_the_languages_own_rules_come_first_and_all_fits_the_screen() {
    for &language in Language::ALL {
        let menus = [Door::Goose, Door::Snakes, Door::Grid].map(|door| Menu::behind(door, language));
        let entries: Vec<&Entry> = menus.iter().flat_map(|menu| &menu.entries).collect();
        assert_eq!(entries.len(), BUILT_IN.len() + GameKind::on_a_grid().count());
        assert!(BUILT_IN.iter().all(|board| entries.contains(&&Entry::Board(board.name))));
        for (_, line) in menus.iter().chain([&Menu::of_doors(&[])]).flat_map(|menu| menu.lines(language)) {
            assert!(line.width() <= 78, "{}", language.text(&line));
        }
    }
    for (language, board) in
        [(Language::Dutch, "dutch"), (Language::English, "english"), (Language::Spanish, "spanish")]
    {
        let mut game = Game::at(speaking(language, "kata"), MENU);
        assert_eq!(game.type_in(&["", ""]).gameplay.state().board().name(), Some(board));
    }
}

#[test]
fn a_language_is_chosen_by_its_number_its_name_or_its_code() {
    let mut game = Game::open(MENU);
    let lines = lines_of(&game);
    assert!(lines[1].starts_with(" 1  The Game of the Goose  "));
    assert!(lines[5].ends_with("  Deutsch, Español, Français, Italiano, Nederlands"));
    assert_eq!(lines_of(game.type_in(&["5"]))[..3], ["Choose a language", " 1  Deutsch", " 2  English"]);
    assert_eq!(game.prompt(), "Type a number, or Enter for 2: ");
    assert!(lines_of(game.type_in(&["3"]))[1].starts_with(" 1  El juego de la oca"));
    assert_eq!(lines_of(game.type_in(&["francais"]))[0], "Choisis un jeu");
    assert_eq!(lines_of(game.type_in(&["NL"]))[0], "Kies een spel");
    assert!(game.type_in(&["it.toml"]).advice().contains("it.toml"));
}

#[test]
fn a_game_on_a_grid_is_for_two_or_against_the_computer() {
    let mut game = Game::open(MENU);
    assert_eq!(lines_of(game.type_in(&["ttt"]))[0], "Who is playing?");
    assert_eq!(lines_of(game.type_in(&["undo"]))[0], "Choose a game");
    assert_eq!(game.type_in(&["3", "", "1", "Ann", "Bob"]).prompt(), "Ann (X), your square: ");

    let mut game = Game::at(speaking(Language::Spanish, "kata"), MENU);
    assert_eq!(game.type_in(&["3", "", "facil", "Ana"]).names(), ["Ana", "Ordenador"]);
    assert_eq!(game.gameplay.state().player(1).level(), Some(Level::Easy));
}

#[test]
fn medium_is_offered_first_in_four_and_vanishing_and_hard_can_be_chosen() {
    for (lines, level) in [
        (["four", ""], Level::Medium),
        (["vanishing", ""], Level::Medium),
        (["reverse", "hard"], Level::Hard),
    ] {
        let mut game = Game::open(MENU);
        let state = game.type_in(&lines).type_in(&["Ann"]).gameplay.state();
        assert_eq!((state.kind().name(), state.player(1).level()), (lines[0], Some(level)));
    }
}

#[test]
fn an_unfinished_game_is_offered_by_its_title() {
    let unfinished = vec![Game::of("spanish", &[person("Ann")]).type_in(&["2"]).gameplay.state().clone()];
    let mut game = Game::open(Opening::Menu { language_is_chosen: false, unfinished });
    assert_eq!(lines_of(&game).last().unwrap(), " 6  El Juego de la Oca     Ann is on 2");
    assert!(matches!(game.type_in(&["6"]).shown[..], [Shown::Resume(0)]));
}
