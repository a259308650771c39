//! The [`Store`] on the database's tables.

use rusqlite::{OptionalExtension, Transaction, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::chat::clock::Timestamp;
use crate::chat::standings::{League, Results};
use crate::chat::store::{ChannelKey, ChannelRecord, GameRecord, Revision, Store, StoreError};
use crate::gameplay::Account;

impl Store for &Transaction<'_> {
    fn channel(&self, channel: &ChannelKey) -> Result<ChannelRecord, StoreError> {
        let mut query =
            self.prepare_cached("SELECT save, attendance, started, moved FROM games WHERE channel = ?")?;
        let game = query.query_row([&channel.0], |row| {
            let (save, attendance, started, moved) = row.try_into()?;
            Ok(GameRecord { save, attendance, started: Timestamp(started), moved: Timestamp(moved) })
        });
        let mut query =
            self.prepare_cached("SELECT revision, revised, lineup, offer FROM channels WHERE channel = ?")?;
        let row = query.query_row([&channel.0], |row| row.try_into()).optional()?;
        let (revision, revised, lineup, offer) = row.unwrap_or((0, 0, None, None));
        Ok(ChannelRecord {
            game: game.optional()?,
            revision: Revision(revision),
            revised: Timestamp(revised),
            lineup: from_json(lineup),
            offer: from_json(offer),
        })
    }

    fn set_channel(&mut self, channel: &ChannelKey, record: &ChannelRecord) -> Result<(), StoreError> {
        let ChannelRecord { game, revision, revised, lineup, offer } = record;
        match game {
            Some(GameRecord { save, attendance, started, moved }) => self
                .prepare_cached(
                    "INSERT INTO games (channel, save, attendance, started, moved) VALUES (?1, ?2, ?3, ?4, ?5)
                     ON CONFLICT DO UPDATE SET save = ?2, attendance = ?3, started = ?4, moved = ?5",
                )?
                .execute(params![channel.0, save, attendance, started.0, moved.0])?,
            None => self.prepare_cached("DELETE FROM games WHERE channel = ?")?.execute([&channel.0])?,
        };
        let mut upsert = self.prepare_cached(
            "INSERT INTO channels (channel, revision, revised, lineup, offer) VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET revision = ?2, revised = ?3, lineup = ?4, offer = ?5",
        )?;
        upsert.execute(params![
            channel.0,
            revision.0,
            revised.0,
            to_json(lineup.as_ref()),
            to_json(offer.as_ref())
        ])?;
        Ok(())
    }

    fn results(&self, channel: &ChannelKey, league: League) -> Result<Vec<Results>, StoreError> {
        let mut query = self.prepare_cached(
            "SELECT person, handle, won, lost, drawn FROM results
             WHERE channel = ? AND game = ? AND with_computer = ?",
        )?;
        let rows = query.query_map(params![channel.0, league.game.name(), league.with_computer], |row| {
            let (id, handle, won, lost, drawn) = row.try_into()?;
            Ok(Results { person: Account { id, handle }, won, lost, drawn })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    fn add_results(&mut self, channel: &ChannelKey, league: League, more: Results) -> Result<(), StoreError> {
        let Results { person: Account { id, handle }, won, lost, drawn } = more;
        let game = league.game.name();
        let mut upsert = self.prepare_cached(
            "INSERT INTO results (channel, game, with_computer, person, handle, won, lost, drawn)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT DO UPDATE SET handle = ?5, won = won + ?6, lost = lost + ?7, drawn = drawn + ?8",
        )?;
        upsert.execute(params![channel.0, game, league.with_computer, id, handle, won, lost, drawn])?;
        Ok(())
    }

    fn prefix(&self, channel: &ChannelKey) -> Result<Option<String>, StoreError> {
        let mut query = self.prepare_cached("SELECT prefix FROM prefixes WHERE channel = ?")?;
        Ok(query.query_row([&channel.0], |row| row.get(0)).optional()?)
    }

    fn set_prefix(&mut self, channel: &ChannelKey, prefix: &str) -> Result<(), StoreError> {
        self.execute("REPLACE INTO prefixes (channel, prefix) VALUES (?, ?)", [&channel.0, prefix])?;
        Ok(())
    }
}

fn to_json(value: Option<impl Serialize>) -> Option<String> {
    serde_json::to_string(&value?).ok()
}

/// A damaged lineup or offer counts as none, or it would block its channel for good.
fn from_json<T: DeserializeOwned>(text: Option<String>) -> Option<T> {
    serde_json::from_str(&text?).ok()
}
