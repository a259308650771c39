//! The rules, and the faults that a board file can have. The sentences are tested by the transcripts.

use super::*;

fn board(file: &str) -> Board {
    Board::from_toml(file).unwrap()
}

fn classic() -> Board {
    Board::built_in("classic").unwrap()
}

fn faces(shown: &[u8]) -> Throw {
    Throw::Faces(shown.iter().copied().collect())
}

fn landing(board: &Board, from: u16, throw: Throw) -> Option<u16> {
    board.travel(Square(from), throw, |_| ()).map(|arrival| arrival.square.0)
}

/// Plays a total for seat 0 from the given squares.
fn after(board: &Board, squares: &[u16], total: u8) -> (Position, Option<RaceEnd>) {
    let mut position = Position::start(board, squares.len());
    for (seat, &square) in squares.iter().enumerate() {
        position.place(seat, Square(square));
    }
    let finish = position.play(board, 0, Throw::Total(total), &mut |_| ());
    (position, finish)
}

fn squares(position: &Position) -> Vec<u16> {
    position.tokens.iter().map(|token| token.square.0).collect()
}

#[test]
fn every_built_in_board_loads_and_reads_back_from_its_own_file() {
    for built_in in &BUILT_IN {
        let original = Board::built_in(built_in.name).unwrap();
        assert_eq!(original.name(), Some(built_in.name));
        let copy = board(&original.to_toml());
        assert!(
            original
                .squares()
                .all(|at| (copy.effect(at), copy.look(at)) == (original.effect(at), original.look(at)))
        );
        assert_eq!(copy, original);
    }
}

#[test]
fn dice_fall_in_every_way_once() {
    let outcomes: Vec<Faces> = Dice::new(3, 6).outcomes().collect();
    assert_eq!(outcomes.len(), 216);
    assert_eq!(outcomes.iter().filter(|faces| faces.total() == 10).count(), 27);
}

#[test]
fn an_opening_matches_in_either_order_and_only_from_start() {
    assert_eq!(landing(&classic(), 0, faces(&[5, 4])), Some(53));
    assert_eq!(landing(&classic(), 0, faces(&[3, 6])), Some(26));
    assert_eq!(landing(&classic(), 1, faces(&[4, 5])), Some(10));
}

#[test]
fn a_goose_after_a_bounce_goes_on_backwards_and_stops_at_start() {
    assert_eq!(landing(&classic(), 60, Throw::Total(7)), Some(52));
    let short = board("size = 6\ngeese = [2]");
    assert_eq!(landing(&short, 5, Throw::Total(5)), Some(0));
    assert_eq!(landing(&short, 5, Throw::Total(12)), Some(0));
}

#[test]
fn a_jump_keeps_the_direction_of_travel() {
    let board = board("size = 40\ngeese = [10]\n[[cell]]\nat = 38\njump = 10");
    assert_eq!(landing(&board, 35, Throw::Total(3)), Some(13));
    assert_eq!(landing(&board, 39, Throw::Total(3)), Some(7));
}

#[test]
fn overshooting_follows_the_board() {
    let stay = board("size = 10\novershoot = 'stay'\ngeese = [8]");
    assert_eq!(landing(&stay, 7, Throw::Total(4)), None);
    assert_eq!(landing(&stay, 5, Throw::Total(3)), Some(8));
    assert_eq!(landing(&board("size = 10\novershoot = 'WIN'"), 7, Throw::Total(9)), Some(10));
}

#[test]
fn start_blocks_but_never_swaps() {
    assert_eq!(squares(&after(&classic(), &[55, 0], 3).0), [55, 0]);
    assert_eq!(squares(&after(&board("size = 9\n[[cell]]\nat = 5\njump = 0"), &[2, 0], 3).0), [0, 0]);
}

#[test]
fn a_rest_costs_turns_again_after_a_bounce_but_not_after_a_block() {
    let board = board("size = 10\ncollision = 'block'\n[[cell]]\nat = 8\nrest = 2");
    assert_eq!(after(&board, &[8, 1], 4).0.tokens[0].rest, 2);
    assert_eq!(after(&board, &[8, 9], 1).0.tokens[0].rest, 0);
}

