use crate::gameplay::{Gameplay, TableRules};
use crate::goose::Board;
use crate::text::Language;
use crate::words::messages::natural;

const QUIZ: &str = "size = 12\ndice = 1\nenter_on = [1, 2, 3]\nquestion_squares = [1]\n\
    cell = [{ at = 2, move = 2, again = true }, { at = 5, move = -1 }]\nquestion = [{ ask = '2 + 2?', answer = 4 }]";

/// The reply to the last of `lines`, which `;` parts.
fn told(board: &str, lines: &str, language: Language) -> String {
    let board = Board::built_in(board).unwrap_or_else(|| Board::from_toml(board).unwrap());
    let mut gameplay = Gameplay::with_board(board).seeded(1);
    gameplay.set_language(language);
    gameplay.set_table_rules(TableRules { tells_naturally: true, ..TableRules::default() });
    let lines = ["add player Ana", "add player Bo"].into_iter().chain(lines.split(';'));
    lines.map(|line| gameplay.run(line).unwrap().unwrap().to_string()).last().unwrap()
}

const MOVES: &[(&str, &str, &str)] = &[
    ("kata", "move Ana 4 2", "Ana throws 4 + 2, moves to 6 (the Bridge) and jumps ahead to 12"),
    ("kata", "move Ana 5", "Ana throws 5, moves to 5 (the Goose) and flies on to 10"),
    ("kata", "place Ana 60; move Ana 5", "Ana throws 5 and moves to 63. Too far! Back to 61"),
    ("kata", "place Ana 60; move Ana 3", "Ana throws 3 and moves to 63. Ana wins!"),
    ("kata", "place Ana 7; place Bo 15; move Ana 8", "Ana throws 8 and moves to 15. Bo is bumped back to 7"),
    ("kata", "leave Bo; add computer; move Ana 1", "Ana throws 1 and moves to 1\nThe computer throws"),
    ("snakes", "move Ana 4", "Ana throws 4, moves to 4 (a ladder) and climbs up to 14. Your turn, Bo"),
    ("snakes", "place Ana 15; move Ana 1", "Ana throws 1, moves to 16 (a snake) and slides down to 6"),
    ("ladders", "place Ana 99; move Ana 5", "Ana throws 5. Too far! It takes an exact throw to reach 100"),
    ("classic", "move Ana 6 3", "Ana throws 6 + 3. Lucky start! Straight to 26"),
    ("classic", "place Ana 56; move Ana 2", "Ana throws 2, moves to 58 (Death) and goes back to Start"),
    ("classic", "place Ana 17; move Ana 2; move Bo 1 1", "Bo throws 1 + 1 and moves to 2. Ana misses a turn"),
    (
        "classic",
        "place Bo 31; place Ana 29; move Ana 2",
        "Ana throws 2, moves to 31 (the Well), frees Bo and is stuck there",
    ),
    (
        "dutch",
        "place Bo 52; place Ana 29; move Ana 2",
        "Ana throws 2, moves to 31 (the Well) and is stuck there. Everyone is stuck",
    ),
    (
        "french",
        "place Bo 31; place Ana 29; move Ana 2",
        "Ana throws 2, moves to 31 (le Puits) and is stuck there. Bo is free, and goes to 29",
    ),
    (
        "german",
        "place Bo 3; move Ana 3",
        "Ana throws 3 and moves to 3. That square is taken, so it is back to Start",
    ),
    ("english", "new", "A new game: The Royal Game of Goose; players: Ana, Bo"),
    (QUIZ, "move Ana 6", "6 for Ana. It takes 1, 2 or 3 to set out. Next up: Bo"),
    (
        QUIZ,
        "move Ana 2",
        "2 for Ana: the pawn moves to 2, goes forward 2 squares to 4 and gets another throw",
    ),
    (QUIZ, "move Ana 1; right", "Right, Ana! The pawn stays"),
    (QUIZ, "move Ana 1; wrong", "Not this time, Ana: back to Start. The answer is: 4"),
    (
        QUIZ,
        "place Bo 3; move Ana 3",
        "3 for Ana: the pawn moves to 3. The pawn of Bo is bumped back to Start",
    ),
    (QUIZ, "place Ana 11; move Ana 1", "1 for Ana: the pawn moves to 12. Victory for Ana!"),
];

#[test]
fn a_move_is_one_sentence() {
    for (board, lines, start) in MOVES {
        let told = told(board, lines, Language::English);
        assert!(told.starts_with(start), "{told}");
    }
}

#[test]
fn every_language_tells_every_move() {
    for &language in Language::ALL {
        for (board, lines, _) in MOVES {
            told(board, lines, language);
        }
        assert_eq!(natural::INDEX.unreached(language), [""; 0]);
    }
    let told = told("classic", "place Ana 56; move Ana 2", Language::Spanish);
    assert!(
        told.starts_with("Ana saca 2, avanza hasta la casilla 58 (la Calavera) y vuelve a la Salida"),
        "{told}"
    );
}
