//! The buttons under a message, and what a click on one asks for.

use crate::chat::request::{ChatMove, Request};
use crate::chat::store::Revision;
use crate::grid::{Field, Mark};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Button {
    /// With the mark that is on it.
    Field(Field, Option<Mark>),
    Roll,
    Join,
    Start,
    Rematch,
}

impl Button {
    /// What tells it from the others of its message: the word that one could type instead.
    pub(super) fn name(self) -> String {
        match self {
            Self::Field(field, _) => field.to_string(),
            _ => self.label().to_lowercase(),
        }
    }

    pub(super) fn label(self) -> String {
        match self {
            Self::Field(field, None) => return field.to_string(),
            Self::Field(_, Some(mark)) => emoji_of(mark),
            Self::Roll => "Roll",
            Self::Join => "Join",
            Self::Start => "Start",
            Self::Rematch => "Rematch",
        }
        .into()
    }

    /// What Slack sends back with a click, if it was drawn at `revision`.
    pub(super) fn value(self, revision: Revision) -> String {
        format!("{}:{}", revision.0, self.name())
    }
}

/// The revision and the request in a button's `value`.
pub(super) fn read_value<N>(value: &str) -> Option<(Revision, Request<N>)> {
    let (revision, name) = value.split_once(':')?;
    let request = match name {
        "roll" | "join" | "start" | "rematch" => Request::of_word(name)?,
        field => Request::Move(ChatMove::Claim(Some(field.parse().ok()?))),
    };
    Some((Revision(revision.parse().ok()?), request))
}

pub(super) fn emoji_of(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "❌",
        Mark::O => "⭕",
    }
}
