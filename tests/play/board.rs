//! What is on the screen, at any size.

use crate::common::{Sandbox, assert_contains};
use crate::emulator::{Emulator, SIX_PLAYERS, numbers_in};

const BOARDS: [(&str, u16); 9] = [
    ("kata", 63),
    ("classic", 63),
    ("snakes", 100),
    ("ladders", 100),
    ("spanish", 63),
    ("french", 63),
    ("english", 63),
    ("italian", 63),
    ("german", 63),
];

#[test]
fn every_square_of_every_board_and_six_players_fit_after_rules_of_one_screen() {
    for ((board, size), window) in BOARDS.into_iter().flat_map(|board| [(board, (80, 24)), (board, (40, 24))])
    {
        let sandbox = Sandbox::new();
        let mut emulator = Emulator::start(&sandbox, window, &format!("play {board}"));
        assert_contains(&emulator.text(), "Everyone begins on Start");
        assert!(window.0 < 80 || emulator.prompt() == "Press Enter to go on:", "{}", emulator.text());
        let screen = emulator.answer(SIX_PLAYERS, "Ann, press Enter to throw:");
        let numbers = numbers_in(&screen);
        assert!((1..=size).all(|square| numbers.contains(&square)), "{screen}");
        assert_contains(&screen, "[A] [B] [C] [D] [E] [F]");
        for name in ["Ann", "Bob", "Cleo", "Dev", "Eve", "Fay"] {
            assert_contains(&screen, &format!("[{}] {name}", &name[..1]));
        }
    }
}

#[test]
fn the_track_lies_as_the_board_says() {
    let sandbox = Sandbox::new();
    let rows = Emulator::goose(&sandbox, "snakes", "Ann\r\r");
    let (start, goal, nine, twelve) =
        (rows.find("Start [A]"), rows.find("100🏆"), rows.find("9  🪜"), rows.find("12   11"));
    assert!(
        goal.0 < twelve.0 && twelve.0 < nine.0 && nine.0 < start.0 && nine.1 == twelve.1,
        "{}",
        rows.text()
    );
    let spiral = Emulator::goose(&sandbox, "kata", "Ann\r\r");
    let (start, goal, bottom) = (spiral.find("Start"), spiral.find("63 🏆"), spiral.find("20  "));
    assert!(start.0 < goal.0 && goal.0 < bottom.0, "{}", spiral.text());
}

#[test]
fn the_board_grows_and_shrinks_with_the_window_and_any_size_will_do() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::goose(&sandbox, "classic --speed instant", "Ann\r\r");
    emulator.answer("1 2\r", "Ann on 3");
    for window in [(200, 55), (1, 1), (7, 3), (20, 9), (30, 60), (300, 6), (80, 24)] {
        emulator.pictures.clear();
        emulator.resize(window);
        emulator.until(|emulator| {
            !emulator.pictures.is_empty() && emulator.screen().cursor_position().0 == window.1 - 1
        });
        if window == (200, 55) {
            assert_contains(&emulator.text(), "The Prison");
        }
    }
    emulator.until(|emulator| emulator.text().contains("52 🔒"));
    assert!(!emulator.text().contains("The Prison"), "{}", emulator.text());
}

#[test]
fn a_ladder_has_the_colour_of_a_shortcut_and_a_snake_that_of_a_setback() {
    for (link, name) in [("ladders = [[2, 29]]", "a ladder"), ("snakes = [[29, 2]]", "a snake")] {
        let sandbox = Sandbox::new();
        sandbox.write("b.toml", format!("size = 30\nlayout = \"rows\"\n{link}"));
        let mut emulator = Emulator::start(&sandbox, (160, 45), "play b.toml");
        let screen = emulator.answer("Ann\r\r", "Ann, press Enter");
        let dots = screen.chars().find(|c| ('⠁'..='⣿').contains(c)).expect("it is drawn").to_string();
        let [drawn, named] = [&dots, name].map(|text| {
            let (row, column) = emulator.find(text);
            emulator.screen().cell(row, column).unwrap().fgcolor()
        });
        assert_eq!(drawn, named, "{screen}");
    }
}

#[test]
fn of_a_long_board_it_shows_the_part_around_the_player_on_turn() {
    let sandbox = Sandbox::new();
    for layout in ["spiral", "rows"] {
        sandbox.write("long.toml", format!("size = 1000\nlayout = \"{layout}\""));
        let mut emulator = Emulator::goose(&sandbox, "long.toml --speed instant", "Ann\rBob\r\r");
        let screen = emulator.answer("place Bob 700\r1 1\r", "Bob, press Enter");
        let numbers = numbers_in(&screen);
        assert!((688..=712).all(|square| numbers.contains(&square)) && !numbers.contains(&20), "{screen}");
        assert_eq!(screen.matches("[B]").count(), 2, "{screen}");
        assert!(numbers_in(&emulator.answer("1 1\r", "Ann, press Enter")).contains(&20));
    }
}

#[test]
fn without_colour_the_dice_the_marks_and_who_must_wait_are_still_seen() {
    let sandbox = Sandbox::new();
    let mut emulator =
        Emulator::goose(&sandbox, "classic --speed instant --color never", "Ann\rBob\rCleo\r\r");
    let screen = emulator.answer("place Ann 16\rplace Bob 24\r1 2\r3 4\r", "Cleo, press Enter");
    ["Ann  on 19    resting", "Bob  on 31    trapped", "▸[C] Cleo", "▸31"]
        .iter()
        .for_each(|part| assert_contains(&screen, part));
    assert_eq!(screen.matches('●').count(), 3 + 4, "{screen}");
    let token = emulator.find("[B]");
    assert!(emulator.screen().cell(token.0, token.1).unwrap().inverse());
    assert!(!String::from_utf8_lossy(&emulator.written).contains("8;5;"));
}

