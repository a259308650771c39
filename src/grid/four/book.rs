//! The score of every position with up to eight marks.
//!
//! The scores are those of the crate connect-four-ai, by Benjamin Rall; `book.license` has its licence.
//! `examples/book.rs` writes them to `book.bin`: a byte for each unfinished position, ordered by the number of marks
//! and then by the key. The keys take no room, since they can be listed again.

use std::sync::OnceLock;

use super::bitboard::{Bitboard, Score, each};

pub(super) const MOST_MARKS: usize = 8;
pub(super) static SCORES: &[u8] = include_bytes!("book.bin");

/// The score of an unfinished position, if the book has it.
pub(super) fn score(board: Bitboard) -> Option<Score> {
    let marks = board.marks as usize;
    if marks > MOST_MARKS {
        return None;
    }
    let earlier: usize = (0..marks).map(|fewer| keys(fewer).len()).sum();
    let place = keys(marks).binary_search(&board.key()).ok()?;
    Some(SCORES[earlier + place].cast_signed())
}

/// The unfinished positions with that many marks, in order.
pub(super) fn keys(marks: usize) -> &'static [u64] {
    static KEYS: [OnceLock<Vec<u64>>; MOST_MARKS + 1] = [const { OnceLock::new() }; MOST_MARKS + 1];
    KEYS[marks].get_or_init(|| match marks.checked_sub(1) {
        Some(fewer) => keys_after(keys(fewer)),
        None => vec![Bitboard::default().key()],
    })
}

fn keys_after(earlier: &[u64]) -> Vec<u64> {
    let mut keys = Vec::new();
    for &key in earlier {
        let board = Bitboard::from_key(key);
        let moves = board.moves() & !board.winning_moves();
        keys.extend(each(moves).map(|field| board.after(field).key()));
    }
    keys.sort_unstable();
    keys.dedup();
    keys
}
