//! What a search has proved of the positions that it has seen.

use super::bitboard::Score;

/// What is proved of a score: it lies from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) least: Score,
    pub(super) most: Score,
}

/// More than any score. It makes an entry of zeros say nothing.
const BEYOND: Score = 32;
const BOUNDS_BITS: u32 = 16;
/// It is odd, so no two keys have the same product with it.
const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;

/// A key's product gives the place with its upper bits, and the entry holds all the others. So an entry is never
/// taken for another position's. A newer one replaces it.
pub(super) struct Table {
    entries: Vec<u64>,
    place_bits: u32,
}

impl Table {
    pub(super) fn new(place_bits: u32) -> Self {
        let place_bits = place_bits.max(BOUNDS_BITS);
        Self { entries: vec![0; 1 << place_bits], place_bits }
    }

    fn place_and_check(&self, key: u64) -> (usize, u64) {
        let product = key.wrapping_mul(SCATTER);
        ((product >> (u64::BITS - self.place_bits)) as usize, product << BOUNDS_BITS)
    }

    pub(super) fn get(&self, key: u64) -> Bounds {
        let (place, check) = self.place_and_check(key);
        let difference = self.entries[place] ^ check;
        let stored = if difference >> BOUNDS_BITS == 0 { difference as u16 } else { 0 };
        let [least, most] = stored.to_le_bytes();
        Bounds { least: least as Score - BEYOND, most: BEYOND - most as Score }
    }

    pub(super) fn set(&mut self, key: u64, Bounds { least, most }: Bounds) {
        let (place, check) = self.place_and_check(key);
        let stored = u16::from_le_bytes([(least + BEYOND) as u8, (BEYOND - most) as u8]);
        self.entries[place] = check | u64::from(stored);
    }
}
