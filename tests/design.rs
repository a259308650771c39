//! `goose_game design`, `Board::design` and `Board::mend`.

mod common;
#[path = "common/random_board.rs"]
mod random_board;

use std::fs;

use common::{Run, Sandbox, assert_contains, project_file, run};
use goose_game::{Board, Design, DesignOptions, Effect, Meaning};

fn options(players: usize, minutes: Option<f64>) -> DesignOptions {
    let mut options = DesignOptions::default();
    options.players = players;
    options.minutes = minutes;
    options
}

/// Checks the file itself, by the exact odds and by a simulation.
#[track_caller]
fn assert_reaches_aims(design: &Design, players: usize, throws: f64) {
    let file = design.to_toml();
    let board = Board::from_toml(&file).unwrap();
    assert!(design.reaches_aims() && board == design.board, "{design}\n{file}");
    let odds = board.odds(players).unwrap();
    assert!((odds.throws.unwrap() / throws - 1.0).abs() <= 0.03 && odds.no_winner < 1e-7, "{odds:?}");
    let most = if players <= 4 { 1.05 } else { 1.08 };
    assert!(odds.wins.iter().all(|best| odds.wins.iter().all(|worst| *best <= most * worst)), "{odds:?}");

    let sandbox = Sandbox::new();
    sandbox.write("board.toml", file);
    let flags =
        ["simulate", "board.toml", "--games=20000", "--seed=1", "--json", "--players", &players.to_string()];
    let lengths = sandbox.run(&flags, "").json()[0]["lengths"].take();
    let in_time = lengths.as_array().unwrap().iter().take((2.0 * odds.throws.unwrap()) as usize + 1);
    // 95%, less three standard errors.
    assert!(in_time.filter_map(|games| games.as_u64()).sum::<u64>() >= 18_900, "{design}");
}

#[test]
fn a_new_board_reaches_the_aims_and_is_fun() {
    for (players, minutes) in [(2, 5.0), (2, 30.0), (3, 10.0), (4, 15.0), (5, 45.0), (6, 10.0), (8, 5.0)] {
        let design = Board::design(&options(players, Some(minutes))).unwrap();
        assert_reaches_aims(&design, players, 6.0 * minutes);
        let acting: Vec<_> = design
            .board
            .cells()
            .filter(|cell| !matches!(cell.effect, Effect::Nothing | Effect::Win))
            .collect();
        let size = usize::from(design.board.size());
        assert!(6 * acting.len() >= size && 3 * acting.len() <= size, "{design}");
        for kind in [Meaning::Shortcut, Meaning::Setback, Meaning::Lucky, Meaning::Delay] {
            assert!(acting.iter().any(|cell| cell.meaning == kind), "no {kind:?}: {}", design.to_toml());
        }
        let mut gaps = acting.windows(2).map(|pair| pair[1].square.number() - pair[0].square.number());
        assert!(gaps.all(|gap| (2..10).contains(&gap)), "{}", design.to_toml());
    }
}

#[test]
fn the_example_is_what_its_seed_gives_on_every_platform() {
    let questions = project_file("examples/questions.txt");
    let example = project_file("examples/water.toml");
    let made =
        run(&["design", "--name=The Water Cycle", "--seed=1", "--texts", questions.to_str().unwrap()], "");
    if std::env::var_os("UPDATE_TRANSCRIPTS").is_some() {
        fs::write(&example, &made.stdout).unwrap();
    }
    assert_eq!((made.status, &made.stdout), (Some(0), &fs::read_to_string(example).unwrap()));
    assert_ne!(run(&["design", "--seed=1"], "").stdout, run(&["design", "--seed=2"], "").stdout);
}

