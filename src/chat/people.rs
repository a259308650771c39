//! Who asks, and who is asked to play.

use serde::{Deserialize, Serialize};

/// A user of a chat service. The database holds this form as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Person {
    /// All that tells people apart, since names change and need not be unique.
    pub(super) id: String,
    /// What the service needs in a mention: the id again in Slack, the login on Twitch.
    pub(super) handle: String,
}

impl Person {
    pub(super) fn known_as(id: &str) -> Self {
        Self { id: id.into(), handle: id.into() }
    }
}

impl PartialEq for Person {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Opponent {
    Person(Person),
    Computer,
}

/// Why a name leads to nobody who can play, as a sentence in the service's own markup.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NotFound(pub(super) String);

pub(super) type Lookup = Result<Opponent, NotFound>;

/// Says who is meant by a name of the service's type `N`. It must not wait for a network, because the store is
/// held meanwhile: a live bot asks its service first, and passes the lookups.
pub(super) trait Directory<N> {
    fn find(&self, name: &N) -> Lookup;
}
