//! The menus, and the language that they lead to.

use super::*;
use crate::gameplay::{Refusal, Reply, State};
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
        let menu = Menu::of_games([].into_iter(), language);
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
    let mut game = Game::open(Board::default(), MENU, Audience::Person);
    let lines = lines_of(&game);
    assert!(lines[1].starts_with(" 1  The Royal Game of Goose  "));
    assert!(lines[11].ends_with("  Deutsch, Español, Français, Italiano, Nederlands"));
    assert_eq!(lines_of(game.type_in(&["11"]))[..3], ["Choose a language", " 1  Deutsch", " 2  English"]);
    assert_eq!(game.prompt(), "Type a number, or Enter for 2: ");
    assert!(lines_of(game.type_in(&["3"]))[1].starts_with(" 1  El Juego de la Oca"));
    assert_eq!(lines_of(game.type_in(&["francais"]))[0], "Choisis un jeu");
    assert_eq!(lines_of(game.type_in(&["NL"]))[0], "Kies een spel");
    assert!(matches!(game.type_in(&["it.toml"]).shown[..], [Shown::Refusal { .. }]));
    assert_eq!(game.type_in(&[""]).gameplay.state().board().name(), Some("classic"));
}

#[test]
fn tictactoe_is_for_two_or_against_the_computer() {
    let mut game = Game::open(Board::default(), MENU, Audience::Person);
    assert_eq!(lines_of(game.type_in(&["ttt"]))[0], "Who is playing?");
    assert_eq!(lines_of(game.type_in(&["undo"]))[0], "Choose a game");
    assert_eq!(game.type_in(&["5", "", "Ann", "Bob"]).prompt(), "Ann (X), your field: ");

    let mut game = Game::at(speaking(Language::Spanish, "kata"), MENU, Audience::Person);
    assert_eq!(game.type_in(&["5", "facil", "Ana"]).names(), ["Ana", "Ordenador"]);
    assert_eq!(game.gameplay.state().player(1).level(), Some(Level::Easy));
}

/// A table with one game to go on with.
struct KeepingTable {
    gameplay: Gameplay,
    kept: State,
}

impl Table for KeepingTable {
    fn gameplay(&self) -> &Gameplay {
        &self.gameplay
    }

    fn gameplay_mut(&mut self) -> &mut Gameplay {
        &mut self.gameplay
    }

    fn carry_out(&mut self, command: &Command<'_>) -> Result<Reply<'_>, Refusal> {
        self.gameplay.carry_out(command)
    }

    fn unfinished(&self) -> Vec<State> {
        vec![self.kept.clone()]
    }

    fn resume(&mut self, _: usize) {
        self.gameplay.resume(self.kept.clone());
    }
}

#[test]
fn a_board_from_the_menu_brings_its_language_unless_the_user_has_chosen_one() {
    let language_after = |opening: Opening, lines: &[&str]| {
        let kept = Game::of(&format!("language = 'de'\n{SHORT}"), &[person("Ann")]).gameplay.state().clone();
        let mut table = KeepingTable { gameplay: Gameplay::new(), kept };
        let (mut guide, _) = Guide::begin(&mut table, opening, Audience::Person);
        for &line in lines {
            guide.answer(&mut table, Answer::Line(line.into()));
        }
        assert!(matches!(guide.prompt(), Some(Prompt::Move { .. })));
        table.gameplay.language()
    };
    assert_eq!(language_after(MENU, &["12"]), Language::German);
    assert_eq!(language_after(MENU, &["it", "12"]), Language::Italian);
    assert_eq!(language_after(Opening::Menu { language_is_chosen: true }, &["12"]), Language::English);
}

#[test]
fn an_unfinished_game_is_offered_by_its_title() {
    let mut game = Game::of("spanish", &[person("Ann")]);
    let menu = Menu::of_games([game.type_in(&["2"]).gameplay.state()].into_iter(), Language::English);
    let mut text = String::new();
    menu.write(&mut text, Language::English);
    assert!(text.ends_with("an unfinished game\n12  El Juego de la Oca       Ann is on 2"), "{text}");
}
