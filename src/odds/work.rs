//! Counting work, reporting progress, and sharing work between threads.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::OddsError;

/// Hears the fraction done, 0 to 1, many times a second and from any thread. `Break` cancels.
pub(crate) type Watch<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

pub(crate) const UNWATCHED: Watch = &|_| ControlFlow::Continue(());

/// An amount of computing, weighted so that a unit takes one core about a nanosecond.
pub(crate) type Work = u64;

/// The work between two calls of the watch.
const PULSE: Work = 4_000_000;

/// Keeps the account of one computation, for all of its threads.
pub(crate) struct Meter<'a> {
    watch: Watch<'a>,
    budget: Work,
    spent: AtomicU64,
    /// The bits of a fraction, which order as the fractions do.
    done: AtomicU64,
    cancelled: AtomicBool,
}

impl<'a> Meter<'a> {
    pub(crate) fn start(watch: Watch<'a>, budget: Work) -> Result<Self, OddsError> {
        if watch(0.0).is_break() {
            return Err(OddsError::Cancelled);
        }
        Ok(Self { watch, budget, spent: 0.into(), done: 0.into(), cancelled: false.into() })
    }

    /// Books work, and fails if the computation has to stop.
    pub(crate) fn spend(&self, work: Work) -> Result<(), OddsError> {
        let before = self.spent.fetch_add(work, Relaxed);
        let after = before.saturating_add(work);
        if before / PULSE != after / PULSE && (self.watch)(f64::from_bits(self.done.load(Relaxed))).is_break()
        {
            self.cancelled.store(true, Relaxed);
        }
        if self.cancelled.load(Relaxed) {
            Err(OddsError::Cancelled)
        } else if after > self.budget {
            Err(OddsError::TooSlow)
        } else {
            Ok(())
        }
    }

    pub(crate) fn spent(&self) -> Work {
        self.spent.load(Relaxed)
    }

    pub(crate) fn left(&self) -> Work {
        self.budget.saturating_sub(self.spent())
    }

    /// Raises the fraction that the watch is told. It never falls.
    pub(crate) fn advance(&self, done: f64) {
        if done > 0.0 {
            self.done.fetch_max(done.min(1.0).to_bits(), Relaxed);
        }
    }
}

/// Gathers the work of a tight loop, which would be slowed by booking each step with the shared meter.
pub(crate) struct WorkBatch<'a> {
    meter: &'a Meter<'a>,
    unbooked: Work,
}

impl<'a> WorkBatch<'a> {
    pub(crate) fn new(meter: &'a Meter<'a>) -> Self {
        Self { meter, unbooked: 0 }
    }

    #[inline]
    pub(crate) fn add(&mut self, work: Work) -> Result<(), OddsError> {
        self.unbooked += work;
        if self.unbooked < PULSE / 4 { Ok(()) } else { self.flush() }
    }

    pub(crate) fn flush(&mut self) -> Result<(), OddsError> {
        self.meter.spend(std::mem::take(&mut self.unbooked))
    }
}

/// A pool of threads, or just the caller's own where one is enough or the system grants no more.
pub(crate) struct Workers(Option<ThreadPool>);

impl Workers {
    /// One thread for each core, unless a number is wanted.
    pub(crate) fn new(wanted: Option<NonZeroUsize>) -> Self {
        if wanted == Some(NonZeroUsize::MIN) {
            return Self(None);
        }
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        // Threads beyond the cores gain nothing, and thousands of them take minutes to start.
        let threads = wanted.map_or(cores, |wanted| wanted.get().min(4 * cores));
        Self((threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok()).flatten())
    }

    pub(crate) fn count(&self) -> usize {
        self.0.as_ref().map_or(1, ThreadPool::current_num_threads)
    }

    /// Runs `task` on one of the workers, which makes each [`Self::map`] within it cheaper to start.
    pub(crate) fn host<R: Send>(&self, task: impl FnOnce() -> R + Send) -> R {
        match &self.0 {
            Some(pool) => pool.install(task),
            None => task(),
        }
    }

    /// Does every job. The results are in the jobs' order, so sums of them do not depend on the threads.
    pub(crate) fn map<J: Send, R: Send>(
        &self,
        jobs: impl Iterator<Item = J>,
        run: impl Fn(J) -> Result<R, OddsError> + Sync,
    ) -> Result<Vec<R>, OddsError> {
        match &self.0 {
            Some(pool) => {
                let jobs: Vec<J> = jobs.collect();
                pool.install(|| jobs.into_par_iter().map(&run).collect())
            }
            None => jobs.map(run).collect(),
        }
    }
}
