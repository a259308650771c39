//! The table of special cells.

use unicode_width::UnicodeWidthStr;

use super::short_figure;
use crate::goose::{Board, Effect, Movement, Square};
use crate::render::{Canvas, Role, Viewport};
use crate::study::{SquareStudy, Study};
use crate::text::counted;

pub(super) fn write_table(out: &mut impl Canvas, board: &Board, study: &Study, viewport: Viewport) {
    let row = |square: &SquareStudy| {
        let figures = [short_figure(square.acts?, 2), signed(square.adds_throws), signed(square.adds_turns)];
        Some((square.square, label(board, square.square), figures))
    };
    let rows: Vec<_> = study.squares.iter().filter_map(row).collect();
    if rows.is_empty() {
        return;
    }
    out.text("\n\n");
    out.put(Role::Strong, "Special cells");
    out.text(": the times each acts in a game, and what it adds (+) or saves (-)");
    // The figures come first, so that a long name breaks no column.
    let gap = if viewport.width < 60 { "" } else { " " };
    let columns = |square: &str, [acts, throws, turns]: [&str; 3]| {
        format!("\n{square:>6}{gap} {acts:>5}{gap} {throws:>6}{gap} {turns:>6}")
    };
    out.put(Role::Faint, &columns("Square", ["Acts", "Throws", "Turns"]));
    for (square, label, figures) in &rows {
        let figures = columns(&square.to_string(), figures.each_ref().map(String::as_str));
        out.text(&format!("{figures}{gap} "));
        let room = viewport.width.saturating_sub(figures.len() + gap.len());
        // Only a text is cut short: the words for an effect are few, and all needed.
        let is_text = board.effect(*square) == Effect::Nothing;
        let label = if is_text { &shortened(label, room) } else { label };
        out.put(Role::Cell(board.look(*square).meaning), label);
    }
}

/// What the cell does under its name, or else its text.
fn label(board: &Board, square: Square) -> String {
    let words = effect_words(square, board.effect(square));
    let own_name = board.described(square).and_then(|cell| cell.name.as_deref());
    let words = words.as_deref().or(board.text(square)).unwrap_or_default();
    match own_name {
        Some(name) => format!("{name}: {words}"),
        None => words.into(),
    }
}

/// What a cell does, in a few words. `None` if it has no effect.
pub(super) fn effect_words(square: Square, effect: Effect) -> Option<String> {
    let words = match effect {
        Effect::Nothing | Effect::Win => return None,
        Effect::MoveAgain => "goose, move again".into(),
        Effect::JumpTo { to, by: Movement::Snake } => format!("snake down to {to}"),
        Effect::JumpTo { to, by: Movement::Ladder } => format!("ladder up to {to}"),
        Effect::StopOn { to, by: Movement::Shift, .. } => {
            format!("go {} {} to {to}", if to > square { "on" } else { "back" }, to.0.abs_diff(square.0))
        }
        Effect::JumpTo { to, .. } | Effect::StopOn { to, .. } => format!("jump to {to}"),
        Effect::ThrowAgain => return Some("throw again".into()),
        Effect::MissTurns(turns) => format!("miss {}", counted(turns.into(), "turn")),
        Effect::Ask => "question".into(),
        Effect::HoldUntilJoined => "trap".into(),
    };
    Some(if effect.throws_again() { words + " and throw again" } else { words })
}

/// Cut between words to about `room` columns, where that leaves enough to recognise it by.
fn shortened(label: &str, room: usize) -> String {
    const LEAST: usize = 12;
    match textwrap::wrap(label, room.max(LEAST) - 3).first() {
        Some(first) if label.width() > room.max(LEAST) => format!("{first}..."),
        _ => label.into(),
    }
}

fn signed(added: Option<f64>) -> String {
    match added {
        None => String::new(),
        Some(added) if added.abs() < 0.005 => "0.00".into(),
        Some(added) => format!("{}{}", if added > 0.0 { "+" } else { "" }, short_figure(added, 2)),
    }
}
