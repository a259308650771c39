//! What a channel's commands begin with.

use std::collections::HashMap;

use crate::chat::store::{ChannelKey, StoreError};

pub(super) const DEFAULT_PREFIX: &str = "#";
pub(super) const PREFIX_RULE: &str =
    "A prefix is 1 to 3 punctuation marks, such as ! or $$, and cannot begin with a slash, a full stop or @";

/// Twitch keeps `/` and `.` for its own commands, and `@` for mentions.
pub(super) fn is_prefix(text: &str) -> bool {
    (1..=3).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_punctuation())
        && !text.starts_with(['/', '.', '@'])
}

/// Where the prefixes that channels have chosen are kept.
pub(super) trait Prefixes {
    fn prefix(&self, channel: &ChannelKey) -> Result<Option<String>, StoreError>;

    fn set_prefix(&mut self, channel: &ChannelKey, prefix: &str) -> Result<(), StoreError>;
}

impl Prefixes for HashMap<ChannelKey, String> {
    fn prefix(&self, channel: &ChannelKey) -> Result<Option<String>, StoreError> {
        Ok(self.get(channel).cloned())
    }

    fn set_prefix(&mut self, channel: &ChannelKey, prefix: &str) -> Result<(), StoreError> {
        self.insert(channel.clone(), prefix.into());
        Ok(())
    }
}
