//! Who asks, and who is asked to play.

use crate::gameplay::Account;

impl Account {
    pub(super) fn known_as(id: &str) -> Self {
        Self { id: id.into(), handle: id.into() }
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Opponent {
    Person(Account),
    Computer,
}

impl Opponent {
    pub(super) fn account(&self) -> Option<&Account> {
        if let Self::Person(account) = self { Some(account) } else { None }
    }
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
