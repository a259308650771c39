//! The emoji that stands for a cell.

use crate::goose::{Arrangement, Board, BoardCell, Picture, Square};
use crate::render::landmark::Landmark;

/// The picture of the square's kind of cell. Where the track climbs row by row, a jump is a way up or down.
pub(super) fn picture_on(board: &Board, square: Square) -> Option<Picture> {
    Some(match (board.look(square).picture?, board.description().layout) {
        (Picture::Leap, Arrangement::Rows) => Picture::Ladder,
        (Picture::TurnBack, Arrangement::Rows) => Picture::Snake,
        (picture, _) => picture,
    })
}

/// The author's icon, or else that of the place, or else that of the kind of cell.
pub(super) fn icon<'a>(board: &Board, cell: BoardCell<'a>) -> Option<&'a str> {
    let place = match cell.name.and_then(Landmark::named) {
        Some(Landmark::Goose) => Some("🦢"),
        Some(Landmark::Bridge) => Some("🌉"),
        Some(Landmark::Inn) => Some("🏠"),
        Some(Landmark::Well) => Some("💧"),
        Some(Landmark::Death) => Some("💀"),
        _ => None,
    };
    cell.icon.or(place).or(picture_on(board, cell.square).map(|picture| match picture {
        Picture::Question => "📖",
        Picture::Goose => "🦢",
        Picture::Leap => "🚀",
        Picture::TurnBack => "🌀",
        Picture::Snake => "🐍",
        Picture::Ladder => "🪜",
        Picture::Die => "🎲",
        Picture::Hourglass => "💤",
        Picture::Padlock => "🔒",
        Picture::Trophy => "🏆",
    }))
}
