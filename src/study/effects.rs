//! A cell's effect in a few English words, for the reports of `study` and `design`.

use crate::goose::{Effect, Movement, Square};
use crate::text::counted;

/// What a cell does, in a few words. `None` if it has no effect.
pub(crate) fn effect_words(square: Square, effect: Effect) -> Option<String> {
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
