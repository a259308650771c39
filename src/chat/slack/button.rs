//! The buttons under a message, and what a click on one asks for.

use crate::chat::report::look;
use crate::chat::request::{ChatMove, Request};
use crate::chat::store::Revision;
use crate::chat::voice::{FieldLook, Voice};
use crate::grid::Grid;
use crate::words::messages::chat;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Button {
    /// What tells it from the others of its message: the word that one could type instead.
    pub(super) name: String,
    pub(super) label: String,
    /// What a screen reader says instead of the label.
    pub(super) description: Option<String>,
}

impl Button {
    pub(super) fn of_word(word: &str, voice: Voice<'_>) -> Self {
        Self { name: word.into(), label: voice.say(&chat::Button { word: &word }), description: None }
    }

    /// The button of a field, or of a column where marks fall.
    pub(super) fn of_move(number: u8, grid: Grid, voice: Voice<'_>) -> Self {
        let look = grid.aimed_at(number.into()).map(|field| look(grid, field));
        let (label, description) = match (look, grid.rules().gravity) {
            (Some(FieldLook::Held(..)), true) => {
                ("🚫".into(), voice.say(&chat::FullColumn { number: &number }))
            }
            (_, true) => (number.to_string(), voice.say(&chat::Column { number: &number })),
            (Some(look @ FieldLook::Held(mark, _)), false) => {
                (voice.markup.field(look), voice.say(&chat::HeldField { number: &number, mark: &mark }))
            }
            (_, false) => (number.to_string(), voice.say(&chat::FreeField { number: &number })),
        };
        Self { name: number.to_string(), label, description: Some(description) }
    }

    /// What Slack sends back with a click, if it was drawn at `revision`.
    pub(super) fn value(&self, revision: Revision) -> String {
        format!("{}:{}", revision.0, self.name)
    }
}

/// The revision and the request in a button's `value`.
pub(super) fn read_value(value: &str) -> Option<(Revision, Request)> {
    let (revision, name) = value.split_once(':')?;
    let request = match name {
        "join" => Request::Join { may_be_outsider: true },
        "roll" | "start" | "rematch" => Request::of_word(name)?,
        number => Request::Move(ChatMove::Claim(Some(number.parse().ok()?))),
    };
    Some((Revision(revision.parse().ok()?), request))
}
