//! What stands at the beginning of a line: a number, a bullet, a choice's letter, or a label such as `Answer:`.

use super::heading::{Heading, announces_answer, heading, names_a_choice};
use super::vocabulary::{word_count, words};

/// What marks a line as the beginning of a question.
#[derive(Clone, Copy)]
pub(super) struct Numbered<'a> {
    pub(super) number: Option<usize>,
    /// Whether a word says so, and not a number alone.
    pub(super) has_word: bool,
    pub(super) rest: &'a str,
}

/// Reads `12.`, `(12)`, `12 -`, `Q:`, `#Q`, `Q12.` or `Question 12`.
pub(super) fn numbered(line: &str) -> Option<Numbered<'_>> {
    let (word, rest) = split_while(line.trim_start_matches(['(', '[', '#']), char::is_alphabetic);
    let rest = if word.is_empty() { rest } else { rest.trim_start_matches(['.', ' ', '#']) };
    let (digits, rest) = split_while(rest, |c| c.is_ascii_digit());
    let number = digits.parse::<u16>().ok().map(usize::from);
    let ends = [".)", ".-", ".", ")", "]", ":", " :", " - ", " – ", "- "];
    let closed = ends.into_iter().find_map(|end| rest.strip_prefix(end));
    let rest = match word {
        // `1.5` and `12 - 5` are sums.
        "" if closed?.starts_with(char::is_numeric) && !rest.starts_with(')') => return None,
        "" => closed.filter(|_| number.is_some())?,
        "Q" if number.is_some() || line.starts_with("#Q ") || line.starts_with("Q. ") => {
            closed.unwrap_or(rest)
        }
        "Q" | "F" | "P" | "V" => closed.filter(|_| word == "Q" || rest.starts_with(':'))?,
        _ if closed.is_none() && number.is_none() => return None,
        _ => match heading(word) {
            Heading::Question if closed.is_some() || !rest.trim_start().starts_with(char::is_lowercase) => {
                closed.unwrap_or(rest)
            }
            Heading::Front if rest.trim_start().starts_with(':') => closed?,
            _ => return None,
        },
    };
    Some(Numbered { number, has_word: !word.is_empty(), rest: rest.trim_start() })
}

/// Whether the numbers before `lines` count them, and are not dates as in `3. Oktober`.
pub(super) fn count_up<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Vec<usize> = lines.filter_map(|line| numbered(line)?.number).collect();
    let steps = numbers.windows(2).filter(|pair| pair[1] == pair[0] + 1 || *pair == [1, 1]).count();
    numbers == [1] || steps > 0 && steps * 2 + 1 >= numbers.len()
}

/// The bullet, and what follows it.
pub(super) fn bulleted(line: &str) -> Option<(&str, &str)> {
    const BULLETS: [&str; 12] = ["•", "·", "◦", "▪", "■", "●", "➢", "–", "-", "*", "+", "\u{F0B7}"];
    line.split_once(' ').filter(|(bullet, _)| BULLETS.contains(bullet))
}

/// `line` without a number or a bullet.
pub(super) fn unlisted(line: &str) -> &str {
    let line = bulleted(line).map_or(line, |(_, rest)| rest);
    numbered(line).map_or(line, |numbered| numbered.rest)
}

/// Whether `cell` is only what stands before a line: `1.`, a bullet, `b)`, `C` or `Answer:`.
pub(super) fn is_only_label(cell: &str) -> bool {
    super::key::is_letter(cell)
        || cell.len() < 30 && (unlisted(&format!("{cell} ")).is_empty() || cell.ends_with(':'))
}

/// What follows `B.`, `b)`, `(B)` or `B:`, if the letter is that of the choice at `place`.
pub(super) fn after_letter(text: &str, place: usize) -> Option<&str> {
    after_closing(after_bare_letter(text.strip_prefix(['(', '[']).unwrap_or(text), place)?)
}

/// As [`after_letter`], or what follows `Option B:`, `Answer 2.` or `A2.`.
pub(super) fn after_choice_label(text: &str, place: usize) -> Option<&str> {
    if let Some(rest) = after_letter(text, place) {
        return Some(rest);
    }
    let (word, rest) = split_while(text, char::is_alphabetic);
    let rest = rest.trim_start();
    let number = char::from_digit(place as u32 + 1, 10)?;
    let rest = match word {
        "A" | "R" => text[1..].strip_prefix(number)?,
        _ => rest.strip_prefix(number).or_else(|| after_bare_letter(rest, place))?,
    };
    after_closing(rest)
        .filter(|_| matches!(word, "A" | "R") || words(word).iter().any(|word| names_a_choice(word)))
}

pub(super) fn after_bare_letter(text: &str, place: usize) -> Option<&str> {
    let letter = char::from(b'a' + u8::try_from(place).ok().filter(|&place| place < 26)?);
    text.strip_prefix([letter, letter.to_ascii_uppercase()])
}

fn after_closing(text: &str) -> Option<&str> {
    let ends = [".)", ".- ", ".", ")", " )", "]", ":", " :", " - ", " – ", "- "];
    ends.into_iter().find_map(|end| text.strip_prefix(end)).map(str::trim_start)
}

/// What a label such as `Answer:` or `Explanation:` says, and what follows it.
pub(super) fn labelled(line: &str) -> Option<(Heading, &str)> {
    let line = bulleted(line).map_or(line, |(_, rest)| rest);
    if let Some(answer) = ["^ ", "→ ", "=> ", "-> "].into_iter().find_map(|arrow| line.strip_prefix(arrow))
    {
        return Some((Heading::Answer, answer));
    }
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let (word, rest) = split_while(line, char::is_alphabetic);
    let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let is_short_label = matches!(word, "A" | "R")
        && (after_number.starts_with(':') || rest.starts_with(|c: char| c.is_ascii_digit()));
    if let Some(answer) = after_closing(after_number).or(after_number.strip_prefix('='))
        && (is_short_label || word.len() > 2 && heading(word) == Heading::Answer)
    {
        return Some((Heading::Answer, answer.trim_start()));
    }
    let (label, rest) = line.split_once(':').filter(|(label, _)| word_count(label) <= 5)?;
    match heading(label) {
        Heading::Alternative => Some((Heading::Alternative, rest.trim())),
        _ if announces_answer(label) => Some((Heading::Answer, rest.trim())),
        kind @ (Heading::Wrong | Heading::Choice | Heading::About) if word_count(label) <= 3 => {
            Some((kind, rest.trim()))
        }
        _ => None,
    }
}

pub(super) fn split_while(text: &str, passes: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !passes(c)).unwrap_or(text.len()))
}
