//! The SQLite file: its schema, and the [`Store`] on it.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

use crate::chat::clock::Timestamp;
use crate::chat::store::{ChannelKey, Record, Store, StoreError};

/// `Goos` in ASCII. It marks a file as this program's.
const APPLICATION_ID: i32 = 0x476F_6F73;
/// How long to wait for another program that is writing to the file.
const BUSY_TIMEOUT: Duration = Duration::from_millis(500);
/// At the start nobody is waiting for an answer.
const OPENING_TIMEOUT: Duration = Duration::from_secs(5);

/// A file's `user_version` counts those that it has had. Only ever add to the end, and then add a database of
/// the new version to `tests/databases`.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        channel TEXT PRIMARY KEY,
        save    TEXT NOT NULL,
        people  TEXT NOT NULL,
        started INTEGER NOT NULL,
        moved   INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE prefixes (
        channel TEXT PRIMARY KEY,
        prefix  TEXT NOT NULL
    ) STRICT;
    CREATE TABLE receipts (
        sent      INTEGER NOT NULL,
        signature BLOB NOT NULL,
        PRIMARY KEY (sent, signature)
    ) STRICT, WITHOUT ROWID;
"];

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(error.to_string())
    }
}

/// Opens the file, making it and its folder if need be, and brings its schema up to date.
pub(super) fn open(file: &Path) -> Result<Connection, StoreError> {
    // To SQLite some relative names are not files: an empty one, `:memory:` and those that begin with `file:`.
    let file = std::path::absolute(file).map_err(|error| StoreError(error.to_string()))?;
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder).map_err(|error| StoreError(error.to_string()))?;
    }
    let mut connection = Connection::open(file)?;
    connection.busy_timeout(OPENING_TIMEOUT)?;
    migrate(&mut connection, MIGRATIONS)?;
    // With these a commit is in the system's hands when it returns, which outlasts the process, but does not
    // wait for the disk.
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), StoreError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = |query| transaction.query_row(query, [], |row| row.get::<_, i64>(0));
    let version = number("PRAGMA user_version")?;
    let is_new = version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_new && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        return Err(StoreError("it belongs to another program".into()));
    }
    let latest = migrations.len();
    let missing = usize::try_from(version).ok().and_then(|had| migrations.get(had..)).ok_or_else(|| {
        StoreError(format!(
            "it is of version {version}, newer than this program reads ({latest}); update goose_game"
        ))
    })?;
    missing.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
    // Written every time, so that a file that cannot be written is noticed before the first move.
    transaction.execute_batch(&format!(
        "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {latest}"
    ))?;
    Ok(transaction.commit()?)
}

impl Store for &Transaction<'_> {
    fn game(&self, channel: &ChannelKey) -> Result<Option<Record>, StoreError> {
        let mut query =
            self.prepare_cached("SELECT save, people, started, moved FROM games WHERE channel = ?")?;
        let record = query.query_row([&channel.0], |row| {
            let (started, moved) = (Timestamp(row.get(2)?), Timestamp(row.get(3)?));
            Ok(Record { save: row.get(0)?, people: row.get(1)?, started, moved })
        });
        Ok(record.optional()?)
    }

    fn set_game(&mut self, channel: &ChannelKey, game: Option<Record>) -> Result<(), StoreError> {
        match game {
            Some(Record { save, people, started, moved }) => self
                .prepare_cached(
                    "INSERT INTO games (channel, save, people, started, moved) VALUES (?1, ?2, ?3, ?4, ?5)
                     ON CONFLICT DO UPDATE SET save = ?2, people = ?3, started = ?4, moved = ?5",
                )?
                .execute(params![channel.0, save, people, started.0, moved.0])?,
            None => self.prepare_cached("DELETE FROM games WHERE channel = ?")?.execute([&channel.0])?,
        };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_missing_migrations_run_and_either_all_of_them_or_none() {
        let steps = ["CREATE TABLE a (n); INSERT INTO a VALUES (1)", "UPDATE a SET n = n + 1", "nonsense"];
        let mut connection = Connection::open_in_memory().unwrap();
        let mut after = |count| {
            let worked = migrate(&mut connection, &steps[..count]).is_ok();
            (worked, connection.query_row("SELECT n FROM a", [], |row| row.get(0)).unwrap())
        };
        assert_eq!(
            [1, 3, 2, 2, 1].map(&mut after),
            [(true, 1), (false, 1), (true, 2), (true, 2), (false, 2)]
        );
    }
}
