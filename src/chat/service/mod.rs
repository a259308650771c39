//! What every live bot needs: the database, logs, signals, and a careful way onto the network.

mod backoff;
mod database;
mod keepalive;
mod network;
mod recent;
mod schema;
mod secret;
mod sqlite;
mod stored;

use std::path::PathBuf;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tracing::{Level, info};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub(super) use backoff::Backoff;
pub(super) use database::{Access, Database};
pub(super) use keepalive::{Keepalive, Silence};
pub(crate) use network::BaseUrl;
pub(super) use network::{Api, causes, tls_config};
pub(super) use recent::RecentIds;
pub(crate) use secret::Secret;

/// Why a bot cannot start or go on.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Fatal {
    /// Something on this machine: a flag, a secret, a file or a port.
    #[error("{0}")]
    Setup(String),
    /// The chat service refuses the bot, or cannot be reached.
    #[error("{0}")]
    Service(String),
}

/// Where a bot keeps its games, and how it plays them.
pub(crate) struct GameSettings {
    pub(crate) database: PathBuf,
    pub(crate) options: super::BotOptions,
}

/// Runs `work` to its end. It is given a token that SIGTERM and Ctrl-C cancel.
pub(super) fn run<F>(work: impl FnOnce(CancellationToken) -> F) -> Result<(), Fatal>
where
    F: Future<Output = Result<(), Fatal>>,
{
    let cannot_start = |error| Fatal::Setup(format!("cannot start: {error}"));
    start_logging()?;
    // One thread is plenty for the network, since the games are played on the database's.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(cannot_start)?;
    let outcome = runtime.block_on(async {
        let stop = CancellationToken::new();
        let signal = stop_signal().map_err(cannot_start)?;
        let stopper = stop.clone();
        tokio::spawn(async move {
            signal.await;
            info!("stopping");
            stopper.cancel();
        });
        work(stop).await
    });
    // A name lookup cannot be interrupted, and is not worth waiting for.
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

fn start_logging() -> Result<(), Fatal> {
    let filter = match std::env::var("RUST_LOG").ok().filter(|filter| !filter.is_empty()) {
        Some(filter) => filter.parse().map_err(|error| Fatal::Setup(format!("RUST_LOG: {error}")))?,
        None => Targets::new().with_default(Level::INFO),
    };
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    // Its own complaint about a closed standard error would go there too, and panic.
    let subscriber = tracing_subscriber::registry().with(lines.log_internal_errors(false)).with(filter);
    subscriber.try_init().map_err(|error| Fatal::Setup(format!("cannot start the log: {error}")))
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async {
        if tokio::signal::ctrl_c().await.is_err() {
            std::future::pending().await
        }
    })
}
