//! An author's texts, and the squares that they go on.

use toml_edit::Value;

use super::DesignError;
use crate::goose::{Board, CellDescription, Effect, Square};
use crate::text::without_direction_marks;

/// The texts as a board file gives them back, if there are at most `room`.
pub(super) fn checked(texts: &[String], room: usize) -> Result<Vec<String>, DesignError> {
    let read_back = |(index, text): (usize, &String)| {
        let text = Value::from(without_direction_marks(text));
        match Board::from_toml(format!("size = 2\n[[cell]]\nat = 1\ntext = {text}")) {
            _ if index >= room => Err(DesignError::TooManyTexts { room }),
            Ok(board) => Ok(board.text(Square(1)).unwrap_or_default().into()),
            Err(error) => Err(DesignError::Text { index, cause: error.cause().into() }),
        }
    };
    texts.iter().enumerate().map(read_back).collect()
}

/// A cell for each text, in order and evenly spread over the squares without effect. The board has enough.
pub(super) fn cells(board: &Board, texts: Vec<String>) -> Vec<CellDescription> {
    let plain = board.squares().skip(1).filter(|&square| board.effect(square) == Effect::Nothing);
    let mut free: Vec<Square> = plain.collect();
    // A text is not shown to a player who begins on its square or is sent there, so those are the last resort.
    let targets: Vec<Square> = board.squares().filter_map(|square| board.effect(square).target()).collect();
    for avoided in [&board.description().head_start, &targets] {
        let others: Vec<Square> = free.iter().copied().filter(|square| !avoided.contains(square)).collect();
        if others.len() >= texts.len() {
            free = others;
        }
    }
    let cell = |(at, text)| CellDescription { at, text: Some(text), ..CellDescription::default() };
    spread(&free, texts.len(), board.size()).zip(texts).map(cell).collect()
}

/// `count` of the `free` squares, in order and as evenly as may be over a board of that `size`. There are enough.
pub(super) fn spread(free: &[Square], count: usize, size: u16) -> impl Iterator<Item = Square> {
    let mut first_free = 0;
    (0..count).map(move |nth| {
        let ideal = (2 * nth + 1) * usize::from(size) / (2 * count);
        // Each later one needs a square too.
        let places = first_free..=free.len() - (count - nth);
        let place = places.min_by_key(|&place| free[place].index().abs_diff(ideal)).unwrap_or(first_free);
        first_free = place + 1;
        free[place]
    })
}
