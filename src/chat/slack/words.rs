//! The words of a slash command, without the formatting that Slack's editor puts around them.

use crate::chat::reading::is_trailing;
use crate::goose::MAX_PLAYERS;
use crate::text::is_invisible;

/// Bold, italic, struck through and code.
const MARKS: [char; 4] = ['*', '_', '~', '`'];
/// The emoji of the keys, each with its digit.
const KEYCAPS: [(&str, &str); 10] = [
    (":zero", "0"),
    (":one", "1"),
    (":two", "2"),
    (":three", "3"),
    (":four", "4"),
    (":five", "5"),
    (":six", "6"),
    (":seven", "7"),
    (":eight", "8"),
    (":nine", "9"),
];

/// What Slack puts in angle brackets is one word, though its label may hold spaces.
pub(super) fn words(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let is_gap = |c| is_separator(c) || is_invisible(c);
    let mut words = Vec::new();
    let mut has_italics = false;
    let mut rest = text.trim_start_matches(is_gap);
    // One more than any command can use is enough to tell that there are too many.
    while !rest.is_empty() && words.len() <= MAX_PLAYERS {
        let inside = rest.trim_start_matches(MARKS);
        // A name may end with `_`, which is formatting only if another has opened it.
        has_italics |= rest[..rest.len() - inside.len()].contains('_');
        let is_closing = |c| is_trailing(c) || (MARKS.contains(&c) && (c != '_' || has_italics));
        let bracketed = if inside.starts_with('<') { inside.find('>').map(|close| close + 1) } else { None };
        let end = bracketed.or_else(|| inside.find(is_separator)).unwrap_or(inside.len());
        let (word, after) = inside.split_at(end);
        let word_as_typed = &rest[..rest.len() - after.len()];
        words.push(match word.trim_end_matches(is_closing) {
            // The `;` of `&amp;` is no punctuation.
            trimmed if trimmed.is_empty() || (bracketed.is_none() && word.contains('&')) => word_as_typed,
            word => KEYCAPS.iter().find(|(emoji, _)| *emoji == word).map_or(word, |(_, digit)| digit),
        });
        rest = after.trim_start_matches(is_closing).trim_start_matches(is_gap);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::reading::is_separator;

    #[test]
    fn formatting_and_punctuation_are_no_part_of_a_word() {
        for (text, expected) in [
            ("*5* `5` _5_ ~5~ *_5_*, :five: *:five:* 5\u{FE0F}\u{20E3} \u{200E}", &["5"; 8][..]),
            ("*<@U1|Bob B>*, _<@U2>_<@U3>!", &["<@U1|Bob B>", "<@U2>", "<@U3>"]),
            ("*@bob_ @j.r,* 1,2", &["@bob_", "@j.r", "1,2"]),
            ("_@ann @bob_", &["@ann", "@bob"]),
            ("*** ? a&amp; *<@U1|R&amp;D>*", &["***", "?", "a&amp;", "<@U1|R&amp;D>"]),
        ] {
            assert_eq!(words(text, is_separator), expected);
        }
    }
}
