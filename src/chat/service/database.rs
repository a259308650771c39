//! The database as a live bot uses it: a thread takes the jobs one after the other, each in a transaction.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tracing::error;

use super::{Fatal, GameSettings, sqlite};
use crate::chat::BotOptions;
use crate::chat::clock::Timestamp;
use crate::chat::findings::Halt;
use crate::chat::referee::Referee;
use crate::chat::refusal::ChatRefusal;
use crate::chat::request::Request;
use crate::chat::store::{ChannelKey, StoreError};

/// Whether a job expects to write. One that only reads is not held up by another program's writing.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::chat) enum Access {
    Read,
    Write,
}

impl Access {
    pub(in crate::chat) fn of(request: &Result<Request, ChatRefusal>) -> Self {
        use Request::{Board, Help, Rules, Show, Top};
        match request {
            Ok(Show | Board | Top(_) | Rules { .. } | Help(_)) | Err(_) => Self::Read,
            Ok(_) => Self::Write,
        }
    }
}

#[derive(Clone)]
pub(in crate::chat) struct Database {
    connection: tokio_rusqlite::Connection,
    pub(in crate::chat) options: BotOptions,
}

impl Database {
    pub(in crate::chat) fn open(games: &GameSettings) -> Result<Self, Fatal> {
        let connection = sqlite::open(&games.database).map_err(|cause| {
            Fatal::Setup(format!("cannot use the database {}: {cause}", games.database.display()))
        })?;
        Ok(Self { connection: connection.into(), options: games.options })
    }

    /// Runs `job` in `channel`, and returns its answer once all it wrote is committed. After a halt nothing was
    /// written. A job that has not been reached by `start_by` is not run.
    pub(in crate::chat) async fn transact<T: Send + 'static>(
        &self,
        channel: ChannelKey,
        access: Access,
        start_by: Option<Instant>,
        job: impl FnOnce(&mut Referee<'_>, &Transaction<'_>) -> Result<T, Halt> + Send + 'static,
    ) -> Result<T, Halt> {
        let options = self.options;
        let failure = |cause: &str| Err(Halt::from(StoreError(cause.into())));
        let in_transaction = move |connection: &mut Connection| {
            if start_by.is_some_and(|deadline| Instant::now() > deadline) {
                return failure("it is too far behind");
            }
            let transaction = connection.transaction_with_behavior(match access {
                Access::Read => TransactionBehavior::Deferred,
                Access::Write => TransactionBehavior::Immediate,
            })?;
            let answer =
                job(&mut Referee::of(&mut &transaction, channel, options, Timestamp::now())?, &transaction)?;
            transaction.commit()?;
            Ok(answer)
        };
        // A panic rolls its transaction back as it unwinds, so the connection is fit for the next job.
        let outcome = self.connection.call_raw(move |connection| {
            catch_unwind(AssertUnwindSafe(|| in_transaction(connection)))
                .unwrap_or_else(|_| failure("a job panicked"))
        });
        let outcome = outcome.await.unwrap_or_else(|_| failure("it is closed"));
        if let Err(Halt::Refused(ChatRefusal::Store(cause))) = &outcome {
            error!("the database failed: {cause}");
        }
        outcome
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
        let database = Database::open(&GameSettings {
            database: folder.path().join("chat.db"),
            options: BotOptions::default(),
        })
        .unwrap();
        let create = |panics: bool| {
            database.transact(ChannelKey::default(), Access::Write, None, move |_, transaction| {
                transaction.execute_batch("CREATE TABLE only_once (n)")?;
                assert!(!panics, "as the test asks");
                Ok(())
            })
        };
        assert_eq!(create(true).await, Err(StoreError("a job panicked".into()).into()));
        assert_eq!(create(false).await, Ok(()));
    }
}
