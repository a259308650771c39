//! The channels' prefixes in the database.

use rusqlite::{OptionalExtension, Transaction};

use crate::chat::store::{ChannelKey, StoreError};
use crate::chat::twitch::prefix::Prefixes;

impl Prefixes for &Transaction<'_> {
    fn prefix(&self, channel: &ChannelKey) -> Result<Option<String>, StoreError> {
        let mut query = self.prepare_cached("SELECT prefix FROM prefixes WHERE channel = ?")?;
        Ok(query.query_row([&channel.0], |row| row.get(0)).optional()?)
    }

    fn set_prefix(&mut self, channel: &ChannelKey, prefix: &str) -> Result<(), StoreError> {
        self.execute("REPLACE INTO prefixes (channel, prefix) VALUES (?, ?)", [&channel.0, prefix])?;
        Ok(())
    }
}
