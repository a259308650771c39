//! Where games, offers and results are kept between commands.

use std::collections::HashMap;

use super::clock::Timestamp;
use super::lineup::{Lineup, Offer};
use super::standings::{League, Results};

/// A channel's key in the store, such as `twitch/lobby`. It begins with the service, so bots can share a store.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ChannelKey(pub(super) String);

/// A running game. One that has ended is not kept.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GameRecord {
    /// The position, in the format of `save`.
    pub(super) save: String,
    /// Its `Attendance`, as JSON.
    pub(super) attendance: String,
    pub(super) started: Timestamp,
    pub(super) moved: Timestamp,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ChannelRecord {
    pub(super) game: Option<GameRecord>,
    pub(super) revision: Revision,
    /// When the revision last rose.
    pub(super) revised: Timestamp,
    /// Of the running game, or else of the last one.
    pub(super) lineup: Option<Lineup>,
    /// It may have lapsed.
    pub(super) offer: Option<Offer>,
}

/// Counts a channel's offers, starts, moves and ends, so that a button can say which one it was drawn for.
/// Taking a seat does not count, since many may do that at once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Revision(pub(super) i64);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub(super) struct StoreError(pub(super) String);

/// The store as one command sees it. Whoever lends it keeps other commands out until that one is done.
pub(super) trait Store {
    fn channel(&self, channel: &ChannelKey) -> Result<ChannelRecord, StoreError>;

    fn set_channel(&mut self, channel: &ChannelKey, record: &ChannelRecord) -> Result<(), StoreError>;

    /// In any order.
    fn results(&self, channel: &ChannelKey, league: League) -> Result<Vec<Results>, StoreError>;

    /// Adds to what the person has, and brings their handle up to date.
    fn add_results(&mut self, channel: &ChannelKey, league: League, more: Results) -> Result<(), StoreError>;

    /// What the channel has chosen to begin its commands with.
    fn prefix(&self, channel: &ChannelKey) -> Result<Option<String>, StoreError>;

    fn set_prefix(&mut self, channel: &ChannelKey, prefix: &str) -> Result<(), StoreError>;
}

#[derive(Default)]
pub(super) struct MemoryStore {
    channels: HashMap<ChannelKey, ChannelRecord>,
    results: HashMap<ChannelKey, Vec<(League, Results)>>,
    prefixes: HashMap<ChannelKey, String>,
}

impl Store for MemoryStore {
    fn channel(&self, channel: &ChannelKey) -> Result<ChannelRecord, StoreError> {
        Ok(self.channels.get(channel).cloned().unwrap_or_default())
    }

    fn set_channel(&mut self, channel: &ChannelKey, record: &ChannelRecord) -> Result<(), StoreError> {
        self.channels.insert(channel.clone(), record.clone());
        Ok(())
    }

    fn results(&self, channel: &ChannelKey, league: League) -> Result<Vec<Results>, StoreError> {
        let all = self.results.get(channel).into_iter().flatten();
        Ok(all.filter(|(own, _)| *own == league).map(|(_, results)| results.clone()).collect())
    }

    fn add_results(&mut self, channel: &ChannelKey, league: League, more: Results) -> Result<(), StoreError> {
        let all = self.results.entry(channel.clone()).or_default();
        match all.iter_mut().find(|(own, results)| *own == league && results.person == more.person) {
            Some((_, had)) => {
                had.person = more.person;
                had.won += more.won;
                had.lost += more.lost;
                had.drawn += more.drawn;
            }
            None => all.push((league, more)),
        }
        Ok(())
    }

    fn prefix(&self, channel: &ChannelKey) -> Result<Option<String>, StoreError> {
        Ok(self.prefixes.get(channel).cloned())
    }

    fn set_prefix(&mut self, channel: &ChannelKey, prefix: &str) -> Result<(), StoreError> {
        self.prefixes.insert(channel.clone(), prefix.into());
        Ok(())
    }
}
