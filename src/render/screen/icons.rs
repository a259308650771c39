//! The emoji that stands for a cell.

use crate::goose::{Arrangement, Board, BoardCell, Picture, Square};

/// The game's traditional places, by what the built-in boards call them.
const PLACES: [(&str, &[&str]); 5] = [
    ("🦢", &["La Oca"]),
    ("🌉", &["The Bridge", "Le Pont", "El Puente"]),
    ("🏠", &["The Inn", "The Alehouse", "L'Hôtel", "La Posada"]),
    ("💧", &["The Well", "Le Puits", "El Pozo"]),
    ("💀", &["Death", "La Tête de mort", "La Calavera"]),
];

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
    let place = PLACES.iter().find(|(_, names)| cell.name.is_some_and(|name| names.contains(&name)));
    cell.icon.or(place.map(|place| place.0)).or(picture_on(board, cell.square).map(|picture| match picture {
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
