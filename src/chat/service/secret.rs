//! Tokens and keys.

use serde::{Deserialize, Serialize};

use super::Fatal;

/// Text that has neither `Debug` nor `Display`, and so cannot slip into a log.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Secret(String);

impl Secret {
    /// The value of an environment variable, unless that is missing or blank.
    pub(crate) fn from_environment(variable: &str) -> Result<Option<Self>, Fatal> {
        let value = std::env::var_os(variable).unwrap_or_default();
        match value.to_str().map(str::trim) {
            Some("") => Ok(None),
            Some(text) if text.chars().all(|c| matches!(c, ' '..='~')) => Ok(Some(Self(text.into()))),
            _ => Err(Fatal::Setup(format!("{variable} holds a character that no secret has; copy it again"))),
        }
    }

    pub(in crate::chat) fn reveal(&self) -> &str {
        &self.0
    }
}
