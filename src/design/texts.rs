//! An author's texts, and the squares that they go on.

use super::DesignError;
use crate::goose::{Board, CellDescription, Effect, MAX_TEXT_CHARS, Square};
use crate::text::{is_control, without_direction_marks, words};

/// The texts as a board holds them, if there are at most `room` and each will do.
pub(super) fn checked(texts: &[String], room: usize) -> Result<Vec<String>, DesignError> {
    let check = |(index, text): (usize, &String)| {
        if index >= room {
            return Err(DesignError::TooManyTexts { room });
        }
        let text = words(&without_direction_marks(text)).collect::<Vec<_>>().join(" ");
        match fault_of(&text) {
            Some(cause) => Err(DesignError::Text { index, cause }),
            None => Ok(text),
        }
    };
    texts.iter().enumerate().map(check).collect()
}

fn fault_of(text: &str) -> Option<String> {
    let length = text.chars().count();
    if length == 0 {
        return Some("a text cannot be empty".into());
    }
    if length > MAX_TEXT_CHARS {
        return Some(format!("a text has at most {MAX_TEXT_CHARS} characters, and this one has {length}"));
    }
    let control = text.chars().find(|&c| is_control(c))?;
    Some(format!("a text cannot hold the control character U+{:04X}", u32::from(control)))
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
