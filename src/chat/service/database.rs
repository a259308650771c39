//! The thread that owns the database. It takes commands one after the other, each in a transaction.

use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::Instant;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::oneshot;
use tracing::error;

use super::{Fatal, GameSettings, sqlite};
use crate::chat::clock::SystemClock;
use crate::chat::referee::Referee;
use crate::chat::store::StoreError;

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

/// Whether a job expects to write. One that only reads is not held up by another program's writing.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::chat) enum Access {
    Read,
    Write,
}

pub(in crate::chat) struct Database {
    jobs: mpsc::Sender<Job>,
    seed: Option<u64>,
    /// After `jobs`, because fields are dropped in order and the thread ends when the queue is closed.
    _thread: Joined,
}

/// Waits for the database to be closed, which folds its journal into the one file.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl Database {
    pub(in crate::chat) fn open(games: &GameSettings) -> Result<Self, Fatal> {
        let unusable =
            |cause| Fatal::Setup(format!("cannot use the database {}: {cause}", games.database.display()));
        let mut connection = sqlite::open(&games.database).map_err(|error| unusable(error.0))?;
        let (jobs, queue) = mpsc::channel::<Job>();
        let thread = std::thread::Builder::new()
            .spawn(move || queue.into_iter().for_each(|job| job(&mut connection)))
            .map_err(|error| unusable(error.to_string()))?;
        Ok(Self { jobs, seed: games.seed, _thread: Joined(Some(thread)) })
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
        let (answer, answered) = oneshot::channel();
        // Should the thread be gone, `answer` is dropped, and that is reported below.
        let _ = self.jobs.send(Box::new(move |connection| drop(answer.send(in_transaction(connection)))));
        let outcome = answered.await.unwrap_or_else(|_| Err(StoreError("its thread has ended".into())));
        outcome.inspect_err(|cause| error!("the database failed: {cause}"))
    }
}
