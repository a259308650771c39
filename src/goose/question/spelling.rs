//! Whether two texts spell one answer. They may differ only where the difference cannot make another answer.

use unicode_normalization::UnicodeNormalization;

use crate::text::{Language, closing_quotes, fold_char, is_blank, name_key};

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ";

pub(super) fn is_same_answer(written: &str, typed: &str, language: Language) -> bool {
    let [written, typed] = [written, typed].map(|text| with_plain_numbers(&with_plain_signs(text), language));
    // A hyphen or a full stop may be typed as a space, or not at all.
    [" ", ""].into_iter().any(|joint| {
        let [written, typed] = [&written, &typed].map(|text| with_joints(text, joint));
        written == typed
            || without_article(&written, language) == Some(&typed)
            || without_article(&typed, language) == Some(&written)
    })
}

/// As names are compared, without quotes around it, and without a closing full stop.
pub(super) fn answer_key(text: &str) -> String {
    let text = text.trim_matches(is_blank);
    let text = text.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(text);
    // Quotes may be all that an answer is.
    name_key(unquoted(text).filter(|inside| !inside.is_empty()).unwrap_or(text))
}

/// What stands between a pair of quotes. A quote at one end only belongs to the answer, as in `dogs'` or `5"`.
fn unquoted(text: &str) -> Option<&str> {
    let mut characters = text.chars();
    let closers = closing_quotes(characters.next()?)?;
    characters.as_str().strip_suffix(closers)
}

/// With what a keyboard has: `h2o` for `H₂O`, `2^3` for `2³`, and `1 1/2` for `1½`.
fn with_plain_signs(text: &str) -> String {
    let key = answer_key(text);
    let bare = key.trim_start_matches(['¿', '¡']).trim_end_matches(['!', '?', ' ']);
    // `5!` and `n!` are factorials.
    let is_sentence = bare.chars().rev().take_while(|c| !c.is_numeric() && *c != ' ').count() > 1;
    let mut plain = String::new();
    let mut before = ' ';
    for c in if is_sentence { bare } else { &key }.chars() {
        let is_raised = RAISED.contains(c);
        let is_fraction = matches!(c, '¼'..='¾' | '⅐'..='⅞');
        if is_raised && !RAISED.contains(before) {
            plain.push('^');
        } else if is_fraction && before.is_ascii_digit() {
            plain.push(' ');
        }
        if is_raised || is_fraction || matches!(c, '₀'..='₉') {
            plain.extend(c.nfkc().filter_map(fold_char));
        } else {
            plain.extend(fold_char(c));
        }
        before = c;
    }
    // Square and cubic metres are typed without the raising.
    plain.replace('⁄', "/").replace(['‐', '‑'], "-").replace("m^", "m").replace('œ', "oe")
}

/// With each number ungrouped, and with a point before its decimals.
fn with_plain_numbers(text: &str, language: Language) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (number, after) = rest[start..].split_at(number_length(&rest[start..]));
        plain.push_str(&rest[..start]);
        plain.push_str(&plain_number(number, language).unwrap_or_else(|| number.into()));
        rest = after;
    }
    plain + rest
}

/// A mark belongs to a number if a digit follows it, and a space if three do.
fn number_length(text: &str) -> usize {
    let digits_at = |at: usize| text.bytes().skip(at).take_while(u8::is_ascii_digit).count();
    let mut length = digits_at(0);
    loop {
        match (text.as_bytes().get(length), digits_at(length + 1)) {
            (Some(b'.' | b','), digits @ 1..) | (Some(b' ' | b'\''), digits @ 3) => length += 1 + digits,
            _ => return length,
        }
    }
}

/// `None` for what is no one number, such as a date.
fn plain_number(number: &str, language: Language) -> Option<String> {
    let read = |point: char, separator: char| {
        let (whole, decimals) = number.split_once(point).unwrap_or((number, ""));
        let groups: Vec<&str> = whole.split([separator, ' ', '\'']).collect();
        let is_grouped = groups[0].len() <= 3
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        if groups.len() > 1 && !is_grouped || !decimals.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        match decimals.trim_end_matches('0') {
            "" => Some(groups.concat()),
            decimals => Some(format!("{}.{decimals}", groups.concat())),
        }
    };
    if language == Language::English {
        read('.', ',')
    } else {
        // Calculators write a point in every country.
        read(',', '.').or_else(|| read('.', ','))
    }
}

/// With `joint` for the hyphens and full stops between words, and spaces only where they part words or numbers.
fn with_joints(text: &str, joint: &str) -> String {
    let is_between = |c: char| matches!(c, ' ' | '-' | '.');
    let is_letter = |c: char| c.is_alphabetic() || unicode_normalization::char::is_combining_mark(c);
    let mut joined = String::new();
    let mut rest = text;
    while let Some((before, from_gap)) = rest.find(is_between).map(|at| rest.split_at(at)) {
        rest = from_gap.trim_start_matches(is_between);
        let gap = &from_gap[..from_gap.len() - rest.len()];
        joined.push_str(before);
        let letters_before = before.chars().rev().take_while(|&c| is_letter(c)).count();
        let letters_after = rest.chars().take_while(|&c| is_letter(c)).count();
        let digit_follows = rest.starts_with(char::is_numeric);
        let parts_words = letters_before > 0 && letters_after > 0;
        // In `x-y` and `x-1` it is a minus.
        let is_hyphen = parts_words && letters_before + letters_after > 2;
        let joins_number = letters_before > 1 && digit_follows && matches!(gap, "-" | ". ");
        match gap.trim() {
            "" if parts_words || before.ends_with(char::is_numeric) && digit_follows => joined.push(' '),
            "-" if is_hyphen => joined.push_str(joint),
            "." if parts_words => joined.push_str(joint),
            _ if joins_number => {}
            _ => joined.extend(gap.split(' ')),
        }
    }
    joined + rest
}

/// What follows an English article. `a` and `an` are other words in the other languages.
fn without_article(text: &str, language: Language) -> Option<&str> {
    const CHANGED_BY_A: [&str; 7] = ["few", "little", "lot", "major", "minor", "flat", "sharp"];
    let (article, rest) = text.split_once(' ')?;
    let is_indefinite = language == Language::English && matches!(article, "a" | "an");
    let is_word = rest.chars().take_while(|c| c.is_alphabetic()).count() > 1;
    (is_word && (article == "the" || is_indefinite && !CHANGED_BY_A.contains(&rest))).then_some(rest)
}
