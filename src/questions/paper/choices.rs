//! The choices under a question: behind letters, boxes, bullets or numbers, in a column or in rows.

use super::block::Block;
use super::parts::Part;
use super::verdict;
use crate::questions::heading::Heading;
use crate::questions::label::{
    after_bare_letter, after_choice_label, after_letter, bulleted, labelled, numbered,
};
use crate::questions::line::LineKind;
use crate::questions::marks::{Choice, Mark, leading, telling_mark, ticked};
use crate::questions::vocabulary::{asks, most};

const MOST_CHOICES: usize = 26;

/// What stands before each choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    Letters,
    Boxes,
    Bullets,
    Numbers,
}

pub(super) struct Run {
    pub(super) choices: Vec<Choice>,
    pub(super) listing: Listing,
    /// How many it takes up.
    pub(super) parts: usize,
}

/// A choice's text, and the marks outside that.
type Item = (String, Vec<Mark>);

/// The choices with which `parts` begin, if they are those of the question in `block`.
pub(super) fn after(block: &Block<'_>, parts: &[Part<'_>]) -> Option<Run> {
    let run = in_columns(parts)
        .or_else(|| lettered(parts))
        .or_else(|| boxed(parts))
        .or_else(|| listed(block, parts))?;
    let is_answered =
        parts.get(run.parts).is_some_and(|next| matches!(labelled(next.text), Some((Heading::Answer, _))));
    let is_keyed = is_answered || !block.keys.is_empty() || !ticked(&run.choices).is_empty();
    let are_questions = most(&run.choices, |choice| asks(&choice.text));
    let leads_to_them = block.asks() || block.is_labelled && block.last_line().ends_with(':');
    let belongs = match run.listing {
        Listing::Letters => is_keyed || block.asks() || block.is_labelled || !are_questions,
        Listing::Boxes => is_keyed || (block.asks() || block.is_labelled) && !are_questions,
        Listing::Bullets | Listing::Numbers => {
            let is_marked = (block.asks() || block.is_labelled) && telling_mark(&[&run.choices]).is_some();
            let may_be_unkeyed = run.listing == Listing::Bullets || block.is_labelled && !parts[0].after_gap;
            !are_questions && (is_keyed || is_marked || leads_to_them && may_be_unkeyed)
        }
    };
    belongs.then_some(run)
}

