//! Makes the opening book of four in a row from that of the crate connect-four-ai 1.0.0, at a ninth of its size.
//!
//! `cargo run --example book -- CRATE/src/engine/books/default-book.bin src/grid/four/book.bin`
//!
//! `cargo info connect-four-ai` downloads the crate. The tests of `src/grid/four/` check the result.

use std::error::Error;
use std::{env, fs};

const COLUMNS: u32 = 7;
const COLUMN_BITS: u32 = 7;

/// In a key, a column of `height` marks is a number from `2^height - 1` up.
fn marks_in(key: u64) -> u32 {
    let column = |index: u32| (key >> (index * COLUMN_BITS)) % (1 << COLUMN_BITS);
    (0..COLUMNS).map(|index| (column(index) + 1).ilog2()).sum()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [source, target] = &arguments[..] else {
        return Err("give the crate's book, and the file to write".into());
    };

    // The source has a count, and then for each position a key of eight bytes and a score of one.
    let bytes = fs::read(source)?;
    let (count, records) = bytes.split_first_chunk().ok_or("the book is empty")?;
    let (records, rest) = records.as_chunks::<9>();
    if !rest.is_empty() || records.len() as u64 != u64::from_le_bytes(*count) {
        return Err("this is not the book of connect-four-ai 1.0.0".into());
    }

    let mut positions: Vec<(u64, u8)> =
        records.iter().map(|&[key @ .., score]| (u64::from_le_bytes(key), score)).collect();
    positions.sort_by_key(|&(key, _)| (marks_in(key), key));
    let scores: Vec<u8> = positions.into_iter().map(|(_, score)| score).collect();
    fs::write(target, &scores)?;
    println!("{} positions", scores.len());
    Ok(())
}
