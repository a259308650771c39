//! The database as a live bot uses it: a thread takes the jobs one after the other, each in a transaction.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tracing::error;

use super::{Fatal, GameSettings, sqlite};
use crate::chat::clock::SystemClock;
use crate::chat::referee::Referee;
use crate::chat::store::StoreError;

/// Whether a job expects to write. One that only reads is not held up by another program's writing.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::chat) enum Access {
    Read,
    Write,
}

#[derive(Clone)]
pub(in crate::chat) struct Database {
    connection: tokio_rusqlite::Connection,
    seed: Option<u64>,
}

impl Database {
    pub(in crate::chat) fn open(games: &GameSettings) -> Result<Self, Fatal> {
        let connection = sqlite::open(&games.database).map_err(|cause| {
            Fatal::Setup(format!("cannot use the database {}: {cause}", games.database.display()))
        })?;
        Ok(Self { connection: connection.into(), seed: games.seed })
    }

    /// Runs `job`, and returns its answer once all it wrote is committed. After an error nothing was written.
    /// A job that has not been reached by `start_by` is not run.
    pub(in crate::chat) async fn transact<T: Send + 'static>(
        &self,
        access: Access,
        start_by: Option<Instant>,
        job: impl FnOnce(&mut Referee<'_>, &Transaction<'_>) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let seed = self.seed;
        let in_transaction = move |connection: &mut Connection| {
            if start_by.is_some_and(|deadline| Instant::now() > deadline) {
                return Err(StoreError("it is too far behind".into()));
            }
            let transaction = connection.transaction_with_behavior(match access {
                Access::Read => TransactionBehavior::Deferred,
                Access::Write => TransactionBehavior::Immediate,
            })?;
            let answer =
                job(&mut Referee { store: &mut &transaction, clock: &SystemClock, seed }, &transaction)?;
            transaction.commit()?;
            Ok(answer)
        };
        // A panic rolls its transaction back as it unwinds, so the connection is fit for the next job.
        let outcome = self.connection.call_raw(|connection| {
            catch_unwind(AssertUnwindSafe(|| in_transaction(connection)))
                .unwrap_or_else(|_| Err(StoreError("a job panicked".into())))
        });
        let outcome = outcome.await.unwrap_or_else(|_| Err(StoreError("it is closed".into())));
        outcome.inspect_err(|cause| error!("the database failed: {cause}"))
    }

    /// Finishes the jobs that are waiting. The last program to close the file folds the journal into it.
    pub(in crate::chat) async fn close(self) {
        if let Err(cause) = self.connection.close().await {
            error!("cannot close the database: {cause}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_that_panics_writes_nothing_and_the_next_one_runs() {
        let folder = tempfile::tempdir().unwrap();
        let database =
            Database::open(&GameSettings { database: folder.path().join("chat.db"), seed: None }).unwrap();
        let create = |panics: bool| {
            database.transact(Access::Write, None, move |_, transaction| {
                transaction.execute_batch("CREATE TABLE only_once (n)")?;
                assert!(!panics, "as the test asks");
                Ok(())
            })
        };
        assert_eq!(create(true).await, Err(StoreError("a job panicked".into())));
        assert_eq!(create(false).await, Ok(()));
    }
}