#[test]
fn texts_keep_their_words_and_their_order_and_are_spread_out() {
    let texts = [
        "# 1 \"both\" 'quotes'",
        "back\\slash “curled”",
        "ends in \"\"\"",
        "'''",
        "ما هو الماء؟",
        "🦆 = [1]",
    ];
    let file = format!("\u{FEFF}{}", texts.map(|text| format!("  {text}\t\r\n\u{A0}\r\n")).concat());
    let utf16: Vec<u8> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let made =
        run(&["design", "--texts", "-", "--squares=60", "--minutes=12", "--name", "Ann's \"race\""], utf16);
    let board = Board::from_toml(made.stdout).unwrap();
    assert_eq!((board.name(), board.size()), (Some("Ann's \"race\""), 60));
    let cells: Vec<_> = board.cells().filter(|cell| cell.text.is_some()).collect();
    assert_eq!(cells.iter().filter_map(|cell| cell.text).collect::<Vec<_>>(), texts);
    for (cell, tenth) in cells.iter().zip(0..) {
        assert!(
            cell.effect == Effect::Nothing && cell.square.number().abs_diff(10 * tenth + 5) < 10,
            "{cell:?}"
        );
    }
}

#[track_caller]
fn assert_refused(run: &Run, message: &str) {
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert_contains(&run.stderr, message);
}

#[test]
fn a_bad_text_is_refused_with_its_line() {
    let design = |texts: &[u8]| run(&["design", "--squares=12", "--texts=-"], texts);
    assert_refused(
        &design(format!("a\n\n{}", "é".repeat(281)).as_bytes()),
        ":3: a text has at most 280 characters",
    );
    assert_refused(
        &design("a\n\n".repeat(8).as_bytes()),
        ":15: too many texts: the board has room for 7 texts",
    );
    assert_refused(&design(b"a\nb\x1b[2J"), ":2: a text cannot hold the control character U+001B");
    assert_refused(&design(b"a\nZo\xEB"), ":2: byte 0xEB is not UTF-8");
    assert_refused(&design(b"\n \n"), "has no text");
    assert_refused(&run(&["design", "--texts=-"], "a\n".repeat(5000)), "ask for more --minutes");
}

#[test]
fn bad_flags_are_refused_with_their_range() {
    for (flags, message) in [
        (&["--players=9"][..], "2 to 8 players, not 9"),
        (&["--minutes=NaN"], "1 to 600 minutes"),
        (&["--seconds-per-throw=0"], "1 to 600 seconds a throw"),
        (&["--squares=11"], "12 to 1000 squares"),
        (&["--name= "], "a name needs at least one visible character"),
        (&["--texts=missing.txt"], "cannot read missing.txt"),
        (&["snakes", "--squares=30"], "--squares is for a new board"),
        (&["missing.toml"], "missing.toml"),
    ] {
        assert_refused(&run(&[&["design"], flags].concat(), ""), message);
    }
}

#[test]
fn what_cannot_be_reached_gives_the_nearest_board_and_advice() {
    let made = run(&["design", "--squares=12", "--players=2", "--minutes=600", "--seed=1"], "");
    assert_eq!((made.status, Board::from_toml(made.stdout).unwrap().size()), (Some(1), 12));
    for part in ["This is the nearest", "shorter than the 600.0 minutes wanted", "raise `--squares`"] {
        assert_contains(&made.stderr, part);
    }
}

#[test]
fn a_board_that_reaches_the_aims_is_left_alone() {
    let example = project_file("examples/water.toml");
    let mended = run(&["design", example.to_str().unwrap()], "");
    assert_eq!((mended.status, mended.stdout), (Some(0), fs::read_to_string(example).unwrap()));
    assert_contains(&mended.stderr, "The board needs no change.");
}

#[test]
fn head_starts_come_first_and_the_length_is_kept() {
    let file = run(&["boards", "snakes"], "").stdout;
    let snakes = Board::built_in("snakes").unwrap();
    let design = Board::mend(&file, &options(4, None)).unwrap();
    assert_reaches_aims(&design, 4, snakes.odds(4).unwrap().throws.unwrap());
    assert!(design.to_toml().lines().filter(|line| !line.starts_with("head_start")).eq(file.lines()));
    assert!(design.to_string().starts_with("1 change:\n- Head starts"), "{design}");
}

#[test]
fn head_starts_are_found_where_meetings_make_them_a_close_thing() {
    let garden = fs::read(project_file("examples/garden.toml")).unwrap();
    let design = Board::mend(&garden, &options(3, None)).unwrap();
    assert_reaches_aims(&design, 3, Board::from_toml(garden).unwrap().odds(3).unwrap().throws.unwrap());
    assert!(design.to_string().starts_with("1 change:\n- Head starts"), "{design}");
}