#[test]
fn ascii_draws_nothing_else() {
    let sandbox = Sandbox::new();
    let menu = Emulator::start(&sandbox, (80, 24), "play --ascii").text();
    assert!(menu.chars().all(|c| c.is_ascii() || c.is_alphabetic() || c == '’'), "{menu}");
    let mut emulator = Emulator::start(&sandbox, (80, 24), "play classic --ascii");
    emulator.answer("Ann\r\rplace Ann 3\r", "Ann is placed");
    emulator.answer("1 2\r", "Ann on 12");
    emulator.answer("place Ann 61\r1 1\r", "Play again?");
    emulator.answer("ttt Ann Bob\r5\r1\r", "Bob takes 1");
    assert!(emulator.written.is_ascii());
}

#[test]
fn a_terminal_without_utf_8_or_emoji_gets_ascii_and_a_pipe_does_not() {
    for setting in ["TERM=linux", "TERM=vt100", "LC_ALL=en_US.ISO-8859-1"] {
        let sandbox = Sandbox::new();
        for (arguments, is_ascii) in [("play classic", true), ("-e board", true), ("-e board | cat", false)] {
            let mut emulator = Emulator::shell(&sandbox, (80, 24), &format!("{setting} \"$0\" {arguments}"));
            if arguments.starts_with("play") {
                emulator.answer("", "Press Enter to go on:");
                emulator.press("Ann\r\rq\r");
            }
            emulator.until_end();
            assert_contains(&emulator.text(), "WIN");
            assert_eq!(emulator.written.is_ascii(), is_ascii, "{setting} {arguments}");
        }
    }
}

#[test]
fn wide_and_right_to_left_names_and_an_authors_texts_leave_the_board_in_place() {
    let sandbox = Sandbox::new();
    let long = "Why? ".repeat(55) + "End.";
    let cells = format!("[[cell]]\nat = 3\ntext = \"`7 × 8`, 太郎?\"\n[[cell]]\nat = 6\ntext = \"{long}\"");
    sandbox.write("quiz.toml", format!("size = 63\ncollision = \"share\"\n{cells}"));
    let names = format!("Ann\r太郎\rשרה\r👩‍👩‍👧\r{}\r\r", "W".repeat(64));
    let mut emulator = Emulator::goose(&sandbox, "quiz.toml --speed instant", &names);
    let (goal, square) = (emulator.find("63 🏆"), emulator.find("on Start"));
    assert_contains(&emulator.answer("1 2\r", "太郎, press Enter"), "`7 × 8`, 太郎?");
    let screen = emulator.answer("1 1\r2 2\r", "moves to 4");
    assert_contains(&screen, "שרה\u{200E}");
    assert_eq!(
        (emulator.find("63 🏆"), emulator.find("on 2").1, emulator.find("on 4").1),
        (goal, square.1, square.1)
    );
    let screen = emulator.answer("3 3\r", "End.");
    assert_eq!(screen.matches("Why?").count(), 55, "{screen}");
}

#[test]
fn a_squares_text_outlasts_the_computers_move() {
    let sandbox = Sandbox::new();
    let question =
        "What is the capital of the country that lies between France and Spain, high in the mountains?";
    sandbox.write("quiz.toml", format!("size = 63\ndice = 1\n[[cell]]\nat = 1\ntext = \"{question}\""));
    let mut emulator = Emulator::start(&sandbox, (40, 24), "play quiz.toml --speed instant");
    emulator.answer("Ann\rcomputer\r\r", "Ann, press Enter");
    assert_contains(&emulator.answer("1\r", "mountains?"), "What is the capital");
}

#[test]
fn a_long_text_says_whose_it_is_leaves_the_board_in_sight_and_comes_again_on_resume() {
    let sandbox = Sandbox::new();
    sandbox.write("b.toml", format!("size = 63\n[[cell]]\nat = 3\ntext = \"{}End.\"", "Sing! ".repeat(46)));
    let mut emulator = Emulator::goose(&sandbox, "b.toml --speed instant", "Ann\rBob\r\r");
    let first = emulator.answer("1 2\r", "Bob, press Enter");
    drop(emulator);
    for screen in [first, Emulator::start(&sandbox, (80, 24), "--resume").text()] {
        assert_eq!(screen.matches("Sing!").count(), 46, "{screen}");
        assert_contains(&screen, "For Ann");
        let numbers = numbers_in(&screen);
        assert!((1..=63).all(|square| numbers.contains(&square)), "{screen}");
    }
}

#[test]
fn teams_get_initials_that_tell_them_apart_and_the_colours_that_they_ask_for() {
    let sandbox = Sandbox::new();
    let mut emulator = Emulator::start(&sandbox, (80, 24), "play kata");
    emulator.answer("Red Foxes\rRed Pandas\rGreen Frogs\r\r", "Red Foxes, press Enter");
    let colours = ["[RF]", "[RP]", "[G]"].map(|token| {
        let (row, column) = emulator.find(token);
        emulator.screen().cell(row, column).unwrap().bgcolor()
    });
    let [red, blue, green] = [160, 32, 28].map(vt100::Color::Idx);
    assert_eq!(colours, [red, blue, green]);
}
