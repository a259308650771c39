//! The menus, and the language that they lead to.

use super::*;
use crate::goose::BUILT_IN;
use crate::guided::menu::Entry;

fn lines_of(game: &Game) -> Vec<String> {
    let Some(Prompt::Menu(menu)) = game.guide.prompt() else { panic!("no menu: {}", game.prompt()) };
    let mut text = String::new();
    menu.write(&mut text, game.gameplay.language());
    text.lines().map(String::from).collect()
}

#[test]
fn each_language_leads_with_its_board_offers_every_game_once_and_fits_the_screen() {
    for &language in Language::ALL {
        let menu = Menu::of_games(&[], language);
        assert_eq!(menu.numbered(menu.default), Some(&Entry::Board(language.own_board())));
        assert!(menu.entries[..5].contains(&Entry::TicTacToe));
        assert_eq!(menu.entries[BUILT_IN.len()..], [Entry::Board("kata"), Entry::Languages]);
        assert!(BUILT_IN.iter().all(|board| menu.entries.contains(&Entry::Board(board.name))));
        for (_, line) in menu.lines(language) {
            assert!(line.width() <= 78, "{line:?}");
        }
    }
}

#[test]
fn a_language_is_chosen_by_its_number_its_name_or_its_code() {
    let mut game = Game::open(MENU);
    let lines = lines_of(&game);
    assert!(lines[1].starts_with(" 1  The Royal Game of Goose  "));
    assert!(lines[11].ends_with("  Deutsch, Español, Français, Italiano, Nederlands"));
    assert_eq!(lines_of(game.type_in(&["11"]))[..3], ["Choose a language", " 1  Deutsch", " 2  English"]);
    assert_eq!(game.prompt(), "Type a number, or Enter for 2: ");
    assert!(lines_of(game.type_in(&["3"]))[1].starts_with(" 1  El Juego de la Oca"));
    assert_eq!(lines_of(game.type_in(&["francais"]))[0], "Choisis un jeu");
    assert_eq!(lines_of(game.type_in(&["NL"]))[0], "Kies een spel");
    assert!(matches!(game.type_in(&["it.toml"]).shown[..], [Shown::Advice(Advice::Refused { .. })]));
    assert_eq!(game.type_in(&[""]).gameplay.state().board().name(), Some("classic"));
}

#[test]
fn tictactoe_is_for_two_or_against_the_computer() {
    let mut game = Game::open(MENU);
    assert_eq!(lines_of(game.type_in(&["ttt"]))[0], "Who is playing?");
    assert_eq!(lines_of(game.type_in(&["undo"]))[0], "Choose a game");
    assert_eq!(game.type_in(&["5", "", "Ann", "Bob"]).prompt(), "Ann (X), your field: ");

    let mut game = Game::at(speaking(Language::Spanish, "kata"), MENU);
    assert_eq!(game.type_in(&["5", "facil", "Ana"]).names(), ["Ana", "Ordenador"]);
    assert_eq!(game.gameplay.state().player(1).level(), Some(Level::Easy));
}

#[test]
fn an_unfinished_game_is_offered_by_its_title() {
    let mut game = Game::of("spanish", &[person("Ann")]);
    let menu = Menu::of_games(&[game.type_in(&["2"]).gameplay.state().clone()], Language::English);
    let mut text = String::new();
    menu.write(&mut text, Language::English);
    assert!(text.ends_with("an unfinished game\n12  El Juego de la Oca       Ann is on 2"), "{text}");
}
