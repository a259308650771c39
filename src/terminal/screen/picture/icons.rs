//! The emoji that stands for a cell.

use crate::goose::{Board, Picture, Square};

/// The author's icon, or else the emoji of the cell's picture.
pub(super) fn icon(board: &Board, square: Square) -> Option<&str> {
    board.icon(square).or(board.look(square).picture.map(emoji))
}

pub(super) fn emoji(picture: Picture) -> &'static str {
    match picture {
        Picture::Bridge => "🌉",
        Picture::Inn => "🏠",
        Picture::Well => "💧",
        Picture::Death => "💀",
        Picture::Reading => "📖",
        Picture::Question => "❓",
        Picture::Goose => "🦢",
        Picture::Leap => "🚀",
        Picture::TurnBack | Picture::Maze => "🌀",
        Picture::Snake => "🐍",
        Picture::Ladder => "🪜",
        Picture::Die | Picture::Dice => "🎲",
        Picture::Hourglass => "💤",
        Picture::Padlock | Picture::Prison => "🔒",
        Picture::Trophy => "🏆",
    }
}
