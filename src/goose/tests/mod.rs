//! The rules. The sentences are tested by the transcripts.

mod extra_throws;
mod faults;
mod miswritten;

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
fn in_a_stalemate_the_player_on_turn_throws_if_the_board_releases_it() {
    assert_eq!(after(&classic(), &[28, 52], 3).1, Some(RaceEnd::NoWinner));
    let dutch = Board::built_in("dutch").unwrap();
    let (mut position, end) = after(&dutch, &[28, 52], 3);
    assert_eq!((end, position.next_seat(), position.can_throw(&dutch, 1)), (None, 1, true));

    position.play(&dutch, 1, Throw::Total(3), &mut |_| ());
    assert_eq!((squares(&position), position.next_seat()), (vec![31, 55], 1), "the other is still trapped");
}

#[test]
fn a_jump_that_is_drawn_as_a_snake_or_a_ladder_is_seen_as_one() {
    // So `snakes` is written in older saves.
    let cells = "{at = 4, name = 'a ladder', jump = 14}, {at = 16, name = 'a snake', jump = 6}";
    let snakes = board(&format!("size = 20\ncell = [{cells}]"));
    assert_eq!(snakes.movement_as_seen(Square(16), Movement::Jump), Movement::Snake);
    assert_eq!(snakes.movement_as_seen(Square(4), Movement::Jump), Movement::Ladder);
    assert_eq!(snakes.movement_as_seen(Square(4), Movement::Throw), Movement::Throw);
    assert_eq!(classic().movement_as_seen(Square(58), Movement::Jump), Movement::Jump);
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

#[test]
fn a_trap_that_swaps_sends_its_prisoner_to_where_the_newcomer_began() {
    let french = Board::built_in("french").unwrap();
    let (position, end) = after(&french, &[29, 31], 2);
    assert_eq!((squares(&position), position.next_seat(), end), (vec![31, 29], 1, None));
    // No cell acts on the one who is freed.
    assert_eq!(
        after(&french, &[19, 31], 12).0.tokens[1],
        Token { square: Square(19), previous: Square(31), rest: 0 }
    );
}

#[test]
fn only_the_listed_totals_and_the_openings_leave_start() {
    let board = board("size = 30\nenter_on = [7]\n[[opening]]\ndice = [1, 1]\njump = 20");
    let landings = [(0, [3, 4]), (0, [3, 3]), (0, [1, 1]), (1, [3, 3])]
        .map(|(from, dice)| landing(&board, from, faces(&dice)));
    assert_eq!(landings, [Some(7), None, Some(20), Some(7)]);
}

#[test]
fn a_cell_with_move_is_the_last_to_pass_a_player_on() {
    let board = board(
        "size = 20\ngeese = [4]\nladders = [[2, 7]]\n\
         cell = [{at = 7, move = -3}, {at = 8, move = 1}, {at = 9, rest = 2}, {at = 10, move = 10}]",
    );
    assert_eq!([2, 3, 7].map(|total| landing(&board, 0, Throw::Total(total))), [Some(4), Some(3), Some(4)]);
    assert_eq!(after(&board, &[0, 1], 8).0.tokens[0].rest, 2);
    assert_eq!(after(&board, &[0], 10).1, Some(RaceEnd::Won { seat: 0 }));
}

#[test]
fn a_text_is_read_where_a_cell_acts_or_a_move_ends() {
    let board = board(
        "size = 20\ncollision = 'block'\ncell = [{at = 2, jump = 5, text = 'a'}, {at = 3, move = 2, text = 'b'}, {at = 5, text = 'c'}]",
    );
    let read = |other: u16, total| {
        let (mut position, mut squares) = (Position::start(&board, 2), Vec::new());
        position.place(1, Square(other));
        position.play(&board, 0, Throw::Total(total), &mut |event| {
            if let RaceEvent::Read { on } = event {
                squares.push(on.0);
            }
        });
        squares
    };
    assert_eq!(
        [read(9, 2), read(9, 3), read(9, 5), read(9, 6), read(5, 2)],
        [&[2, 5][..], &[3], &[5], &[], &[2]]
    );
}

#[test]
fn head_starts_go_with_the_seats() {
    let board = board("size = 20\nhead_start = [0, 2, 4]");
    let mut position = Position::start(&board, 4);
    assert_eq!(squares(&position), [0, 2, 4, 0]);
    position.leave(&board, 0);
    position.leave(&board, 0);
    assert_eq!(squares(&position), [0, 2]);
    position.play(&board, 0, Throw::Total(4), &mut |_| ());
    position.join(&board);
    assert_eq!(squares(&position), [4, 2, 0], "the third seat's square is taken");
}

#[test]
fn every_key_reads_back_from_the_written_file() {
    let original = board(
        r#"name = 'A "B"'
        about = """One\n\n[end]\n'Two' """
        size = 40
        sides = 8
        release = "swap"
        layout = "rows"
        again_on = [16]
        enter_on = [3, 2]
        head_start = [0, 1]
        snakes = [[30, 3]]
        ladders = [[2, 21]]
        cell = [{at = 9, goose = true, name = "Oca", icon = "🦆"}, {at = 7, move = -3, again = true, text = "Why?"}]"#,
    );
    assert_eq!(original.about(), Some("One\n\n[end]\n'Two'"));
    assert_eq!(board(&original.to_toml()).description(), original.description());
    assert_ne!(original, board(&original.to_toml().replace("Why?", "How?")));
}
