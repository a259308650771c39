//! The connection to Twitch's chat: logs in, passes commands on, empties the outbox, and comes back.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::account::{BotAccount, bare};
use super::irc::{self, ChannelEvent, Incoming};
use super::oauth::AuthError;
use super::outbox::Outbox;
use super::transport::{IrcUrl, Transport};
use crate::chat::service::{Backoff, Fatal, Keepalive, RecentIds, Secret, Silence};
use crate::chat::twitch::login::Login;
use crate::chat::twitch::room::ReceivedCommand;

const LOG_IN_WITHIN: Duration = Duration::from_secs(15);
/// After this long without a line the bot pings, and after as long again it gives the connection up.
const QUIET: Duration = Duration::from_secs(30);
/// How often an outbox that is held back by a limit is tried.
const TICK: Duration = Duration::from_millis(50);
/// How long the replies to the last commands may delay a stop.
const LAST_REPLIES_WITHIN: Duration = Duration::from_secs(2);

/// Why a connection has ended.
enum IrcEnd {
    Failed(String),
    /// Twitch asks for a new connection, as it does before it restarts a server.
    Refresh,
    LoginFailed {
        token: Secret,
        cause: String,
    },
}

impl From<String> for IrcEnd {
    fn from(cause: String) -> Self {
        Self::Failed(cause)
    }
}

pub(super) struct IrcClient {
    url: IrcUrl,
    account: Arc<BotAccount>,
    inboxes: HashMap<Login, mpsc::Sender<ReceivedCommand>>,
    outbox: watch::Sender<Outbox>,
    recent: RecentIds,
    /// Whether the token in use has replaced one that the server refused, and has yet to be accepted.
    is_second_try: bool,
}

impl IrcClient {
    pub(super) fn new(
        url: IrcUrl,
        account: Arc<BotAccount>,
        inboxes: HashMap<Login, mpsc::Sender<ReceivedCommand>>,
        outbox: watch::Sender<Outbox>,
    ) -> Self {
        Self { url, account, inboxes, outbox, recent: RecentIds::default(), is_second_try: false }
    }

    pub(super) async fn run(mut self, stop: &CancellationToken) -> Result<(), Fatal> {
        let mut connection = None;
        if let Some(fatal) = stop.run_until_cancelled(self.stay_connected(&mut connection)).await {
            return Err(fatal);
        }
        if let Some(transport) = &mut connection {
            let last_replies = async {
                loop {
                    // The first pause lets a command that is being carried out reach the outbox.
                    sleep(TICK).await;
                    if self.flush(transport).await.is_err() || self.outbox.borrow().is_idle() {
                        break;
                    }
                }
            };
            let _ = timeout(LAST_REPLIES_WITHIN, last_replies).await;
        }
        Ok(())
    }

    /// `connection` holds the open connection, if any, when this is given up.
    async fn stay_connected(&mut self, connection: &mut Option<Transport>) -> Fatal {
        let mut backoff = Backoff::new();
        loop {
            let (end, lasted) = match self.log_in().await {
                Ok(transport) => {
                    let began = Instant::now();
                    let Err(end) = self.converse(connection.insert(transport)).await;
                    (end, began.elapsed())
                }
                Err(end) => (end, Duration::ZERO),
            };
            *connection = None;
            self.outbox.send_modify(Outbox::disconnect);
            let cause = match end {
                IrcEnd::Failed(cause) => cause,
                IrcEnd::Refresh => {
                    backoff.after_refresh("Twitch asks for a new connection", lasted).await;
                    continue;
                }
                IrcEnd::LoginFailed { cause, .. } if self.is_second_try => {
                    return self.account.fatal(&cause).await;
                }
                IrcEnd::LoginFailed { token, cause } => {
                    match self.account.renew(token, cause.clone()).await {
                        Ok(()) => {
                            self.is_second_try = true;
                            cause
                        }
                        Err(AuthError::Refused(cause)) => return self.account.fatal(&cause).await,
                        Err(AuthError::Unreachable(cause)) => cause,
                    }
                }
            };
            backoff.after_failure(&cause, lasted).await;
        }
    }

    async fn log_in(&mut self) -> Result<Transport, IrcEnd> {
        let mut transport = Transport::connect(&self.url).await?;
        let token = self.account.token().await;
        transport.write("CAP REQ :twitch.tv/tags twitch.tv/commands").await?;
        transport.write(&format!("PASS oauth:{}", bare(&token))).await?;
        // A server that refuses the password may hang up at once. Its reason can still be read.
        let _ = transport.write(&format!("NICK {}", self.account.login)).await;
        let welcome = async {
            loop {
                match irc::read(&transport.read().await?, &self.account.login) {
                    Some(Incoming::Welcome) => return Ok(()),
                    Some(Incoming::LoginFailed(cause)) => return Err(IrcEnd::LoginFailed { token, cause }),
                    Some(Incoming::Ping(text)) => transport.write(&pong(&text)).await?,
                    _ => {}
                }
            }
        };
        timeout(LOG_IN_WITHIN, welcome).await.map_err(|_| "Twitch did not answer the login".to_owned())??;
        info!("connected to Twitch's chat");
        self.is_second_try = false;
        Ok(transport)
    }

    async fn converse(&mut self, transport: &mut Transport) -> Result<std::convert::Infallible, IrcEnd> {
        let mut changes = self.outbox.subscribe();
        let mut keepalive = Keepalive::new(QUIET);
        loop {
            self.flush(transport).await?;
            let is_held_back = !changes.borrow_and_update().is_idle();
            tokio::select! {
                line = transport.read() => {
                    keepalive.heard(Instant::now().into());
                    self.receive(&line?, transport).await?;
                }
                _ = changes.changed() => {}
                () = sleep(TICK), if is_held_back => {}
                silence = keepalive.silence() => match silence {
                    Silence::Ping => transport.write("PING :tmi.twitch.tv").await?,
                    Silence::GiveUp => return Err(IrcEnd::Failed("Twitch has fallen silent".into())),
                },
            }
        }
    }

    /// Sends all that the limits allow.
    async fn flush(&self, transport: &mut Transport) -> Result<(), String> {
        loop {
            let mut next = None;
            self.outbox.send_if_modified(|outbox| {
                next = outbox.next(Instant::now());
                next.is_some()
            });
            let Some(command) = next else { return Ok(()) };
            let written = transport.write(&command).await;
            written.inspect_err(|_| {
                self.outbox.send_modify(|outbox| outbox.take_back(&command, Instant::now()))
            })?;
        }
    }

    async fn receive(&mut self, line: &str, transport: &mut Transport) -> Result<(), IrcEnd> {
        match irc::read(line, &self.account.login) {
            Some(Incoming::Ping(text)) => transport.write(&pong(&text)).await?,
            Some(Incoming::Reconnect) => return Err(IrcEnd::Refresh),
            Some(Incoming::LoginFailed(cause)) => return Err(cause.into()),
            Some(Incoming::In(channel, event)) => {
                self.outbox.send_modify(|outbox| outbox.observe(&channel, &event, Instant::now()));
                if let ChannelEvent::Command { id, received } = event
                    && let Some(inbox) = self.inboxes.get(&channel)
                    && !id.is_some_and(|id| self.recent.is_repeat(&id))
                {
                    // A channel's task reads its inbox for as long as the program runs.
                    let _ = inbox.send(*received).await;
                }
            }
            Some(Incoming::Welcome) | None => {}
        }
        Ok(())
    }
}

fn pong(text: &str) -> String {
    format!("PONG :{text}")
}
