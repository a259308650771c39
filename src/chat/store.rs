//! Where games, offers and results are kept between commands.

use std::collections::HashMap;

use super::clock::Timestamp;
use super::lineup::{Lineup, Offer};
use super::standings::{League, Results};

/// A channel's key in the store, such as `twitch/lobby`. It begins with the service, so bots can share a store.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

/// What a channel keeps from one game to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ChannelRecord {
    pub(super) revision: Revision,
    /// When the revision last rose.
    pub(super) revised: Timestamp,
    /// Of the running game, or else of the last one.
    pub(super) lineup: Option<Lineup>,
    /// It may have lapsed.
    pub(super) offer: Option<Offer>,
}

/// A channel during one command, which reads its record once.
pub(super) struct Channel<'a> {
    pub(super) key: &'a ChannelKey,
    pub(super) record: ChannelRecord,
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
    fn game(&self, channel: &ChannelKey) -> Result<Option<GameRecord>, StoreError>;

    /// `None` deletes the channel's game.
    fn set_game(&mut self, channel: &ChannelKey, game: Option<GameRecord>) -> Result<(), StoreError>;

    fn channel(&self, channel: &ChannelKey) -> Result<ChannelRecord, StoreError>;

    fn set_channel(&mut self, channel: &ChannelKey, record: &ChannelRecord) -> Result<(), StoreError>;

    /// In any order.
    fn results(&self, channel: &ChannelKey, league: League) -> Result<Vec<Results>, StoreError>;

    /// Adds to what the person has, and brings their handle up to date.
    fn add_results(&mut self, channel: &ChannelKey, league: League, more: Results) -> Result<(), StoreError>;
}

#[derive(Default)]
pub(super) struct MemoryStore {
    games: HashMap<ChannelKey, GameRecord>,
    channels: HashMap<ChannelKey, ChannelRecord>,
    results: HashMap<ChannelKey, Vec<(League, Results)>>,
}

impl Store for MemoryStore {
    fn game(&self, channel: &ChannelKey) -> Result<Option<GameRecord>, StoreError> {
        Ok(self.games.get(channel).cloned())
    }

    fn set_game(&mut self, channel: &ChannelKey, game: Option<GameRecord>) -> Result<(), StoreError> {
        match game {
            Some(game) => self.games.insert(channel.clone(), game),
            None => self.games.remove(channel),
        };
        Ok(())
    }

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
}
