//! Moodle's GIFT: `::Title:: Which bleats? {=Sheep ~Owl#No, it hoots}`.

use super::moodle::{statement, weighed};
use crate::goose::Question;
use crate::questions::fault::RowFault;
use crate::questions::html;
use crate::questions::list::{ListLayout, QuestionList, fitted};
use crate::text::Language;

/// These mean themselves after a backslash. While a question is taken apart, stand-ins hold their places.
const SPECIAL: [char; 8] = ['\\', '~', '=', '#', '{', '}', ':', 'n'];
const FIRST_STAND_IN: u32 = 0xFDD0;

/// The questions, if `text` is written so.
pub(super) fn read(text: &str, language: Language) -> Option<QuestionList> {
    if !text.contains('{') {
        return None;
    }
    let blocks = blocks(text);
    let is_answered = |block: &str| {
        let inside = in_braces(block).map_or("", |[_, inside, _]| inside);
        inside.starts_with(['=', '~', '#']) || truth(inside).is_some()
    };
    let count = |passes: &dyn Fn(&str) -> bool| blocks.iter().filter(|(_, block)| passes(block)).count();
    let with_braces = count(&|block| in_braces(block).is_some());
    if count(&is_answered) * 3 < with_braces.max(1) || with_braces * 3 < blocks.len() {
        return None;
    }
    let mut list = QuestionList::new(ListLayout::Gift);
    for (number, block) in &blocks {
        let block = untitled(block);
        list.add(*number, &restored(block), question(block, language));
    }
    Some(list)
}

/// Each question with the number of its first line. An empty line ends one, and so does a line that ends its braces.
fn blocks(text: &str) -> Vec<(usize, String)> {
    let mut blocks: Vec<(usize, String)> = Vec::new();
    let (mut goes_on, mut is_in_braces) = (false, false);
    for (line, number) in text.lines().map(str::trim).zip(1..).take(2 * crate::questions::MAX_ROWS) {
        if line.is_empty() || line.starts_with("//") || line.starts_with("$CATEGORY") {
            goes_on &= is_in_braces || line.starts_with("//");
            continue;
        }
        let line = escaped(line);
        match blocks.last_mut() {
            Some((_, block))
                if goes_on && !line.starts_with("::")
                    || line.starts_with('{') && !goes_on && !block.contains('{') =>
            {
                block.extend(["\n", &line]);
            }
            _ => blocks.push((number, line.clone())),
        }
        is_in_braces =
            line.rfind(['{', '}']).map_or(is_in_braces && goes_on, |at| line[at..].starts_with('{'));
        goes_on = !line.ends_with('}');
    }
    blocks
}

fn stand_in(place: usize) -> char {
    char::from_u32(FIRST_STAND_IN + place as u32).unwrap_or_default()
}

fn escaped(line: &str) -> String {
    let replace = |line: String, (place, sign): (usize, &char)| {
        line.replace(&format!("\\{sign}"), stand_in(place).encode_utf8(&mut [0; 4]))
    };
    if line.contains('\\') { SPECIAL.iter().enumerate().fold(line.into(), replace) } else { line.into() }
}

/// What Moodle shows of a text.
fn restored(text: &str) -> String {
    let original = |c: char| match SPECIAL.get((c as u32).wrapping_sub(FIRST_STAND_IN) as usize) {
        Some('n') => '\n',
        sign => sign.copied().unwrap_or(c),
    };
    let text: String = text.trim().chars().map(original).collect();
    match text.strip_prefix('[').and_then(|text| text.split_once(']')) {
        Some(("html", text)) => html::text(text),
        Some(("plain" | "markdown", text)) => text.into(),
        Some(("moodle", text)) => html::text_if_marked(text),
        _ => html::text_if_marked(&text),
    }
}

/// A title alone before the braces is the question.
fn untitled(block: &str) -> &str {
    match block.strip_prefix("::").and_then(|rest| rest.split_once("::")) {
        Some((_, rest)) if !rest.trim_start().starts_with('{') || !rest.ends_with('}') => rest,
        _ => block,
    }
}

fn in_braces(block: &str) -> Option<[&str; 3]> {
    let (before, rest) = block.split_once('{')?;
    let (inside, after) = rest.split_once('}')?;
    // Four signs begin the feedback for any answer.
    Some([before, inside.split("####").next()?.trim(), after])
}

fn without_feedback(answer: &str) -> &str {
    answer.split('#').next().unwrap_or_default().trim()
}

fn truth(inside: &str) -> Option<bool> {
    match without_feedback(inside).to_ascii_uppercase().as_str() {
        "T" | "TRUE" => Some(true),
        "F" | "FALSE" => Some(false),
        _ => None,
    }
}

fn question(block: &str, language: Language) -> Result<Question, RowFault> {
    let [before, inside, after] = in_braces(block).ok_or(RowFault::Stray)?;
    let before = before.strip_prefix("::").map_or(before, |title| title.trim_end().trim_end_matches("::"));
    let has_gap = !html::text(after).trim().is_empty();
    let ask = restored(&if has_gap { format!("{before}_____{after}") } else { before.into() });
    if let Some(truth) = truth(inside) {
        return statement(&ask, truth, language);
    }
    let (is_number, inside) = inside.strip_prefix('#').map_or((false, inside), |rest| (true, rest.trim()));
    let answers = answers(inside);
    let has_choices = !is_number && answers.iter().any(|answer| answer.starts_with('~'));
    if after.contains('{')
        || !has_choices && answers.len() > 1 && answers.iter().all(|answer| answer.contains("->"))
    {
        return Err(RowFault::OtherKind);
    }
    if answers.is_empty() {
        return fitted(&ask, &[], &[]);
    }
    let with_weight = |answer: &&str| {
        let usual = if answer.starts_with('~') { 0.0 } else { 100.0 };
        let text = answer.strip_prefix(['=', '~']).unwrap_or(answer).trim();
        let given = text.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let (weight, text) =
            given.and_then(|(weight, text)| Some((weight.parse().ok()?, text))).unwrap_or((usual, text));
        let text = without_feedback(text);
        // A number has its tolerance after a colon, or is a range.
        let text = if is_number {
            text.split(':').next().unwrap_or(text).replace("..", "–")
        } else {
            restored(text)
        };
        (text, weight)
    };
    weighed(&ask, &answers.iter().map(with_weight).collect::<Vec<_>>(), has_choices)
}

/// Each with its `=` or `~`. Where they stand on lines of their own, a sign within one is its own.
fn answers(inside: &str) -> Vec<&str> {
    let is_on_lines = inside.contains("\n=") || inside.contains("\n~");
    let signs = inside.match_indices(['=', '~']).map(|(at, _)| at);
    let mut starts: Vec<usize> =
        signs.filter(|&at| at > 0 && (!is_on_lines || inside[..at].ends_with('\n'))).take(100).collect();
    starts.insert(0, 0);
    starts.push(inside.len());
    starts.windows(2).map(|pair| &inside[pair[0]..pair[1]]).filter(|answer| !answer.is_empty()).collect()
}
