//! Uses the whole public API of version 0.1.0, as a program written against that version would.
//!
//! This file is never edited. If it no longer compiles or passes, such a program is broken too, and it is the
//! library that must be mended. It needs no feature and no other crate.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use goose_game::{
    Board, BoardError, Command, Gameplay, Level, Numbers, Odds, OddsError, ParseError, Player, Refusal, Reply,
};

/// The command borrows the line, and not the game that read it.
fn parse(line: &str) -> Command<'_> {
    let parsed: Result<Option<Command<'_>>, ParseError> = Gameplay::new().parse(line);
    parsed.unwrap().unwrap()
}

/// The reply borrows the game, and neither the line nor the command.
fn execute<'a>(gameplay: &'a mut Gameplay, line: &str) -> Result<Reply<'a>, Refusal> {
    let command = gameplay.parse(line).unwrap().unwrap();
    gameplay.execute(&command)
}

fn play(gameplay: &mut Gameplay, lines: &[&str]) -> Vec<String> {
    lines.iter().map(|line| execute(gameplay, line).unwrap().to_string()).collect()
}

/// The name outlives the `Player` that gave it.
fn name_of<'a>(player: Player<'a>) -> &'a str {
    player.name()
}

fn standings(gameplay: &Gameplay) -> Vec<(&str, Option<u16>, Option<u16>)> {
    gameplay.players().map(|player| (name_of(player), player.square(), player.previous())).collect()
}

