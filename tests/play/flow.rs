//! The start, the prompt and the end.

use crate::common::{Sandbox, assert_contains, run};
use crate::emulator::Emulator;

#[test]
fn without_a_board_it_offers_the_boards_and_the_unfinished_games() {
    let sandbox = Sandbox::new();
    let mut first = Emulator::start(&sandbox, (80, 24), "play --speed instant");
    assert_contains(&first.text(), "▸ 1  The Game of the Goose");
    first.answer("12\r", "a number from 1 to 5");
    first.answer("snaks\r", "did you mean `snakes`?");
    first.answer("\x1b[A\x1b[B\x1b[B\r\r", "Everyone begins on Start");
    assert_contains(&first.answer("Ann\rBob\r\r2\r", "Bob, press Enter"), "Snakes and Ladders");
    drop(first);

    let mut second = Emulator::start(&sandbox, (80, 24), "play --speed instant");
    assert_contains(&second.text(), "Ann is on 2, Bob is on Start");
    second.answer("6\r3\r", "Bob on 3");
    drop(second);
    let games = sandbox.run(&["games"], "").stdout;
    assert_eq!(games.matches("Goose on").count(), 1, "it goes on in its own file");
}

#[test]
fn it_warns_of_a_board_that_often_has_no_winner_for_this_many_players() {
    let sandbox = Sandbox::new();
    let two = Emulator::goose(&sandbox, "classic", "Ann\rBob\r\r");
    ["With 2 players, about 2", "% of games on this board end with no winner"]
        .iter()
        .for_each(|part| assert_contains(&two.text(), part));
    let mut three = Emulator::goose(&sandbox, "classic", "Ann\rBob\rCleo\r\r");
    assert!(!three.text().contains("no winner"), "{}", three.text());
    three.answer("leave Cleo\r", "With 2 players");
}

#[test]
fn commands_work_at_the_prompt_with_completion() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::goose(&sandbox, "kata --speed instant", "Ann\rBob\r\r");
    emulator.answer("r\t", "remove player, rename, roll");
    emulator.answer("\x15mo\ta\t1, 2\r", "Ann on 3");
    emulator.answer("\x1b[A\r", "not your turn");
    assert!(!emulator.answer("undo\r", "Undone").contains("Ann throws"));
    emulator.answer("\x1b[200~redo\n2 2\nscore\n\x1b[201~", "Score - Ann: 0, Bob: 0");
    emulator.answer("odds\r", "Chances to win");
    emulator.answer("rules\r", "Everyone begins on Start");
    assert_contains(&emulator.answer("\r", "Ann, press Enter"), "Ann on 3");
    let help = emulator.answer("help\r", "leave the program");
    assert_contains(&help, "* add player");
    emulator.answer(&format!("{}log 30\r", "place Ann 3\r".repeat(28)), "Enter to read on");
    emulator.answer("\r", "Enter to go on");
    emulator.answer("\r", "Ann, press Enter");
}

#[test]
fn alt_and_a_letter_types_nothing_and_a_long_burst_needs_no_further_key() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::goose(&sandbox, "kata --speed instant", "Ann\rBob\r\r");
    emulator.answer("\x1bx1\x1bQ 2\r", "Ann on 3");
    emulator.answer(&format!("{}2 2\r", " ".repeat(3000)), "Bob on 4");
    assert!(emulator.pictures.len() < 1000, "it is not drawn key by key");
}

#[test]
fn the_end_ranks_everyone_names_the_turning_point_and_the_next_player_begins() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "b.toml",
        "size = 20\ndice = 1\novershoot = \"win\"\ncollision = \"share\"\nladders = [[4, 19]]",
    );
    let mut emulator = Emulator::goose(&sandbox, "b.toml --speed instant", "Ann\rBob\rCleo\r\r");
    let end = emulator.answer("6\r1\r2\r6\r3\r1\r1\r1\r", "Play again?");
    let end = end.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in [
        "Bob wins!",
        "1st [B] Bob on 20 1 win",
        "2nd [A] Ann on 13 0 wins",
        "3rd [C] Cleo on 3 0 wins",
        "changed the game most: 3 for Bob, from 1 to 19.",
        "███",
    ] {
        assert_contains(&end, part);
    }
    emulator.answer("board\r", "▸20");
    assert_contains(&emulator.answer("y\r", "Bob, press Enter to throw:"), "★1");
}

