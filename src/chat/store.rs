//! Where games are kept between commands.

use std::collections::HashMap;

use super::clock::Timestamp;

/// A channel's key in the store, such as `twitch/lobby`. It begins with the service, so bots can share a store.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ChannelKey(pub(super) String);

/// A running game. One that has ended is not kept.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Record {
    /// The position, in the format of `save`.
    pub(super) save: String,
    /// The people who sat down to it, as JSON.
    pub(super) people: String,
    pub(super) started: Timestamp,
    pub(super) moved: Timestamp,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub(super) struct StoreError(pub(super) String);

/// The store as one command sees it. Whoever lends it keeps other commands out until that one is done.
pub(super) trait Store {
    fn game(&self, channel: &ChannelKey) -> Result<Option<Record>, StoreError>;

    /// `None` deletes the channel's game.
    fn set_game(&mut self, channel: &ChannelKey, game: Option<Record>) -> Result<(), StoreError>;
}

#[derive(Default)]
pub(super) struct MemoryStore {
    games: HashMap<ChannelKey, Record>,
}

impl Store for MemoryStore {
    fn game(&self, channel: &ChannelKey) -> Result<Option<Record>, StoreError> {
        Ok(self.games.get(channel).cloned())
    }

    fn set_game(&mut self, channel: &ChannelKey, game: Option<Record>) -> Result<(), StoreError> {
        match game {
            Some(game) => self.games.insert(channel.clone(), game),
            None => self.games.remove(channel),
        };
        Ok(())
    }
}
