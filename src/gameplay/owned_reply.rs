//! A [`Reply`] that outlasts the next command, as the guided game needs it.

use super::{Event, Reply, State, View};
use crate::goose::Faces;
use crate::text::Language;

#[derive(Clone, Debug)]
pub(crate) struct OwnedReply {
    state: State,
    events: Vec<Event>,
    view: Option<View>,
    corrected_dice: Option<Faces>,
    language: Language,
}

impl OwnedReply {
    pub(crate) fn reply(&self) -> Reply<'_> {
        Reply {
            state: &self.state,
            events: &self.events,
            view: self.view.as_ref(),
            corrected_dice: self.corrected_dice,
            language: self.language,
        }
    }
}

impl Reply<'_> {
    pub(crate) fn owned(&self) -> OwnedReply {
        OwnedReply {
            state: self.state.clone(),
            events: self.events.to_vec(),
            view: self.view.cloned(),
            corrected_dice: self.corrected_dice,
            language: self.language,
        }
    }
}