#[test]
fn nobody_cheers_when_the_computer_wins() {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", "size = 9\ndice = 1\novershoot = \"win\"");
    let has_cheers = |picture: &String| picture.contains(['█', '▪', '◆', '▴']) || picture.contains("! 🏆");
    let mut race = Emulator::goose(&sandbox, "b.toml", "Ann\rcomputer\r\r");
    let end = race.answer("place Computer 8\r1\r", "Play again?");
    assert_contains(&end, "Better luck next time!");
    assert!(!has_cheers(&end), "{end}");

    let mut won = Emulator::goose(&sandbox, "b.toml --speed instant", "Ann\rcomputer\r\r");
    assert!(has_cheers(&won.answer("place Ann 8\r1\r", "Play again?")));

    let mut grid = Emulator::start(&sandbox, (80, 24), "ttt --computer perfect --speed instant");
    let end = grid.answer("Ann\r1\r2\r4\r", "Play again?");
    assert!(end.contains("Better luck next time!") && !end.contains(['▪', '◆', '▴']), "{end}");
}

#[test]
fn tic_tac_toe_asks_for_the_level_shows_it_and_keeps_the_score() {
    let sandbox = Sandbox::new();
    let mut flagged = Emulator::start(&sandbox, (80, 24), "ttt --computer --speed instant");
    assert_contains(&flagged.text(), "How well should the computer play?");
    flagged.answer("2\rAnn\r", "Computer (medium)");
    flagged.answer("level perfect\r", "Computer (perfect)");

    let mut named = Emulator::start(&sandbox, (80, 24), "ttt --speed instant");
    named.answer("Ann\rcomputer\r", "How well should the computer play?");
    named.answer("easy\r", "Computer (easy)");

    let mut two = Emulator::start(&sandbox, (80, 24), "ttt --speed instant");
    let end = two.answer("Ann\rBob\r1\r4\r2\r5\r3\r", "Play again?");
    assert!(end.contains("Ann wins!") && end.contains("Ann 1 win") && end.contains("▸[X]"), "{end}");
    two.answer("y\r", "Bob (X), your square:");
}

#[test]
fn plain_and_a_dumb_terminal_scroll_through_the_same_questions() {
    for script in ["\"$0\" play --plain", "TERM=dumb \"$0\" play"] {
        let sandbox = Sandbox::new();
        let mut emulator = Emulator::shell(&sandbox, (80, 24), script);
        emulator.answer("", "Type a number, or Enter for 1:");
        for (keys, expected) in [
            ("kata\r", "Name of player 1:"),
            ("Ann\r", "Name of player 2:"),
            ("Bob\r", "Name of player 3:"),
            ("\r", "Ann, press Enter to throw:"),
            ("place Ann 60\r", "is placed"),
            ("1 2\r", "Play again?"),
        ] {
            emulator.answer(keys, expected);
        }
        ["1st Ann on 63, 2nd Bob on Start", "Score - Ann: 1"]
            .iter()
            .for_each(|part| assert_contains(&emulator.text(), part));
        emulator.answer("y\r", "Bob, press Enter to throw:");
        assert!(!String::from_utf8_lossy(&emulator.written).contains("\x1b[?1049h"));
    }
}

#[test]
fn a_pipe_gets_no_menu_no_ranking_and_the_same_first_player() {
    let output = run(&["play"], "Ann\nBob\n\nplace Ann 60\n1 2\ny\n").stdout;
    assert!(output.starts_with("Goose on kata\n") && !output.contains("1st"), "{output}");
    assert!(output.ends_with("Ann, press Enter to throw: \n"), "{output}");
}

#[test]
fn a_kept_game_that_does_not_open_is_named_on_the_screen() {
    let sandbox = Sandbox::new();
    Emulator::goose(&sandbox, "kata --speed instant", "Ann\rBob\r\r").answer("1 2\r", "Bob, press Enter");
    sandbox.write("state/games/1-1.save", "format = ");
    for arguments in ["play", "play --resume", "--resume"] {
        let emulator = Emulator::start(&sandbox, (80, 24), arguments);
        assert!(emulator.screen().alternate_screen());
        assert_contains(&emulator.text(), "a kept game does not open");
    }
}

#[test]
fn typing_ahead_does_not_hide_that_the_game_is_not_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file, so no folder can be made here");
    let mut emulator = Emulator::goose(&sandbox, "kata", "Ann\rBob\r\r");
    assert_contains(&emulator.answer("1 2\r2 2\rxyz", "to throw: xyz"), "cannot keep this game");
}