/// The compiler checks this.
const _TRAITS: () = {
    const fn shared<T: Debug + Send + Sync + Unpin>() {}
    const fn unwind_safe<T: UnwindSafe + RefUnwindSafe>() {}
    const fn owned<T: 'static>() {}
    const fn copy<T: Copy>() {}
    const fn clone<T: Clone>() {}
    const fn partial_eq<T: PartialEq>() {}
    const fn eq<T: Eq>() {}
    const fn default<T: Default>() {}
    const fn display<T: Display>() {}
    const fn error<T: Error>() {}
    macro_rules! has {
        ($type:ty: $($check:ident),+) => { $($check::<$type>();)+ };
    }
    has!(Board: shared, owned, eq, default);
    has!(BoardError: shared, unwind_safe, owned, clone, eq, error);
    has!(Command<'_>: shared, unwind_safe, copy, eq);
    has!(Gameplay: shared, owned, default);
    has!(Level: shared, unwind_safe, owned, copy, eq, default);
    has!(Numbers: shared, unwind_safe, owned, copy, eq, default);
    has!(Odds: shared, unwind_safe, owned, clone, partial_eq);
    has!(OddsError: shared, unwind_safe, owned, clone, partial_eq, error);
    has!(ParseError: shared, unwind_safe, owned, clone, eq, error);
    has!(Player<'_>: shared, unwind_safe, copy);
    has!(Refusal: shared, unwind_safe, owned, clone, partial_eq, error);
    has!(Reply<'_>: shared, copy, display);
};

/// The compiler checks this too: a longer borrow serves where a shorter one is wanted.
fn _shortened<'short, 'long: 'short>(
    borrowers: (Command<'long>, Player<'long>, Reply<'long>),
) -> (Command<'short>, Player<'short>, Reply<'short>) {
    borrowers
}

#[test]
fn commands_without_fields_are_read_and_built() {
    for (line, command) in [
        ("roll", Command::Roll),
        ("hint", Command::Hint),
        ("board", Command::Board),
        ("status", Command::Status),
        ("rules", Command::Rules),
        ("odds", Command::Odds),
        ("new", Command::New),
        ("endgame", Command::EndGame),
        ("reset", Command::Reset),
        ("undo", Command::Undo),
        ("redo", Command::Redo),
        ("exit", Command::Exit),
        ("quit", Command::Exit),
    ] {
        assert_eq!(parse(line), command);
    }
    assert_ne!(Command::Undo, Command::Redo);
}

#[test]
fn commands_show_their_fields() {
    assert!(matches!(parse("Add Player @Ann # one"), Command::AddPlayer { name: "Ann", quoted: false, .. }));
    assert!(matches!(parse("add player \"A, B\""), Command::AddPlayer { name: "A, B", quoted: true, .. }));
    assert!(matches!(parse("add computer"), Command::AddComputer { level: Level::Perfect, .. }));
    assert!(matches!(parse("add computer easy"), Command::AddComputer { level: Level::Easy, .. }));
    assert!(matches!(parse("add computer medium"), Command::AddComputer { level: Level::Medium, .. }));
    assert!(matches!(parse("remove player Ann"), Command::RemovePlayer { name: Some("Ann"), .. }));
    assert!(matches!(parse("leave"), Command::RemovePlayer { name: None, .. }));
    assert!(matches!(parse("move Ann 4, 5"), Command::Move { name: "Ann", .. }));
    assert!(matches!(parse("place Ann -7"), Command::Place { name: "Ann", square: -7_i32, .. }));
    assert!(matches!(parse("place Ann start"), Command::Place { square: 0, .. }));
    assert!(matches!(parse("5"), Command::Tic { field: Some(5_i32), .. }));
    assert!(matches!(parse("tic"), Command::Tic { field: None, .. }));
    assert!(matches!(parse("new goose snakes"), Command::NewGoose { board: Some("snakes"), .. }));
    assert!(matches!(parse("new goose"), Command::NewGoose { board: None, .. }));
    assert!(matches!(parse("new ttt A B"), Command::NewTicTacToe { x: Some("A"), o: Some("B"), .. }));
    assert!(matches!(parse("ttt"), Command::NewTicTacToe { x: None, o: None, .. }));
    assert!(matches!(parse("save my.save"), Command::Save { file: "my.save", .. }));
    assert!(matches!(parse("load my.save"), Command::Load { file: "my.save", .. }));
    assert!(matches!(parse("help move"), Command::Help { topic: Some("move"), .. }));
    assert!(matches!(parse("help"), Command::Help { topic: None, .. }));
    assert_eq!(Level::default(), Level::Perfect);
    assert_eq!([Level::Easy, Level::Medium, Level::Perfect].map(|level| level as u8), [0, 1, 2]);
}

#[test]
fn the_numbers_of_a_move_are_compared_and_replaced() {
    let numbers_of = |line| match parse(line) {
        Command::Move { numbers, .. } => numbers,
        other => panic!("{other:?}"),
    };
    assert_eq!(numbers_of("move Ann"), Numbers::default());
    assert_eq!(numbers_of("move Ann 7"), Numbers::from(7));
    assert_eq!(numbers_of("move Ann 4, 5"), numbers_of("move Ann 4 5"));
    assert_ne!(numbers_of("move Ann 4, 5"), Numbers::from(9_i32));

    let mut command = parse("move Nobody");
    if let Command::Move { name, numbers, .. } = &mut command {
        (*name, *numbers) = ("Ann", 7.into());
    }
    let mut gameplay = Gameplay::new();
    play(&mut gameplay, &["add player Ann"]);
    assert_eq!(gameplay.execute(&command).unwrap().to_string(), "Ann rolls 7. Ann moves from Start to 7");
}

#[test]
fn a_line_may_be_empty_or_unreadable() {
    let gameplay = Gameplay::default();
    assert_eq!((gameplay.parse(" "), gameplay.parse("# a comment")), (Ok(None), Ok(None)));
    let error: ParseError = gameplay.parse("move Pippo 4, x").unwrap_err();
    assert_eq!(error.column(), 15_usize);
    assert!(error.to_string().starts_with("can you repeat please?"));
    assert_ne!(error, gameplay.parse("xyzzy").unwrap_err());
}

#[test]
fn goose_is_played_to_its_end() {
    let mut gameplay = Gameplay::new();
    assert_eq!(
        play(&mut gameplay, &["add player Pippo", "add player Pluto", "move Pippo 4, 2", "place Pluto 60"]),
        [
            "players: Pippo",
            "players: Pippo, Pluto",
            "Pippo rolls 4, 2. Pippo moves from Start to The Bridge. Pippo jumps to 12",
            "Pluto is placed on 60",
        ]
    );
    assert!(!gameplay.is_over());
    assert_eq!(
        play(&mut gameplay, &["move Pluto 1, 2"]),
        ["Pluto rolls 1, 2. Pluto moves from 60 to 63. Pluto Wins!!"]
    );
    assert!(gameplay.is_over());
    assert_eq!(standings(&gameplay), [("Pippo", Some(12), Some(0)), ("Pluto", Some(63), Some(60))]);
    gameplay.execute(&Command::Undo).unwrap();
    assert!(!gameplay.is_over());
}

#[test]
fn the_players_can_be_walked_on_another_thread() {
    let mut gameplay = Gameplay::new();
    play(&mut gameplay, &["add player Ann", "add computer"]);
    let players = gameplay.players();
    let names = std::thread::scope(|scope| scope.spawn(|| players.map(name_of).collect::<Vec<_>>()).join());
    assert_eq!(names.unwrap(), ["Ann", "Computer"]);
}

#[test]
fn tic_tac_toe_has_no_squares() {
    let mut gameplay = Gameplay::new();
    let replies = play(&mut gameplay, &["new ttt Ann Bob", "1", "4", "2", "5", "3"]);
    assert!(replies[5].starts_with("Ann takes 3\n[X]│[X]│[X]\n") && replies[5].ends_with("Ann Wins!!"));
    assert!(gameplay.is_over());
    assert_eq!(standings(&gameplay), [("Ann", None, None), ("Bob", None, None)]);
}

#[test]
fn a_seed_gives_its_throws() {
    assert_eq!(
        play(&mut Gameplay::new().seeded(1_u64), &["add player Pippo", "roll", "roll"])[1..],
        [
            "Pippo rolls 1, 3. Pippo moves from Start to 4",
            "Pippo rolls 2, 3. Pippo moves from 4 to 9, The Goose. Pippo moves again and goes to 14, \
             The Goose. Pippo moves again and goes to 19",
        ]
    );
}

#[test]
fn a_reply_has_a_note_and_may_ask_to_stop() {
    let mut gameplay = Gameplay::new();
    let joined = execute(&mut gameplay, "add player Pippo").unwrap();
    assert_eq!((joined.note(), joined.is_exit()), (None::<String>, false));
    let capped = execute(&mut gameplay, "move Pippo -1, 9").unwrap();
    assert_eq!(capped.to_string(), "Pippo rolls 1, 6. Pippo moves from Start to 7");
    assert!(capped.note().unwrap().contains("capped at 6"));
    let exit = gameplay.execute(&Command::Exit).unwrap();
    assert_eq!((exit.to_string().as_str(), exit.is_exit()), ("", true));
}

#[test]
fn a_refusal_has_a_sentence_and_a_code_and_outlives_the_game() {
    let refuse = |line| execute(&mut Gameplay::new(), line).unwrap_err();
    let refusal: Refusal = refuse("move Topolino");
    let code: &'static str = refusal.code();
    assert_eq!((code, refusal.to_string().as_str()), ("unknown_player", "Topolino: not an existing player"));
    assert_eq!(refusal, refuse("move Topolino"));
    assert_ne!(refusal, refuse("undo"));
    // The library touches no files.
    assert_eq!(refuse("save my.save").code(), "cannot_write");
    assert_eq!(refuse("load Cargo.toml").code(), "cannot_read");
}

#[test]
fn boards_are_built_in_or_read_from_text_or_bytes() {
    let sizes = ["kata", "Classic", "snakes", "no such"].map(|name| Some(Board::built_in(name)?.size()));
    assert_eq!(sizes, [Some(63_u16), Some(63), Some(100), None]);
    assert_eq!(Some(Board::default()), Board::built_in("kata"));
    assert_ne!(Some(Board::default()), Board::built_in("classic"));

    let file = "name = \"Garden race\"\nsize = 30\ngeese = [5, 9]";
    let board = Board::from_toml(file).unwrap();
    assert_eq!((board.name(), board.size()), (Some("Garden race"), 30));
    let utf16: Vec<u8> = format!("\u{FEFF}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Board::from_toml(utf16).unwrap(), board);
    assert_eq!(Board::from_toml(b"size = 30").unwrap().name(), None);
    // Boards are equal if they are the same game, however their files put it.
    assert_eq!(Board::from_toml(file.replace("[5, 9]", "[9, 5]\ndice = 2")).unwrap(), board);

    assert_eq!(
        play(&mut Gameplay::with_board(board), &["add player Ann", "place Ann 27", "move Ann 1, 2"])[2],
        "Ann rolls 1, 2. Ann moves from 27 to 30. Ann Wins!!"
    );
}

#[test]
fn a_bad_board_has_a_line_and_a_cause() {
    let error: BoardError = Board::from_toml("size = 30\ngeeze = [5]").unwrap_err();
    let (line, cause): (usize, &str) = (error.line(), error.cause());
    assert_eq!((line, cause), (2, "unknown key `geeze`; did you mean `geese`?"));
    assert_eq!(error.to_string(), format!("line 2: {cause}"));
    assert_ne!(error, Board::from_toml("size = 1").unwrap_err());
}

#[test]
fn a_board_knows_its_odds() {
    let odds: Odds = Board::built_in("classic").unwrap().odds(2_usize).unwrap();
    let Odds { wins, no_winner, throws, .. } = odds.clone();
    let (wins, no_winner, throws): (Vec<f64>, f64, Option<f64>) = (wins, no_winner, throws);
    assert_eq!(format!("{wins:.4?} {no_winner:.4} {throws:.0?}"), "[0.3936, 0.3800] 0.2264 Some(29)");
    assert_ne!(odds, Board::default().odds(2).unwrap());
}

#[test]
fn odds_may_be_refused() {
    let classic = Board::built_in("classic").unwrap();
    for players in [0_usize, 65] {
        assert_eq!(classic.odds(players), Err(OddsError::Players { players }));
    }
    assert_eq!(OddsError::Players { players: 0 }.to_string(), "the odds are for 1 to 64 players, not 0");
    assert!(matches!(classic.odds(20), Err(OddsError::TooLarge { bytes }) if bytes > 1e9_f64));
    assert!(OddsError::TooLarge { bytes: 1e12 }.to_string().contains("memory"));
    assert_eq!(OddsError::TooSlow.to_string(), "the exact odds converge too slowly on this board");
    assert_eq!(OddsError::Cancelled.to_string(), "cancelled");
}
