//! Sees what can be forced within a few moves, in any game.

use std::ops::Range;

use super::{Field, Grid, Outlook, Prospect};

/// The prospect of each move that wins or loses within `sight` moves of both players, itself included.
pub(super) fn prospects(grid: Grid, sight: u8) -> Vec<(Field, Option<Prospect>)> {
    let prospect = |after| {
        let haste = haste(after, sight as i8, -i8::MAX..i8::MAX);
        let outlook = if haste > 0 { Outlook::Win } else { Outlook::Loss };
        (haste != 0).then(|| Prospect::new(outlook, Some(sight + 1 - haste.unsigned_abs())))
    };
    grid.moves().map(|(field, after)| (field, prospect(after))).collect()
}

/// What the move that led to `after` is worth: the `sight` that is left at a win, as much below 0 for a loss, and 0
/// for all else. Outside `window` it only tells on which side the truth lies.
fn haste(after: Grid, sight: i8, window: Range<i8>) -> i8 {
    match Prospect::of_last_move(after).map(|ending| ending.outlook) {
        Some(Outlook::Win) => return sight,
        Some(Outlook::Loss) => return -sight,
        Some(Outlook::Draw) => return 0,
        None if sight <= 1 => return 0,
        None => {}
    }
    let mut most = window.end;
    for (_, answer) in after.moves() {
        most = most.min(-haste(answer, sight - 1, -most..-window.start));
        if most <= window.start {
            break;
        }
    }
    most
}
