//! Refusals, in colour.

use super::status::write_name;
use super::{Canvas, Role};
use crate::gameplay::{Reason, Refusal, State};

pub(crate) fn write_refusal(out: &mut impl Canvas, state: &State, refusal: &Refusal) {
    let sentence = refusal.to_string();
    let mut rest = sentence.as_str();
    for name in refusal.0.names() {
        let stands_alone = |&(at, found): &(usize, &str)| {
            !rest[..at].ends_with(char::is_alphanumeric)
                && !rest[at + found.len()..].starts_with(char::is_alphanumeric)
        };
        if let Some((at, found)) = rest.match_indices(name.as_str()).find(stands_alone) {
            out.prose(Role::Refusal, &rest[..at]);
            write_name(out, state, name);
            rest = &rest[at + found.len()..];
        }
    }
    out.prose(Role::Refusal, rest);
}

/// A further line for a person at a terminal. Scripts do not get it, since they compare the refusal whole.
pub(crate) fn write_advice(out: &mut impl Canvas, state: &State, refusal: &Refusal) {
    if let Reason::UnknownPlayer { nearest: Some(meant), .. } = &refusal.0 {
        out.text("\ndid you mean ");
        write_name(out, state, meant);
        out.text("?");
    }
}
