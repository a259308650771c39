//! How much room text takes, and where it may be broken.
//!
//! No font is at hand when a page is made, and no script runs when it is shown. So widths are estimates that
//! err on the wide side: from Arial's for the scripts that it has, and from Noto's for the others.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) const FONTS: &str = "Arial, 'Liberation Sans', Helvetica, sans-serif";
pub(super) const DISPLAY_FONTS: &str = "Georgia, 'Liberation Serif', 'Noto Serif', serif";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typeface {
    Regular,
    Bold,
    /// Bold, with serifs.
    Display,
}

/// The width of `text`, in multiples of the font's size.
pub(super) fn text_width(text: &str, typeface: Typeface) -> f64 {
    let widening = match typeface {
        Typeface::Regular => 1.0,
        Typeface::Bold => 1.1,
        Typeface::Display => 1.2,
    };
    text.graphemes(true).map(grapheme_width).sum::<f64>() * widening
}

fn grapheme_width(grapheme: &str) -> f64 {
    let is_emoji = |c| matches!(c, '\u{FE0F}' | '\u{2600}'..='\u{27BF}' | '\u{2B00}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}');
    if grapheme.contains(is_emoji) {
        return 1.4;
    }
    // Accents that are piled on a letter reach into other lines, so no square is said to have room for them.
    if grapheme.chars().filter(|&c| is_combining_mark(c)).count() > 4 {
        return f64::INFINITY;
    }
    grapheme.nfd().map(char_width).sum()
}

fn char_width(c: char) -> f64 {
    match c {
        'i' | 'j' | 'l' | '\'' | '’' => 0.25,
        ' ' | '!' | ',' | '.' | '/' | ':' | ';' | 'I' | 'f' | 't' | '|' | '[' | ']' => 0.3,
        '(' | ')' | '-' | 'r' => 0.35,
        'm' | 'w' | 'M' => 0.84,
        'W' | '%' | '@' | 'Æ' | 'Œ' | 'æ' | 'œ' | 'Ж' | 'Ш' | 'Щ' | 'Ы' | 'Ю' => 1.02,
        'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' | 'π' | 'ψ' | 'ω' => 0.82,
        '0'..='9' | 'a'..='z' => 0.56,
        'A'..='Z' => 0.75,
        _ if c.width() == Some(0) => 0.0,
        _ if c.width() == Some(2) => 1.02,
        ..='\u{52F}' if c.is_uppercase() || matches!(c, '&' | '©' | '®' | '¼'..='¾') => 0.85,
        ..='\u{52F}' | '‘'..='„' | '−' | '–' => 0.62,
        'س'..='ض' => 1.25,
        // Armenian, Hebrew and Arabic; Thai and Lao.
        '\u{530}'..='\u{6FF}' | '\u{E00}'..='\u{EFF}' => 0.7,
        // From Devanagari to Oriya.
        '\u{900}'..='\u{B7F}' => 0.85,
        // Whole phrases in one character, the longest dashes, and cuneiform.
        '\u{FDF0}'..='\u{FDFF}' | '⸺' | '⸻' | '꧁'..='꧅' | '\u{12000}'..='\u{1254F}' => f64::INFINITY,
        // From Tamil to Sinhala; Myanmar; the long arrows.
        '\u{B80}'..='\u{DFF}' | '\u{1000}'..='\u{109F}' | '⟵'..='⟿' => 1.45,
        _ => 1.15,
    }
}

/// The height of a line of `text`, in multiples of the font's size. Many scripts write above and below it.
pub(super) fn line_height(text: &str) -> f64 {
    let is_tall = |c| matches!(c, '\u{590}'..='\u{1CFF}' | '\u{1EA0}'..='\u{1EFF}') || is_combining_mark(c);
    if text.contains(is_tall) { 1.6 } else { 1.22 }
}

/// Whether the first letter is of a script that runs from right to left.
pub(super) fn is_right_to_left(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

/// The runs of `text` between which a line may break, each with the space that follows it.
pub(super) fn unbreakable_runs(text: &str) -> Vec<&str> {
    let may_break = |before: &str, after: &str| {
        let is_wide_letter = after.width() == 2 && after.starts_with(char::is_alphabetic) && after != "ー";
        match before {
            // French sets a space before these.
            " " => !after.starts_with(['?', '!', ':', ';', '»']),
            "-" => after.starts_with(char::is_alphabetic),
            _ => is_wide_letter && before.width() == 2 && !before.starts_with(['「', '『', '（', '《']),
        }
    };
    let mut runs = Vec::new();
    let mut start = 0;
    let mut before = "";
    for (index, grapheme) in text.grapheme_indices(true) {
        if may_break(before, grapheme) {
            runs.push(&text[start..index]);
            start = index;
        }
        before = grapheme;
    }
    runs.push(&text[start..]);
    runs
}

/// How many lines a browser needs for `text`, at a `width` in multiples of the font's size.
pub(super) fn line_count(text: &str, typeface: Typeface, width: f64) -> f64 {
    let mut lines = 1.0;
    let mut taken = 0.0;
    for run in unbreakable_runs(text) {
        let needed = text_width(run.trim_end(), typeface);
        if taken > 0.0 && taken + needed > width {
            lines += 1.0;
            taken = 0.0;
        }
        if needed > width {
            // It is broken anywhere, and may leave the room of one wide letter on each line.
            lines += (needed / (width - 1.5)).floor();
        }
        taken += text_width(run, typeface);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_ideographs_but_not_before_punctuation() {
        assert_eq!(unbreakable_runs("Où vas-tu ? -3"), ["Où ", "vas-", "tu ? ", "-3"]);
        assert_eq!(unbreakable_runs("「水」は何？"), ["「水」", "は", "何？"]);
    }

    #[test]
    fn lines_are_counted_by_words_and_a_word_too_long_for_one_is_broken() {
        let lines = |text| line_count(text, Typeface::Regular, 6.0);
        assert_eq!(["", "one two", "seven seven seven", "a 0123456789012"].map(lines), [1.0, 1.0, 2.0, 3.0]);
    }

    #[test]
    fn the_first_letter_gives_the_direction() {
        assert!(is_right_to_left("3. מה זה H2O?"));
        assert!(!is_right_to_left("What is ماء?"));
    }
}
