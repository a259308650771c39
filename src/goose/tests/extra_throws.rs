//! Who throws next, where a total or a cell earns another throw.

use super::*;

const BOARD: &str = "size = 30\ndice = 1\novershoot = 'stay'\ncollision = 'block'\nagain_on = [6]\ncell = [
    {at = 8, again = true}, {at = 10, jump = 14, again = true}, {at = 14, jump = 10, again = true},
    {at = 17, rest = 1}, {at = 18, trap = true}, {at = 20, move = -3, again = true}, {at = 22, move = -14}]";

/// The mover's square after a throw, and whether they throw again.
fn outcome(squares: [u16; 2], total: u8) -> (u16, bool) {
    let (position, _) = after(&board(BOARD), &squares, total);
    (position.tokens[0].square.0, position.next_seat() == 0)
}

#[test]
fn a_total_or_a_cell_earns_one_throw() {
    assert_eq!(outcome([0, 1], 5), (5, false));
    assert_eq!(outcome([0, 1], 6), (6, true));
    assert_eq!(outcome([5, 1], 3), (8, true));
    assert_eq!(outcome([7, 1], 3), (14, true));
    let (mut position, _) = after(&board(BOARD), &[2, 1], 6);
    position.play(&board(BOARD), 0, Throw::Total(1), &mut |_| ());
    assert_eq!(position.next_seat(), 1, "both together earn only one");
}

#[test]
fn a_blocked_or_forfeited_move_keeps_only_the_totals_throw() {
    assert_eq!(outcome([7, 14], 3), (7, false));
    assert_eq!(outcome([0, 6], 6), (0, true));
    assert_eq!(outcome([27, 1], 6), (27, true));
    assert_eq!(outcome([11, 17], 6), (11, true));
}

#[test]
fn a_rest_a_trap_or_a_square_that_was_led_to_earns_none() {
    assert_eq!(outcome([11, 1], 6), (17, false));
    assert_eq!(outcome([12, 18], 6), (18, false));
    assert_eq!(outcome([19, 1], 1), (17, false));
    assert_eq!(outcome([21, 1], 1), (8, false));
}
