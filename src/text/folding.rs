//! Reads keywords and numbers as any keyboard types them.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::is_blank;

/// The frame that turns `5` into the emoji of a key.
const KEYCAP: char = '\u{20E3}';

/// Whether `c` shows nothing: a format character such as a direction mark or a soft hyphen, another of
/// Unicode's default ignorable characters, or the Braille cell without dots.
pub(crate) fn is_invisible(c: char) -> bool {
    !c.is_ascii() && is_ignorable(c)
}

#[cold]
fn is_ignorable(c: char) -> bool {
    match c {
        // Variation selectors and tags.
        '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E0FFF}' => true,
        // The grapheme joiner, and the fillers of Hangul, Khmer and Braille.
        '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{17B4}' | '\u{17B5}'
        | '\u{2800}' => true,
        _ => c.general_category() == GeneralCategory::Format,
    }
}

/// Whether `c` can make a terminal or a browser reorder the line around it, as Hebrew and Arabic do.
pub(crate) fn is_right_to_left(c: char) -> bool {
    use BidiClass::{AL, AN, R, RLE, RLI, RLO};
    matches!(bidi_class(c), R | AL | AN | RLE | RLI | RLO)
}

/// The ordinary form of a full-width or half-width character. Unicode's other compatibility forms stay, or
/// `4²` would be 42.
pub(super) fn ordinary_width(c: char) -> char {
    if matches!(c, '\u{FF01}'..='\u{FFDC}') { c.nfkc().next().unwrap_or(c) } else { c }
}

/// What `c` stands for in a keyword or a number: ASCII for the digits and commas of any script and for
/// full-width forms, nothing for what is invisible or frames a key, and otherwise itself.
pub(crate) fn fold_char(c: char) -> Option<char> {
    if c.is_ascii() { Some(c) } else { fold_beyond_ascii(c) }
}

#[cold]
fn fold_beyond_ascii(c: char) -> Option<char> {
    match c {
        '،' | '、' | '､' | '﹐' | '﹑' | '՝' | '߸' | '፣' | '᠂' | '᠈' | '꓾' | '꘍' | '꛵' => {
            Some(',')
        }
        '−' | '–' => Some('-'),
        _ if c == KEYCAP || is_invisible(c) => None,
        _ => Some(ascii_digit(c).unwrap_or_else(|| ordinary_width(c))),
    }
}

/// Unicode lays out each script's digits in a row from 0 to 9, and some rows follow one another.
fn ascii_digit(c: char) -> Option<char> {
    let row = ('\0'..=c).rev().take_while(|c| c.general_category() == GeneralCategory::DecimalNumber);
    char::from_digit((row.count() as u32).checked_sub(1)? % 10, 10)
}

/// `word` ready to be compared with a keyword: each character folded, and ASCII letters in lower case.
pub(crate) fn fold_word(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Cow::Borrowed(word);
    }
    folded(word).into()
}

#[cold]
fn folded(word: &str) -> String {
    word.chars().filter_map(fold_char).map(|c| c.to_ascii_lowercase()).collect()
}

/// The whole number that `word` is.
pub(crate) fn read_number(word: &str) -> Option<i32> {
    match leading_number(word)? {
        (number, "") => Some(number),
        _ => None,
    }
}

/// The whole number that `text` begins with, with or without a sign, and what follows it. One too large for its
/// type saturates, and so stays out of every range.
pub(crate) fn leading_number(text: &str) -> Option<(i32, &str)> {
    let mut sign = None;
    let mut size: Option<i32> = None;
    let mut rest = text;
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        match fold_char(c) {
            Some(digit @ '0'..='9') => {
                size = Some(size.unwrap_or(0).saturating_mul(10).saturating_add(digit as i32 - '0' as i32));
            }
            Some('+') if sign.is_none() && size.is_none() => sign = Some(1),
            Some('-') if sign.is_none() && size.is_none() => sign = Some(-1),
            None if !is_blank(c) => {}
            _ => break,
        }
        rest = characters.as_str();
    }
    Some((sign.unwrap_or(1) * size?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_folds_to_ascii() {
        assert_eq!(fold_word("＃Ｔｉｃ"), "#tic");
        assert_eq!(fold_word("\u{200E}He\u{AD}lp\u{E0000}"), "help");
        assert_eq!(fold_word("٤،२、5\u{FE0F}\u{20E3}，"), "4,2,5,");
        assert_eq!(fold_word("zoë²"), "zoë²");
    }

    #[test]
    fn the_digits_of_every_script_have_their_value() {
        for zero in ['0', '０', '٠', '۰', '०', '০', '๐', '𝟎', '𝟘', '𝟶'] {
            let digits: String = (zero..).take(10).collect();
            assert_eq!(read_number(&digits), Some(123_456_789), "{digits}");
        }
    }

    #[test]
    fn only_a_whole_number_is_read() {
        assert_eq!(read_number("\u{200F}－３"), Some(-3));
        assert_eq!(read_number("+99999999999"), Some(i32::MAX));
        for word in ["", "-", "\u{200E}", "4²", "½", "4.5", "4-", "--4", "five"] {
            assert_eq!(read_number(word), None, "{word}");
        }
    }

    #[test]
    fn hebrew_and_arabic_run_from_right_to_left() {
        assert!("דع٤\u{200F}".chars().all(is_right_to_left));
        assert!(!"Aя太4 🦆".chars().any(is_right_to_left));
    }
}
