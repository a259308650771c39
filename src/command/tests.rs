//! The grammar on its own.

use super::*;
use crate::text::Name;

/// Players seated at a board with two dice.
struct Seated(Vec<Name>);

impl Seating for Seated {
    fn is_seated(&self, typed: &str) -> bool {
        Name::find(typed, self.0.iter()).is_some()
    }

    fn most_words(&self) -> usize {
        self.0.iter().map(Name::words).max().unwrap_or(0)
    }

    fn numbers_in_a_move(&self) -> usize {
        2
    }
}

fn read<'a>(seated: &[&str], line: &'a str) -> Result<Option<Command<'a>>, ParseError> {
    parse(line, &Seated(seated.iter().map(|name| Name::new(name).unwrap()).collect()))
}

#[track_caller]
fn moves(seated: &[&str], line: &str, mover: &str, typed: &[i16]) {
    match read(seated, line) {
        Ok(Some(Command::Move { name, numbers })) => assert_eq!((name, numbers.kept()), (mover, typed)),
        other => panic!("{line:?} gave {other:?}"),
    }
}

#[track_caller]
fn adds(line: &str, expected: &str) {
    assert!(
        matches!(read(&[], line), Ok(Some(Command::AddPlayer { name, .. })) if name == expected),
        "{line}"
    );
}

#[track_caller]
fn sticks(line: &str, column: usize, part: &str) {
    let error = read(&["Pippo"], line).unwrap_err();
    assert_eq!(error.column(), column, "{error}");
    assert!(error.to_string().contains(part), "{error}");
}

#[test]
fn dice_are_parted_by_commas_or_blanks() {
    for line in ["move Pippo 4, 5", "MOVE Pippo 4,5", " move\tPippo\u{A0}4 5 ", "move @Pippo 4 , +5 # why"] {
        moves(&["Pippo"], line, "Pippo", &[4, 5]);
    }
    moves(&["Pippo"], "move Pippo −3, 99999999999999999999", "Pippo", &[-3, i16::MAX]);
}

#[test]
fn the_longest_seated_name_with_a_valid_rest_wins() {
    let both = ["Player", "Player 1"];
    moves(&both, "move Player 1", "Player 1", &[]);
    moves(&both, "move Player 1 2", "Player 1", &[2]);
    moves(&both, "move Player 1, 2", "Player", &[1, 2]);
    moves(&both, "move Player 1 2, 3", "Player 1", &[2, 3]);
    moves(&both, "move \"Player\" 1", "Player", &[1]);
    moves(&["7"], "move 7 7", "7", &[7]);
    moves(&["Lee, Ann"], "move Lee, Ann 3", "Lee, Ann", &[3]);
}

#[test]
fn a_stranger_is_named_in_full() {
    moves(&[], "move Topolino", "Topolino", &[]);
    moves(&["Pippo"], "move Pippo Baudo 4, 5", "Pippo Baudo", &[4, 5]);
    moves(&[], "move Player 2 3, 4", "Player 2", &[3, 4]);
}

#[test]
fn quotes_and_comments_leave_names_whole() {
    adds("add player “Mary Ann”", "Mary Ann");
    adds("add player 'O'Neil'", "O'Neil");
    adds("add player 'Tis I", "'Tis I");
    adds("add player \"a # b\" # c", "a # b");
    adds("add player #1 fan #", "#1 fan");
    assert_eq!(read(&[], "  #add player Ann"), Ok(None));
}

#[test]
fn every_name_can_be_typed() {
    for name in ["Ann", "Lee, Ann", "a # b", "'quoted'", "\"Big\" Al", "Mary Ann"] {
        adds(&format!("add player {}", as_typed(name, false)), name);
        let line = format!("ttt {}", as_typed(name, true));
        assert_eq!(read(&[], &line), Ok(Some(Command::new_tictactoe(Some(name), None))));
    }
}

#[test]
fn an_unreadable_line_says_what_was_expected_and_where() {
    sticks("move Pippo 4, x", 15, "expected a whole number");
    sticks("move Pippo four", 12, "expected a whole number");
    sticks("move Pippo 4.5", 13, "expected a comma");
    sticks("move Pluto 4,", 14, "expected a whole number");
    sticks("move 4, 5", 6, "expected a player's name");
    sticks("move", 5, "expected a player's name");
    sticks("add player \"Ann", 16, "expected a closing quote");
    sticks("place Pippo", 12, "expected a square's number");
    sticks("ttt Mary Ann Bob", 14, "needs quotes");
    sticks("undo 3", 6, "expected the end of the line");
    sticks("roll 3", 6, "expected a player's name");
    sticks("level tough", 7, "expected `easy`, `medium`, `hard` or `perfect`");
    sticks("log all", 5, "expected a whole number");
    sticks(&"x".repeat(5000), 1, "longer than 4 KiB");
}

#[test]
fn a_slip_gets_the_nearest_command() {
    sticks("mvoe Pippo", 1, "did you mean `move`?");
    sticks("add playr Ann", 5, "did you mean `add player`?");
    assert_eq!(read(&[], "remove computer"), Ok(Some(Command::RemovePlayer { name: Some("computer") })));
    sticks("addplayer Ann", 1, "did you mean `add player`?");
    sticks("new gose", 5, "did you mean `new goose`?");
    assert!(!read(&[], "dance").unwrap_err().to_string().contains("did you mean"));
    assert!(!read(&[], "move").unwrap_err().to_string().contains("did you mean"));
}

#[test]
fn the_word_player_before_a_seated_name_gets_the_line_without_it() {
    let seated = Seated(["Pippo", "Player 2"].map(|name| Name::new(name).unwrap()).into());
    assert_eq!(meant_line("move player Pippo 1, 2 # go", &seated).unwrap(), "move Pippo 1, 2");
    assert_eq!(meant_line("move player Pluto 1, 2", &seated), None);
    assert_eq!(meant_line("move Player 2 1, 2", &seated), None);
}

#[test]
fn a_constructor_gives_what_the_line_gives() {
    for (line, built) in [
        ("add player 'Lee, Ann'", Command::add_player("Lee, Ann")),
        ("add computer easy", Command::add_computer(Level::Easy)),
        ("leave", Command::remove_player(None)),
        ("move Pippo 4+5", Command::move_by("Pippo", [4, 5])),
        ("move Pippo 9", Command::move_by("Pippo", 9)),
        ("roll Pippo", Command::roll_for("Pippo")),
        ("place Pippo start", Command::place("Pippo", 0)),
        ("tic 5", Command::tic(5)),
        ("log", Command::log(None)),
        ("log 50", Command::log(Some(50))),
        ("score", Command::Score),
        ("LEVEL Medium", Command::level(Level::Medium)),
        ("new goose snakes", Command::new_goose(Some("snakes"))),
        ("ttt Ann", Command::new_tictactoe(Some("Ann"), None)),
        ("save a", Command::save("a")),
        ("load a", Command::load("a")),
        ("? move", Command::help(Some("move"))),
    ] {
        assert_eq!(read(&["Pippo"], line), Ok(Some(built)), "{line}");
    }
}

#[test]
fn the_caret_counts_columns_and_escapes_are_not_echoed() {
    let error = read(&["太郎"], "move 太郎 4, \x1b[2J").unwrap_err().to_string();
    assert!(error.ends_with("\n  move 太郎 4, \u{FFFD}[2J\n               ^"), "{error}");
}
