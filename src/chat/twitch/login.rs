//! The name of a Twitch account, and so of its channel.

use std::fmt;
use std::str::FromStr;

/// A well-formed login, in lower case. It is safe in an IRC command, a URL and a chat message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Login(String);

#[derive(Debug, thiserror::Error)]
#[error("a Twitch name has 1 to 25 letters (a to z), digits and _, and does not begin with _")]
pub(crate) struct BadLogin;

impl Login {
    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Login {
    type Err = BadLogin;

    fn from_str(text: &str) -> Result<Self, BadLogin> {
        let is_well_formed = (1..=25).contains(&text.len())
            && !text.starts_with('_')
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        is_well_formed.then(|| Self(text.to_ascii_lowercase())).ok_or(BadLogin)
    }
}

impl fmt::Display for Login {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
