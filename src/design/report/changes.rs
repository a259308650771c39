//! What mending has changed, and for which aim.

use super::{changed_cells, new_question_squares};
use crate::design::aims::Miss;
use crate::design::{Design, Mended};
use crate::goose::{Board, Square};
use crate::render::{Canvas, Role};
use crate::study::effect_words;
use crate::text::{counted, listed};

pub(super) fn write_changes(out: &mut impl Canvas, design: &Design, mended: &Mended) {
    let mut changes = settings(design, &mended.original);
    changes.extend(question_squares(design, mended));
    changes.extend(head_starts(design, mended));
    changes.extend(changed_cells(&mended.original, &design.board).map(|square| cell(design, mended, square)));
    match changes.len() {
        0 if design.reaches_aims() => out.put(Role::Strong, "The board needs no change."),
        0 => out.put(Role::Strong, "The board is unchanged."),
        count => out.put(Role::Strong, &format!("{}:", counted(count, "change"))),
    }
    changes.iter().for_each(|change| out.text(&format!("\n- {change}")));
}

/// What was asked for outright.
fn settings(design: &Design, original: &Board) -> Vec<String> {
    let before = original.description();
    let after = design.board.description();
    let mut changes = Vec::new();
    if after.questions != before.questions {
        let deck = counted(after.questions.len(), "question");
        changes.push(match before.questions.len() {
            0 => format!("The board has a deck of {deck}."),
            old => format!("A deck of {deck} takes the place of the board's {old}."),
        });
    }
    if after.turns != before.turns {
        changes.push("Turns are strict, which questions need.".into());
    }
    if after.right_percent != before.right_percent {
        changes.push(format!(
            "It counts on {}% right answers, not {}%.",
            after.right_percent, before.right_percent
        ));
    }
    if let Some(language) = after.language
        && after.language != before.language
    {
        changes.push(format!("Its language is {}.", language.own_name()));
    }
    changes
}

fn question_squares(design: &Design, mended: &Mended) -> Option<String> {
    let squares: Vec<Square> = new_question_squares(&mended.original, &design.board).collect();
    let mut misses = Vec::new();
    for square in &squares {
        // Those without a purpose of their own came with the deck.
        let purposes = mended.purposes.squares.get(square).map_or(&[Miss::FewQuestions][..], Vec::as_slice);
        misses.extend(purposes);
    }
    let change = match squares[..] {
        [] => return None,
        [only] => format!("Square {only} asks a question."),
        _ => format!("Squares {} ask a question.", listed(&squares, "and")),
    };
    Some(change + &purpose(&misses))
}

fn head_starts(design: &Design, mended: &Mended) -> Option<String> {
    let own = &mended.original.description().head_start;
    if design.board.description().head_start == *own {
        return None;
    }
    let before = if own.is_empty() {
        "all on Start".into()
    } else {
        format!("on {}", design.starts_on(&mended.original))
    };
    let now = design.starts_on(&design.board);
    Some(format!(
        "Head starts: the players begin on {now}, not {before}.{}",
        purpose(&mended.purposes.head_starts)
    ))
}

fn cell(design: &Design, mended: &Mended, square: Square) -> String {
    let original = &mended.original;
    let words = |board: &Board| effect_words(square, board.effect(square)).unwrap_or("no effect".into());
    let name = original.described(square).and_then(|cell| cell.name.as_ref());
    let name = name.map(|name| format!(", {name}")).unwrap_or_default();
    let purpose = mended.purposes.squares.get(&square).map(|misses| purpose(misses)).unwrap_or_default();
    let check = if original.text(square).is_some() { " See that its text still fits." } else { "" };
    format!(
        "Square {square}{name}: was \"{}\", is now \"{}\".{purpose}{check}",
        words(original),
        words(&design.board)
    )
}

/// A sentence to follow a change, which keeps the board from these `misses`.
fn purpose(misses: &[Miss]) -> String {
    const AIMS: [(Miss, &str); 6] = [
        (Miss::FewQuestions, "enough questions"),
        (Miss::NoWinner, "a winner in every game"),
        (Miss::Unfair, "fairness"),
        (Miss::TooShort, "a longer game"),
        (Miss::TooLong, "a shorter game"),
        (Miss::OftenOverlong, "fewer games that drag on"),
    ];
    if misses.is_empty() {
        return String::new();
    }
    let aims = AIMS.iter().filter(|(miss, _)| misses.contains(miss)).map(|(_, words)| words);
    format!(" For {}.", listed(aims, "and"))
}