#[test]
fn the_head_starts_of_further_seats_do_not_change_without_a_word() {
    let file = "size = 40\ndice = 1\ncollision = \"share\"\novershoot = \"win\"\nhead_start = [9, 0, 4, 5]";
    let design = Board::mend(file, &options(2, None)).unwrap();
    assert_contains(&design.to_toml(), ", 0, 0]");
    assert_contains(&design.to_string(), ", Start and Start, not on 9, Start, 4 and 5.");
}

const OWN: &str = "\
# Ann’s board
Name = “The Pond” # for Year 4
SIZE = 40
dice = 1
collision = \"share\"
head_start = [
  0, # the youngest
  0, # the eldest
]
snakes = [[37, 3]] # too cruel?
ladders = [[5, 9]]

[[cell]] # the first trap
at = 12
trap = true

[[cell]]
at = 25
name = \"The Reeds\"
# nobody likes this one
trap = true # deep
text = \"Why do reeds float?\"
# the end
";

#[test]
fn mending_keeps_every_name_text_and_comment_and_lists_each_change() {
    let utf16: Vec<u8> = format!("\u{FEFF}{OWN}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let design = Board::mend(utf16, &options(2, Some(4.0))).unwrap();
    let own = Board::from_toml(OWN).unwrap();
    assert_reaches_aims(&design, 2, 24.0);
    for comment in OWN.lines().filter_map(|line| line.find('#').map(|at| &line[at..])) {
        assert_contains(&design.to_toml(), comment);
    }
    assert_eq!((design.board.name(), design.board.size()), (Some("The Pond"), 40));
    for (before, after) in own.cells().zip(design.board.cells()) {
        assert_eq!((before.name, before.text), (after.name, after.text));
        let is_listed = [':', ',']
            .iter()
            .any(|end| design.to_string().contains(&format!("Square {}{end}", before.square)));
        assert_eq!(is_listed, before.effect != after.effect, "{}: {design}", before.square);
    }
    assert_contains(&design.to_string(), "Square 25, The Reeds: was \"trap\", is now \"miss 2 turns\".");
}

#[test]
fn cells_are_added_in_the_form_that_the_file_uses() {
    for cells in ["", "cell = []", "cell = [{ at = 7, name = 'Seven' }] # short"] {
        let file = format!("size = 30\ndice = 1\ncollision = 'share'\novershoot = 'win'\n{cells}");
        assert_reaches_aims(&Board::mend(file, &options(2, Some(3.5))).unwrap(), 2, 21.0);
    }
}

#[test]
fn a_board_on_which_many_players_meet_is_judged_by_simulation_and_says_so() {
    let design = Board::mend("size = 90\ndice = 1", &options(6, None)).unwrap();
    assert!(design.reaches_aims() && !design.is_exact(), "{design}");
    assert_contains(&design.to_string(), "judged by simulation");
}

#[test]
fn a_board_that_cannot_be_finished_needs_minutes_and_gets_a_way_through() {
    let wall = "size = 30\ndice = 1\nsides = 3\ncollision = 'share'\ncell = [{at = 9, move = -2}, {at = 10, move = -3}, {at = 11, move = -4}]";
    let sandbox = Sandbox::new();
    sandbox.write("wall.toml", wall);
    let refused = sandbox.run(&["design", "wall.toml"], "");
    assert_eq!(refused.status, Some(1));
    assert_contains(&refused.stderr, "no length to keep; give --minutes");
    assert_reaches_aims(&Board::mend(wall, &options(2, Some(6.0))).unwrap(), 2, 36.0);
}

#[test]
fn the_file_of_any_mended_board_reads_back() {
    let mut changed = 0;
    for file in (0..16).map(|seed| random_board::random_board_file(seed, 16)) {
        let Ok(design) = Board::mend(&file, &options(2, None)) else { continue };
        assert_eq!(Board::from_toml(design.to_toml()).as_ref(), Ok(&design.board), "{file}");
        changed += usize::from(design.to_toml() != file);
    }
    assert!(changed > 2, "{changed}");
}
