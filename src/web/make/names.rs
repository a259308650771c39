//! The names, icons and texts that a maker has given to squares. They come along to every other board of her quiz.

use super::effect::SquareEffect;
use crate::goose::{Board, BuiltIn, CellDescription, Description, Square};

/// Writes those of `from` into the `description` of the board `onto`, each on the square of its number or else the nearest
/// that will do. Returns how many squares' words found none.
pub(super) fn carry_over(from: &Board, onto: &Board, description: &mut Description) -> usize {
    let mut named = own_words(from);
    // Those that can keep their number choose first.
    named.sort_by_key(|words| place_for(words, from, onto, &[]) != Some(words.at));
    let mut taken = Vec::new();
    for words in &named {
        let Some(at) = place_for(words, from, onto, &taken) else { continue };
        let there = onto.described(at).cloned().unwrap_or_default();
        let cell = CellDescription {
            at,
            name: words.name.clone().or(there.name),
            icon: words.icon.clone().or(there.icon),
            text: words.text.clone().or(there.text),
            picture: there.picture,
            ..CellDescription::default()
        };
        description.clear(at);
        SquareEffect::of(onto, at).place(cell, description);
        taken.push(at);
    }
    named.len() - taken.len()
}

/// The words that a traditional board came with stay behind.
fn own_words(board: &Board) -> Vec<CellDescription> {
    let traditional = board.name().and_then(BuiltIn::named).map(BuiltIn::board);
    let own = |cell: &CellDescription| {
        let given =
            traditional.as_ref().and_then(|board| board.described(cell.at)).cloned().unwrap_or_default();
        let words = CellDescription {
            at: cell.at,
            name: cell.name.clone().filter(|_| cell.name != given.name),
            icon: cell.icon.clone().filter(|_| cell.icon != given.icon),
            text: cell.text.clone().filter(|_| cell.text != given.text),
            ..CellDescription::default()
        };
        (words.name.is_some() || words.icon.is_some() || words.text.is_some()).then_some(words)
    };
    board.description().cells.iter().filter_map(own).collect()
}

fn place_for(words: &CellDescription, from: &Board, onto: &Board, taken: &[Square]) -> Option<Square> {
    if words.at == Square::START {
        return Some(Square::START);
    }
    if words.at == from.last() {
        return Some(onto.last());
    }
    let will_do = |&square: &Square| {
        !taken.contains(&square) && (words.text.is_none() || SquareEffect::of(onto, square).kind.takes_text())
    };
    (1..onto.size()).map(Square).filter(will_do).min_by_key(|square| square.0.abs_diff(words.at.0))
}
