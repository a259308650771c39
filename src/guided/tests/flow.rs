//! From the names to the rematch.

use super::*;

#[test]
fn the_menu_leads_to_the_names_and_the_names_to_the_first_throw() {
    let mut game = Game::open(MENU);
    assert!(game.type_in(&["99"]).advice().starts_with("Please type a number from 1 to"));
    assert!(game.type_in(&["snakse"]).advice().contains("`snakes`"));
    assert!(matches!(game.type_in(&["snakes"]).shown[..], [Shown::Introduction]));
    assert_eq!(game.type_in(&[""]).advice(), "The game needs at least one player.");
    assert_eq!(game.type_in(&["Ann", "ann"]).advice(), "The name Ann is taken. Choose another.");
    assert_eq!(game.type_in(&["# a comment", "Bob # the second"]).prompt(), "Name of player 3: ");
    assert!(matches!(game.type_in(&[""]).shown[..], [Shown::Seated(_), Shown::Risk(_)]));
    assert_eq!(game.prompt(), "Ann, press Enter to throw: ");
    assert_eq!(game.names(), ["Ann", "Bob"]);
    assert_eq!(game.gameplay.state().board().name(), Some("snakes"));
}

#[test]
fn a_game_is_set_up_without_a_dialogue_and_played_by_taps() {
    let mut game = Game::of(SHORT, &[person(" Ann "), person("")]);
    assert_eq!(game.names(), ["Ann", "Player 2"]);
    game.answer(Answer::Numbers(Numbers::from(2))).answer(Answer::Numbers(Numbers::from(1)));
    assert_eq!(game.answer(Answer::Command(Command::Undo)).prompt(), "Player 2, press Enter to throw: ");
    assert!(matches!(game.answer(Answer::Numbers(6.into())).shown[..], [Shown::Told(_), Shown::End]));
    assert_eq!(game.answer(Answer::Yes).prompt(), "Player 2, press Enter to throw: ");
    assert!(game.answer(Answer::Leave).guide.prompt().is_none());
    assert!(game.answer(Answer::Yes).shown.is_empty());
}

#[test]
fn an_entrant_who_is_refused_is_asked_for_again() {
    let game = Game::of(SHORT, &[person("Ann"), person("ANN")]);
    assert_eq!(game.advice(), "The name Ann is taken. Choose another.");
    assert_eq!(game.prompt(), "Name of player 2: ");
}

#[test]
fn the_computer_begins_only_once_all_are_seated_and_is_not_cheered() {
    let game = Game::of("kata", &[Entrant { name: String::new(), level: Some(Level::Easy) }]);
    let [Shown::Seated(seated), Shown::Risk(_), Shown::Told(_), Shown::End] = &game.shown[..] else {
        panic!("{:?}", game.shown)
    };
    assert_eq!(seated.player(0).square(), Some(0));
    assert!(game.gameplay.state().winner().is_some() && !crate::scene::Scene::of(&game.gameplay).cheers());
}

#[test]
fn the_end_is_shown_once_and_undo_leads_back_into_the_game() {
    let mut game = Game::of(SHORT, &[person("Ann")]);
    assert!(game.type_in(&["6", ""]).shown.is_empty());
    assert_eq!(game.type_in(&["maybe"]).advice(), "Please answer `y` or `n`.");
    assert!(matches!(game.type_in(&["score"]).shown[..], [Shown::View(View::Score)]));
    assert_eq!(game.type_in(&["undo"]).prompt(), "Ann, press Enter to throw: ");
    assert!(matches!(game.type_in(&["6"]).shown[..], [_, Shown::End]));
    assert!(game.type_in(&["No"]).guide.prompt().is_none());
}

#[test]
fn a_person_is_asked_for_the_computers_level_and_a_script_is_not() {
    let mut game = Game::open(AGAINST_COMPUTER);
    assert_eq!(game.answer(Answer::Choose(1)).prompt(), "First player's name (X): ");
    assert_eq!(game.type_in(&["computer"]).advice(), "That name is taken by your opponent.");
    assert_eq!(game.type_in(&["Ann"]).prompt(), "Ann (X), your square: ");
    assert_eq!(game.gameplay.state().player(1).level(), Some(Level::Medium));

    let mut game = Game::piped("kata", AGAINST_COMPUTER);
    assert_eq!(game.type_in(&["Ann"]).names(), ["Ann", "Computer"]);
    assert_eq!(game.gameplay.state().player(1).level(), Some(Level::Perfect));
}

#[test]
fn the_lesson_leads_back_to_the_losing_move_and_takes_back_the_score() {
    let mut game = Game::open(Opening::Game(GameKind::TicTacToe, Opponent::Anyone));
    game.type_in(&["Ann", "Bob", "1", "4", "2", "5", "3"]).answer(Answer::FindLesson);
    assert_eq!(
        game.type_in(&[""]).advice(),
        "The move that lost the game for Bob was square 4. With square 5 a draw was still in reach."
    );
    assert_eq!(game.type_in(&["n"]).prompt(), "Play again? (y/n): ");
    assert_eq!(game.type_in(&["", "y"]).prompt(), "Bob (O), your square: ");
    let state = game.gameplay.state();
    assert_eq!((state.grid().unwrap().to_string().as_str(), state.player(0).wins()), ("X........", 0));
    assert!(game.type_in(&["endgame", ""]).shown.is_empty(), "the lesson was that of the game before");
}

#[test]
fn the_seat_of_someone_who_has_left_is_offered_again() {
    let mut game = Game::of(SHORT, &[person("Ann")]);
    assert_eq!(game.type_in(&["leave"]).prompt(), "Name of player 1: ");
    assert!(matches!(game.type_in(&["Bob"]).shown[..], [Shown::View(View::Board)]));
    assert_eq!(game.prompt(), "Bob, press Enter to throw: ");
}

#[test]
fn what_the_dice_cannot_show_moves_nobody() {
    let mut game = Game::of("snakes", &[person("Ann")]);
    for slip in ["56", "7", "0", "-3", "move Ann 56", "99999999999"] {
        assert!(game.type_in(&[slip]).advice().starts_with("The die shows 1 to 6."), "{slip}");
    }
    assert_eq!(game.squares(), [0]);

    let mut game = Game::of("kata", &[person("Ann")]);
    for slip in ["56", "1", "13", "5 7", "-1 2", "56 1"] {
        assert!(game.type_in(&[slip]).advice().ends_with("`4 5`, or their total, from 2 to 12."), "{slip}");
    }
    assert_eq!(game.squares(), [0]);
    assert_eq!(game.type_in(&["12", "6 1"]).squares(), [19]);

    let mut script = Game::piped("size = 20\ndice = 1", GOOSE);
    assert_eq!(script.type_in(&["Ann", "", "56"]).squares(), [0]);
}
