//! Who asks, and who is asked to play.

use super::refusal::ChatRefusal;
use crate::gameplay::{Account, COMPUTER};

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

pub(super) type Lookup = Result<Opponent, ChatRefusal>;

/// Someone named in a command.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Invitee {
    /// A mention that the service has resolved.
    Id(String),
    /// `@name` in plain text, in lower case.
    Name(String),
    /// The same without the `@`, so it may not be meant as a name at all.
    Word(String),
    Computer,
}

impl Invitee {
    /// Whom a folded `word` names, if the service says that it `is_name`.
    pub(super) fn typed(word: &str, is_name: impl Fn(&str) -> bool) -> Option<Self> {
        match word.strip_prefix('@').unwrap_or(word) {
            name if name.eq_ignore_ascii_case(COMPUTER) => Some(Self::Computer),
            name if !is_name(name) => None,
            name if name == word => Some(Self::Word(name.to_lowercase())),
            name => Some(Self::Name(name.to_lowercase())),
        }
    }

    pub(super) fn name(&self) -> &str {
        match self {
            Self::Id(name) | Self::Name(name) | Self::Word(name) => name,
            Self::Computer => COMPUTER,
        }
    }
}
