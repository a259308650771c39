//! The emoji that stands for a cell.

use crate::goose::{Board, BoardCell, Picture};

/// The author's icon, or else the emoji of the cell's picture.
pub(super) fn icon<'a>(board: &Board, cell: BoardCell<'a>) -> Option<&'a str> {
    cell.icon.or(board.look(cell.square).picture.map(|picture| match picture {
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
    }))
}