/// Gathers what `items_of` finds in each part, given the place of its first choice. One choice alone may be a name,
/// such as `A. Lincoln`.
fn gather(
    parts: &[Part<'_>],
    listing: Listing,
    may_wrap: bool,
    items_of: impl Fn(&Part<'_>, usize) -> Vec<Item>,
) -> Option<Run> {
    let mut items: Vec<Item> = Vec::new();
    let mut taken = 0;
    while let Some(part) = parts.get(taken).filter(|_| items.len() < MOST_CHOICES) {
        let place = items.len();
        let found = if part.line.kind == LineKind::Code { Vec::new() } else { items_of(part, place) };
        if found.is_empty() {
            let next_fits = || parts.get(taken + 1).is_some_and(|next| !items_of(next, place).is_empty());
            match items.last_mut() {
                Some((text, _)) if may_wrap && wraps(text, part, next_fits) => {
                    *text += &format!(" {}", part.text)
                }
                _ => break,
            }
        }
        items.extend(found);
        taken += 1;
    }
    let choices: Vec<Choice> =
        items.into_iter().map(|(text, marks)| Choice::new(text.trim(), marks)).collect();
    (choices.len() > 1).then_some(Run { choices, listing, parts: taken })
}

/// Whether `part` is more of the choice that has this `text` so far.
fn wraps(text: &str, part: &Part<'_>, next_fits: impl Fn() -> bool) -> bool {
    if part.line.kind == LineKind::Code {
        return text.len() <= 2 || next_fits();
    }
    let is_plain = numbered(part.text).is_none()
        && part.bare_number.is_none()
        && labelled(part.text).is_none()
        && after_letter(part.text, 0).is_none()
        && part.line.kind == LineKind::Plain
        && !asks(part.text);
    let is_cut_short = text.len() >= 40 && part.text.starts_with(char::is_lowercase);
    is_plain && (text.is_empty() || !part.after_gap && text.len() >= 20 && (is_cut_short || next_fits()))
}

/// The item of `text`, which follows its `label` in `part`.
fn item(part: &Part<'_>, label: &str, text: &str, mut marks: Vec<Mark>) -> Item {
    marks.extend(part.line.emphasis_of(text).into_iter().map(|name| Mark::Emphasis(name.into())));
    let on_label = part.line.emphasis_of(label.trim_end());
    marks.extend(on_label.into_iter().map(|name| Mark::Emphasis(format!("label {name}"))));
    (text.into(), marks)
}

/// The bullet and the box or sign at the beginning of `text`, and what follows them.
fn opening(text: &str) -> (Vec<Mark>, &str) {
    let (bullet, text) =
        bulleted(text).map_or((None, text), |(bullet, rest)| (Some(Mark::Sign(bullet.into())), rest));
    let (sign, text) = match leading(text) {
        // A star right before a letter is how several programs take their key.
        Some((_, rest)) if text.starts_with('*') => (Some(Mark::Tick), rest),
        Some((mark, rest)) => (Some(mark), rest),
        None => (None, text),
    };
    (bullet.into_iter().chain(sign).collect(), text)
}

/// `is_bare` is for letters with only a space after them.
fn lettered_item(part: &Part<'_>, piece: &str, place: usize, is_bare: bool) -> Option<Item> {
    let (marks, labelled) = opening(piece);
    let text = match is_bare {
        true => after_bare_letter(labelled, place)?.strip_prefix(' ')?,
        false => after_choice_label(labelled, place)?,
    };
    Some(item(part, &labelled[..labelled.len() - text.len()], text, marks))
}

fn lettered(parts: &[Part<'_>]) -> Option<Run> {
    let is_bare = lettered_item(&parts[0], parts[0].text, 0, false).is_none();
    let second = parts.get(1).and_then(|next| lettered_item(next, next.text, 1, is_bare));
    let is_in_rows = second.is_none() && lettered_row(parts[0].text, 0).len() > 1;
    gather(parts, Listing::Letters, !is_bare, |part, place| {
        // `E. coli lives where?`
        if place > 1 && part.after_gap && asks(part.text) && !asks(parts[0].text) {
            return Vec::new();
        }
        let pieces = if is_in_rows { lettered_row(part.text, place) } else { vec![part.text] };
        pieces
            .into_iter()
            .zip(place..)
            .map_while(|(piece, place)| lettered_item(part, piece, place, is_bare))
            .collect()
    })
}

/// `a) … c) …` above `b) … d) …`.
fn in_columns(parts: &[Part<'_>]) -> Option<Run> {
    let [upper, lower, ..] = parts else { return None };
    let (a, c) = split_at_letter(upper.text, 0, 2)?;
    let (b, d) = split_at_letter(lower.text, 1, 3).unwrap_or((lower.text, ""));
    let pieces = [(upper, a), (lower, b), (upper, c), (lower, d)];
    let items = pieces
        .into_iter()
        .zip(0..)
        .map_while(|((part, piece), place)| lettered_item(part, piece, place, false));
    let choices: Vec<Choice> = items.map(|(text, marks)| Choice::new(&text, marks)).collect();
    let ends_there = parts.get(2).is_none_or(|next| lettered_item(next, next.text, 2, false).is_none());
    (choices.len() > 2 && ends_there).then_some(Run { choices, listing: Listing::Letters, parts: 2 })
}

/// The pieces of `a) 2 b) 3 c) 4`, each with its letter. The first has the place `first`.
pub(crate) fn lettered_row(mut text: &str, first: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some((piece, rest)) = split_at_letter(text, first + pieces.len(), first + pieces.len() + 1) {
        pieces.push(piece);
        text = rest;
    }
    pieces.push(text);
    pieces
}

/// Splits `text`, which begins with the letter of `place`, before the letter of `next` written in the same way.
fn split_at_letter(text: &str, place: usize, next: usize) -> Option<(&str, &str)> {
    let labelled = opening(text).1;
    let label = labelled[..labelled.len() - after_letter(labelled, place)?.len()].trim_end();
    let moved =
        |c: char| if c.is_ascii_alphabetic() { char::from(c as u8 + (next - place) as u8) } else { c };
    let next_label: String = label.chars().map(moved).collect();
    let start = text.len() - labelled.len() + label.len();
    text[start..].match_indices(&next_label).find_map(|(at, _)| {
        let before = text[..start + at].trim_end_matches(['*', '☐', '☒', '☑']);
        let before = ["☐ ", "☒ ", "☑ "].iter().find_map(|mark| before.strip_suffix(mark)).unwrap_or(before);
        let piece = before.strip_suffix([' ', '\n'])?.trim_end_matches([',', ';', '|', ' ']);
        (piece.len() > start).then(|| (piece, &text[before.len()..]))
    })
}

/// Behind check boxes, or the two lines `True` and `False`.
fn boxed(parts: &[Part<'_>]) -> Option<Run> {
    let by_boxes = gather(parts, Listing::Boxes, true, |part, _| {
        let text = bulleted(part.text).map_or(part.text, |(_, rest)| rest);
        let boxed = leading(text).filter(|(mark, _)| matches!(mark, Mark::Tick | Mark::Cross));
        let is_choice =
            boxed.as_ref().is_some_and(|(_, text)| !matches!(labelled(text), Some((Heading::Answer, _))));
        Vec::from_iter(boxed.filter(|_| is_choice).map(|(mark, text)| item(part, "", text, vec![mark])))
    });
    by_boxes.or_else(|| {
        gather(parts, Listing::Boxes, false, |part, place| {
            let text = bulleted(part.text).map_or(part.text, |(_, rest)| rest);
            let is_choice = place < 2 && verdict::is_word(text.trim_matches(|c: char| !c.is_alphabetic()));
            Vec::from_iter(is_choice.then(|| item(part, "", text, Vec::new())))
        })
    })
}

/// Behind bullets, or behind numbers from 1.
fn listed(block: &Block<'_>, parts: &[Part<'_>]) -> Option<Run> {
    let is_beside_stem =
        bulleted(block.first.text).is_some() && parts[0].line.indent <= block.first.line.indent;
    let by_bullets = gather(parts, Listing::Bullets, false, |part, _| {
        let is_item =
            !is_beside_stem && labelled(part.text).is_none() && part.line.indent >= parts[0].line.indent;
        let bulleted = bulleted(part.text).filter(|_| is_item);
        Vec::from_iter(bulleted.map(|(bullet, text)| item(part, "", text, vec![Mark::Sign(bullet.into())])))
    });
    let number = |part: &Part<'_>| numbered(opening(part.text).1).filter(|label| !label.has_word)?.number;
    // The next question may have the number that would come next.
    let is_question = |index: usize| {
        let has_own = parts.get(index + 1).is_some_and(|next| number(next) == Some(1));
        has_own || asks(parts[index].text) || parts[index].line.indent < parts[0].line.indent
    };
    by_bullets.or_else(|| {
        gather(parts, Listing::Numbers, false, |part, place| {
            let (marks, text) = opening(part.text);
            let label = numbered(text).filter(|_| number(part) == Some(place + 1) && !is_question(place));
            Vec::from_iter(label.map(|label| item(part, "", label.rest, marks)))
        })
    })
}
