//! A new board without questions.

use super::*;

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
fn a_seed_gives_its_own_board() {
    assert_eq!(run(&["design", "--seed=1"], "").stdout, run(&["design", "--seed=1"], "").stdout);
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

#[test]
fn a_bad_text_is_refused_with_its_line() {
    let design = |texts: &[u8]| run(&["design", "--squares=12", "--texts=-"], texts);
    assert_refused(
        &design(format!("a\n\n{}", "é".repeat(281)).as_bytes()),
        ":3: `text` has at most 280 characters",
    );
    assert_refused(
        &design("a\n\n".repeat(8).as_bytes()),
        ":15: too many texts: the board has room for 7 texts",
    );
    assert_refused(&design(b"a\nb\x1b[2J"), ":2: `text` cannot hold the control character U+001B");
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
        (&["--seconds-per-question=601"], "1 to 600 seconds a question"),
        (&["--right-percent=0"], "1..=100"),
        (&["--columns=question"], "--questions"),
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
fn texts_in_another_format_are_refused_by_its_name_whatever_the_file_is_called() {
    let mut docx = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    docx.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
    let docx = docx.finish().unwrap().into_inner();
    for (bytes, format) in [(&b"{\\rtf1\\ansi Why?\\par}"[..], "RTF"), (&docx, "Word"), (b"%PDF-1.7", "PDF")]
    {
        let refused = run(&["design", "--texts=-"], bytes);
        assert_refused(&refused, format);
        assert_contains(&refused.stderr, "text");
    }
}

#[test]
fn texts_that_look_like_a_table_get_a_warning() {
    let table = run(&["design", "--texts=-"], "Question,Answer\nWhat is 7 × 8?,56\nWhat is H2O?,Water\n");
    assert_eq!(table.status, Some(0));
    assert_contains(&table.stderr, "looks like a table");
    let sentences = run(&["design", "--texts=-"], "Name a river, a lake and a sea.\nSing a song.\n");
    assert!(!sentences.stderr.contains("table"), "{sentences:?}");
}

#[test]
fn a_board_is_named_in_the_language_that_is_asked_for() {
    for language in goose_game::Language::ALL {
        let flags = ["design", "--minutes=6", "--seed=1", "--lang", language.code()];
        let race = Board::from_toml(run(&flags, "").stdout).unwrap();
        let quiz = Board::from_toml(run(&[&flags[..], &["--questions=-"]].concat(), "Why?").stdout).unwrap();
        assert_eq!([race.language(), quiz.language()], [Some(*language); 2]);
        assert_ne!(race.name(), quiz.name());
        assert_eq!(race.name() == Some("The Great Race"), language.code() == "en");
    }
}

#[test]
fn a_board_that_is_named_like_a_built_in_one_keeps_that_name_as_its_title() {
    let board = Board::from_toml(run(&["design", "--name=Spanish"], "").stdout).unwrap();
    assert_eq!(board.title(), Some("Spanish"));
}
