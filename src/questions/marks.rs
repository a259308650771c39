//! The right choice as it is marked among the others: by a tick, a star, a word in brackets, or in bold.

use std::collections::BTreeMap;

use super::heading::{Heading, announces_answer, heading};
use super::label::split_while;
use crate::goose::truth_of;

const TICKS: [&str; 11] = ["✓", "✔", "✅", "☑", "☒", "√ ", "[x]", "[X]", "[*]", "(*)", "[✓]"];
const CROSSES: [&str; 12] = ["✗", "✘", "❌", "☐", "□", "❑", "○", "◯", "⭕", "[ ]", "[] ", "( )"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// It says that the choice is right.
    Tick,
    /// It says that the choice is wrong, or is an empty box.
    Cross,
    /// Signs that may as well be the choice's own, such as `*` or `+++`.
    Sign(String),
    /// Bold, underlined, highlighted or coloured words.
    Emphasis(String),
    /// A cell's font and colour, which may be those of its whole column.
    Look(String),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    /// As it is written, after its letter.
    pub(super) text: String,
    /// The mark that is in the text, and the text without it.
    own: Option<(Mark, String)>,
    /// The marks outside the text.
    others: Vec<Mark>,
}

impl Choice {
    pub(super) fn new(text: &str, others: Vec<Mark>) -> Self {
        let own = trailing(text).or_else(|| leading(text)).filter(|(_, rest)| !rest.is_empty());
        Self { text: text.into(), own: own.map(|(mark, rest)| (mark, rest.into())), others }
    }

    /// Whether its text has no mark in it.
    pub(super) fn is_plain(&self) -> bool {
        self.own.is_none()
    }

    fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.own.iter().map(|(mark, _)| mark).chain(&self.others)
    }

    fn has(&self, wanted: &Mark) -> bool {
        self.marks().any(|mark| mark == wanted)
    }
}

/// The mark before `text`, and what follows it.
pub(super) fn leading(text: &str) -> Option<(Mark, &str)> {
    let after = |marks: &[&str]| marks.iter().find_map(|mark| text.strip_prefix(mark));
    let (signs, rest) = split_while(text, |c| "*+=>#@~→►".contains(c));
    let (mark, rest) = match (after(&TICKS).or_else(|| after(&["(x) ", "(X) "])), after(&CROSSES)) {
        (Some(rest), _) => (Mark::Tick, rest),
        (_, Some(rest)) => (Mark::Cross, rest),
        // `+5` and `>5` are answers.
        _ if signs.is_empty() || signs != "*" && rest.trim_start().starts_with(char::is_numeric) => {
            return None;
        }
        _ if signs == "~" => (Mark::Cross, rest),
        _ => (Mark::Sign(format!("{signs} ")), rest),
    };
    Some((mark, rest.trim_start_matches([' ', '\u{FE0F}'])))
}

/// The mark after `text`, and what stands before it.
fn trailing(text: &str) -> Option<(Mark, &str)> {
    let text = text.trim_end_matches('\u{FE0F}');
    let before = |marks: &[&str]| marks.iter().find_map(|mark| text.strip_suffix(mark));
    if let Some(rest) = before(&TICKS[..5]).or_else(|| before(&[" [x]", " [X]", " (*)", "(✓)"])) {
        return Some((Mark::Tick, rest.trim_end()));
    }
    if let Some(rest) = before(&CROSSES[..5]) {
        return Some((Mark::Cross, rest.trim_end()));
    }
    let openers = [" (", " [", " - ", " – ", " <-", " ←", " *"];
    if let Some(at) = openers.iter().filter_map(|opener| text.rfind(opener)).max()
        && let Some(mark) = mark_in_words(text[at..].trim_matches(|c: char| !c.is_alphanumeric()))
    {
        return Some((mark, text[..at].trim_end()));
    }
    let rest = text.trim_end_matches(['*', '+', '=', '<', '#', '@', '←', '√']);
    let signs = &text[rest.len()..];
    // The signs of `C++` and `C#` are their own.
    let is_mark = !signs.is_empty() && (rest.ends_with(' ') || signs.starts_with('*') || signs.len() > 2);
    is_mark.then(|| (Mark::Sign(signs.into()), rest.trim_end()))
}

fn mark_in_words(words: &str) -> Option<Mark> {
    // `0 (false)` and `droite (right)` may be whole choices.
    let may_be_own = matches!(words, "right" | "x" | "X") || truth_of(words) == Some(true);
    if words.len() > 30 {
        None
    } else if may_be_own {
        Some(Mark::Sign(words.to_lowercase()))
    } else if truth_of(words) == Some(false) || heading(words) == Heading::Wrong {
        Some(Mark::Cross)
    } else {
        announces_answer(words).then_some(Mark::Tick)
    }
}

/// The mark that one choice alone has in most `questions`, unless another does as well for other choices.
pub(super) fn telling_mark(questions: &[&[Choice]]) -> Option<Mark> {
    // For each mark, the questions and the places where it stands alone.
    let mut alone: BTreeMap<&Mark, Vec<(usize, usize)>> = BTreeMap::new();
    let questions: Vec<_> = questions.iter().filter(|choices| choices.len() > 1).collect();
    for (question, choices) in questions.iter().enumerate() {
        for (place, choice) in choices.iter().enumerate() {
            for mark in choice.marks().filter(|&mark| *mark != Mark::Cross) {
                if choices.iter().filter(|other| other.has(mark)).count() == 1 {
                    alone.entry(mark).or_default().push((question, place));
                }
            }
        }
    }
    alone.retain(|mark, places| {
        // A test may be there twice, once with its marks.
        let is_common = places.len() * 2 > questions.len() || places.len() * 2 == questions.len().max(6);
        is_common && (!matches!(mark, Mark::Look(_)) || places.iter().any(|(_, place)| *place != places[0].1))
    });
    let best = alone.values().map(Vec::len).max()?;
    alone.retain(|_, places| places.len() == best);
    let (&mark, places) = alone.first_key_value()?;
    (!matches!(mark, Mark::Emphasis(_) | Mark::Look(_)) || alone.values().all(|others| others == places))
        .then(|| mark.clone())
}

/// The places of the choices that have a tick, which leaves no doubt.
pub(super) fn ticked(choices: &[Choice]) -> Vec<usize> {
    having(choices, &Mark::Tick)
}

fn having(choices: &[Choice], mark: &Mark) -> Vec<usize> {
    (0..choices.len()).filter(|&place| choices[place].has(mark)).collect()
}

/// The choices without their marks, and the places of the right ones.
pub(super) fn unmarked(choices: &[Choice], telling: Option<&Mark>) -> (Vec<String>, Vec<usize>) {
    let mut right = ticked(choices);
    if let Some(mark) = telling
        && right.is_empty()
    {
        let filled = choices.iter().filter(|choice| !choice.text.is_empty());
        right =
            if filled.clone().all(|choice| choice.has(mark)) { Vec::new() } else { having(choices, mark) };
    }
    let has_crosses = !right.is_empty() || choices.iter().all(|choice| choice.has(&Mark::Cross));
    let shown = |choice: &Choice| match &choice.own {
        Some((Mark::Tick, bare)) => bare.clone(),
        Some((Mark::Cross, bare)) if has_crosses => bare.clone(),
        Some((mark, bare)) if Some(mark) == telling => bare.clone(),
        _ => choice.text.clone(),
    };
    (choices.iter().map(shown).collect(), right)
}
