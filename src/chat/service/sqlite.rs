//! The SQLite file: opens it, and brings it up to date.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::schema::{MIGRATIONS, Migration};
use crate::chat::refusal::ChatRefusal;
use crate::chat::store::StoreError;

/// `Goos` in ASCII. It marks a file as this program's.
const APPLICATION_ID: i32 = 0x476F_6F73;
/// How long to wait for another program that is writing to the file.
const BUSY_TIMEOUT: Duration = Duration::from_millis(500);
/// At the start nobody is waiting for an answer.
const OPENING_TIMEOUT: Duration = Duration::from_secs(5);

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(error.to_string())
    }
}

impl From<rusqlite::Error> for ChatRefusal {
    fn from(error: rusqlite::Error) -> Self {
        Self::Store(error.into())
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

fn migrate(connection: &mut Connection, migrations: &[Migration]) -> Result<(), StoreError> {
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
    missing.iter().try_for_each(|migration| migration(&transaction))?;
    // Written every time, so that a file that cannot be written is noticed before the first move.
    transaction.execute_batch(&format!(
        "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {latest}"
    ))?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_missing_migrations_run_and_either_all_of_them_or_none() {
        let steps: [Migration; 3] = [
            |file| Ok(file.execute_batch("CREATE TABLE a (n); INSERT INTO a VALUES (1)")?),
            |file| Ok(file.execute_batch("UPDATE a SET n = n + 1")?),
            |file| Ok(file.execute_batch("nonsense")?),
        ];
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
