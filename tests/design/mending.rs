//! Mending an author's board.

use super::*;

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
    assert_contains(&design.to_string(), "Square 25, The Reeds: the trap is now a rest of 2 turns.");
}

#[test]
fn traps_stay_only_where_a_stalemate_is_released() {
    let file = "size = 24\ndice = 1\ncollision = 'share'\ncell = [{ at = 8, trap = true }, { at = 15, trap = true }]";
    for (stalemate, traps) in [("release", 2), ("end", 1)] {
        let design = Board::mend(format!("{file}\nstalemate = '{stalemate}'"), &options(2, None)).unwrap();
        assert!(design.odds().no_winner < 1e-7, "{design}");
        assert_eq!(design.board.cells().filter(|cell| cell.effect == Effect::HoldUntilJoined).count(), traps);
    }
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
    // Long games take the search's whole budget, and show nothing more of the file.
    let is_short = |file: &String| {
        let odds = Board::from_toml(file).ok().and_then(|board| board.odds(2).ok());
        odds.and_then(|odds| odds.throws).is_some_and(|throws| (6.0..25.0).contains(&throws))
    };
    for file in (0..).map(|seed| random_board::random_board_file(seed, 16)).filter(is_short).take(8) {
        let Ok(design) = Board::mend(&file, &options(2, None)) else { continue };
        assert_eq!(Board::from_toml(design.to_toml()).as_ref(), Ok(&design.board), "{file}");
        changed += usize::from(design.to_toml() != file);
    }
    assert!(changed > 2, "{changed}");
}

#[test]
fn a_board_on_which_no_single_change_helps_is_mended() {
    let file = "size = 30\ndice = 1\nladders = [[17, 26], [9, 20]]\nsnakes = [[16, 15], [21, 4]]\n\
                collision = 'share'\novershoot = 'win'";
    let throws = Board::from_toml(file).unwrap().odds(5).unwrap().throws.unwrap();
    assert_reaches_aims(&Board::mend(file, &options(5, None)).unwrap(), 5, throws);
}

#[test]
fn each_change_says_which_aim_it_is_for() {
    let plain = "size = 40\ndice = 1\ncollision = 'share'\novershoot = 'win'";
    for (minutes, purpose) in [(2.8, "a shorter game"), (4.5, "a longer game")] {
        let summary = Board::mend(plain, &options(2, Some(minutes))).unwrap().to_string();
        assert_contains(&summary, purpose);
        assert_contains(&summary, "fairness");
        assert!(
            summary.lines().filter(|line| line.starts_with("- ")).all(|line| line.contains(" For ")),
            "{summary}"
        );
    }
}
