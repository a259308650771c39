//! The shorter answers that a written one holds: `(sich) beeilen` holds `beeilen`, and `car / automobile` each word.

use super::truth::truth_of;

/// Each doubles the number of variants.
const MOST_OPTIONAL_PARTS: usize = 3;

/// `answer` itself, and whatever else it says will do.
pub(super) fn variants(answer: &str) -> Vec<String> {
    let mut variants = vec![answer.to_owned()];
    if let Some(verdict) = verdict_before_reason(answer) {
        variants.push(verdict.into());
        return variants;
    }
    for alternative in alternatives(answer) {
        variants.extend(with_and_without_brackets(alternative, MOST_OPTIONAL_PARTS));
    }
    variants
}

/// The `False` of `False. A week has seven days`.
pub(crate) fn verdict_before_reason(answer: &str) -> Option<&str> {
    const YES_OR_NO: [&str; 9] = ["yes", "no", "sí", "sì", "oui", "non", "ja", "nein", "nee"];
    let marks = [". ", ", ", ": ", "; ", "! ", " - ", " – ", " — ", " ("];
    let (verdict, reason) = answer.split_at(marks.iter().filter_map(|mark| answer.find(mark)).min()?);
    let verdict = verdict.trim_end();
    // `No. 10` is a number.
    let is_number = reason.trim_start_matches(['.', ' ']).starts_with(char::is_numeric);
    let is_yes_or_no = YES_OR_NO.contains(&verdict.to_lowercase().as_str()) && !is_number;
    (truth_of(verdict).is_some() || is_yes_or_no).then_some(verdict)
}

/// The parts between ` / ` or `;`, outside brackets.
fn alternatives(answer: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, c) in answer.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ';' | '/' if depth == 0 => {
                let before = &answer[start..at];
                if c == ';' || parts_alternatives(before, &answer[at + 1..]) {
                    parts.push(before.trim());
                    start = at + 1;
                }
            }
            _ => {}
        }
    }
    parts.push(answer[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

/// Whether a slash between the two is no sign of division, as it is in `km/h`, `3 / 4` and `m / s`.
fn parts_alternatives(before: &str, after: &str) -> bool {
    let is_spaced = before.ends_with(' ') && after.starts_with(' ');
    let after = after.split([';', '/']).next().unwrap_or_default();
    let is_symbol = |side: &str| matches!(side.trim().as_bytes(), [letter] if letter.is_ascii_lowercase());
    let is_per_unit = is_symbol(after) && !has_word_of(3, before);
    is_spaced && (has_word_of(2, before) || has_word_of(2, after)) && !is_per_unit
}

fn has_word_of(letters: usize, text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= letters)
}

fn with_and_without_brackets(text: &str, most_parts: usize) -> Vec<String> {
    let Some((before, inside, after)) = optional_part(text).filter(|_| most_parts > 0) else {
        return vec![text.to_owned()];
    };
    let mut variants = vec![text.to_owned()];
    for rest in with_and_without_brackets(after, most_parts - 1) {
        variants.push(format!("{before}{inside}{rest}"));
        variants.push(format!("{before}{rest}"));
    }
    variants.retain(|variant| !variant.trim().is_empty());
    variants
}

/// Splits `text` around its first brackets, unless they belong to a formula such as `2(x + 1)` or `Ca(OH)2`.
fn optional_part(text: &str) -> Option<(&str, &str, &str)> {
    let open = text.find(['(', '['])?;
    let closer = if text[open..].starts_with('(') { ')' } else { ']' };
    let (inside, after) = text[open + 1..].split_once(closer)?;
    let before = &text[..open];
    let stands_apart = !before.ends_with(|c: char| c != ' ') && !after.starts_with(char::is_alphanumeric);
    let is_remark =
        stands_apart && (has_word_of(2, inside) || has_word_of(3, before) || has_word_of(3, after));
    let is_ending = inside.chars().all(char::is_lowercase)
        && !matches!(inside, "" | "x" | "y")
        && (has_word_of(3, before) || has_word_of(3, after));
    (is_remark || is_ending).then_some((before, inside, after))
}