#[test]
fn a_swap_ends_its_victims_rest() {
    let board = board("size = 10\n[[cell]]\nat = 4\nrest = 3");
    let (mut position, _) = after(&board, &[0, 1], 4);
    position.play(&board, 1, Throw::Total(3), &mut |_| ());
    assert_eq!(squares(&position), [1, 4]);
    assert_eq!((position.tokens[0].rest, position.tokens[1].rest, position.next_seat()), (0, 3, 0));
}

#[test]
fn a_trap_holds_until_another_player_is_on_it() {
    assert_eq!(after(&classic(), &[1, 31], 2).0.next_seat(), 0);
    assert_eq!(after(&classic(), &[29, 31], 2).0.next_seat(), 1);
    assert_eq!(after(&classic(), &[29, 52], 2).1, Some(RaceEnd::NoWinner));
    assert_eq!(after(&classic(), &[29], 2).1, Some(RaceEnd::NoWinner));
}

#[track_caller]
fn refused(file: &str, line: usize, cause: &str) {
    let error = Board::from_toml(file).unwrap_err();
    assert_eq!((error.line(), error.cause()), (line, cause));
}

#[test]
fn a_bad_setting_is_refused_with_its_line_and_cause() {
    refused("", 1, "`size` is missing");
    refused("\nsize = 1001", 2, "`size` must be a whole number from 2 to 1000, not 1001");
    refused("size = '9'", 1, "`size` must be a whole number from 2 to 1000, not \"9\"");
    for unquoted in ["turns=free", "overshoot = stay", "name = The Inn"] {
        refused(
            &format!("size = 9\n{unquoted}"),
            2,
            "text needs quotes around it, as in `name = \"The Bridge\"`",
        );
    }
    refused("size = 9\ndice = 4", 2, "`dice` must be a whole number from 1 to 3, not 4");
    refused("size = 9\nturns = 'loose'", 2, "`turns` must be \"strict\" or \"free\", not \"loose\"");
    refused(
        "size = 9\nname = \"a\\u001b\"",
        2,
        "a name cannot hold a control character, and this one has U+001B",
    );
    refused("size = 9\n[cell]\nat = 2", 2, "write each cell under its own `[[cell]]`, with double brackets");
    refused(&"#".repeat(MAX_BOARD_BYTES + 1), 1, "a board file is at most 1 MiB");
}

#[test]
fn a_bad_cell_is_refused_with_its_line_and_cause() {
    refused("size = 9\ngeese = [10]", 2, "`geese` must be a square on the board, from 0 to 9, not 10");
    refused("size = 9\ngeese = [0]", 2, "Start (square 0) cannot be a special cell");
    refused("size = 9\ngeese = [9]", 2, "the last square (9) cannot be a special cell");
    refused("size = 9\ngeese = [3]\n[[cell]]\nat = 3", 4, "square 3 is used twice: here and on line 2");
    refused("size = 9\n[[cell]]\nat = 3\njupm = 4", 4, "unknown key `jupm`; did you mean `jump`?");
    refused(
        "size = 9\n[[cell]]\nat = 3",
        2,
        "a cell needs a `name`, a `text`, an `icon`, or an effect such as `jump`, `move`, `rest` or `trap = true`",
    );
    refused(
        "size = 9\nturns = 'free'\n[[cell]]\nat = 3\ntrap = true",
        3,
        "a board with a rest or a trap needs `turns = \"strict\"`",
    );
    refused(
        "size = 9\ngeese = [3]\n[[cell]]\nat = 5\njump = 3",
        4,
        "a total of 2 from square 1 would never come to rest: it keeps passing through 3 and 5; \
         a cell with `move = -2` in place of the jump on 5 would end the move",
    );
}

#[test]
fn a_bad_opening_is_refused_with_its_line_and_cause() {
    let opening = |rest: &str| format!("size = 9\ngeese = [3]\n[[opening]]\n{rest}");
    refused(&opening("dice = [1]\njump = 4"), 4, "an opening needs one face for each die: 2, not 1");
    refused(&opening("dice = [1, 7]\njump = 4"), 4, "`dice` must be faces from 1 to 6, not 7");
    refused(
        &opening("dice = [1, 2]\njump = 3"),
        5,
        "an opening cannot lead to a goose or a jump, and square 3 is one",
    );
    refused(
        &opening("dice = [1, 2]\njump = 4\n[[opening]]\ndice = [2, 1]\njump = 5"),
        7,
        "there is already an opening for [2, 1]",
    );
}
