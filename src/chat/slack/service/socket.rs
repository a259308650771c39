//! Slash commands and clicks over Socket Mode: a WebSocket that the bot opens, so it needs no public address.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::{Mutex, mpsc};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::api::{ApiError, SlackApi};
use super::bot::{ANSWER_WITHIN, Bot, RequestStamp};
use super::payload::{Interaction, SlashCommand};
use crate::chat::service::{Backoff, Fatal, Keepalive, RecentIds, Silence, tls_config};
use crate::text::excerpt;

const CONNECT_WITHIN: Duration = Duration::from_secs(15);
/// After this long without a frame the bot pings, and after as long again it gives the connection up.
const QUIET: Duration = Duration::from_secs(15);
/// Slack may send commands for about 10 seconds after announcing that it will disconnect.
const KEPT_AFTER_REPLACEMENT: Duration = Duration::from_secs(15);
const LARGEST_MESSAGE: usize = 1 << 20;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Why a connection has to be replaced.
enum SocketEnd {
    Failed(String),
    /// Slack asks for a new connection, as it does every few hours.
    Refresh(String),
    SocketModeOff,
}

pub(super) async fn serve(bot: Arc<Bot>, api: SlackApi, stop: CancellationToken) -> Result<(), Fatal> {
    let connections = TaskTracker::new();
    let outcome = stop.run_until_cancelled(stay_connected(bot, &api, &connections, &stop)).await;
    stop.cancel();
    connections.close();
    connections.wait().await;
    outcome.map_or(Ok(()), Err)
}

async fn stay_connected(
    bot: Arc<Bot>,
    api: &SlackApi,
    connections: &TaskTracker,
    stop: &CancellationToken,
) -> Fatal {
    let mut backoff = Backoff::new();
    let recent = Arc::new(Mutex::new(RecentIds::default()));
    loop {
        let (cause, lasted) = match connect(api).await {
            Ok(socket) => {
                let began = Instant::now();
                let (lost, mut losses) = mpsc::unbounded_channel();
                let connection = Connection {
                    socket,
                    bot: bot.clone(),
                    recent: recent.clone(),
                    lost,
                    answers: JoinSet::new(),
                };
                connections.spawn(connection.run(stop.clone()));
                match losses.recv().await {
                    Some(SocketEnd::SocketModeOff) => {
                        return Fatal::Service(
                            "Socket Mode is turned off; turn it on in the app's settings".into(),
                        );
                    }
                    Some(SocketEnd::Failed(cause)) => (cause, began.elapsed()),
                    Some(SocketEnd::Refresh(cause)) => {
                        backoff.after_refresh(&cause, began.elapsed()).await;
                        continue;
                    }
                    None => ("the connection has ended".into(), began.elapsed()),
                }
            }
            Err(cause) if cause.condemns_token() => {
                return Fatal::Service(format!(
                    "{cause}: SLACK_APP_TOKEN must be an app-level token with connections:write"
                ));
            }
            Err(cause) => (cause.to_string(), Duration::ZERO),
        };
        backoff.after_failure(&cause, lasted).await;
    }
}

async fn connect(api: &SlackApi) -> Result<Socket, ApiError> {
    #[derive(Deserialize)]
    struct Opened {
        /// It holds a ticket, so it is not logged.
        url: String,
    }
    let deadline = Instant::now() + CONNECT_WITHIN;
    let Opened { url } = api.call(Method::POST, "apps.connections.open", &[], deadline).await?;
    let tls = Connector::Rustls(Arc::new(tls_config(!url.starts_with("ws://")).map_err(ApiError::Failed)?));
    let limits = WebSocketConfig::default().max_message_size(Some(LARGEST_MESSAGE));
    let opening = connect_async_tls_with_config(&url, Some(limits), true, Some(tls));
    match timeout_at(deadline, opening).await.map_err(|_| ApiError::TooSlow)? {
        Ok((socket, _)) => Ok(socket),
        Err(error) => {
            Err(ApiError::Failed(format!("cannot open the socket: {}", error.to_string().replace(&url, ""))))
        }
    }
}

#[derive(Deserialize)]
struct Envelope {
    #[serde(rename = "type")]
    kind: String,
    envelope_id: Option<String>,
    accepts_response_payload: Option<bool>,
    payload: Option<Value>,
    reason: Option<String>,
}

struct Connection {
    socket: Socket,
    bot: Arc<Bot>,
    /// The envelopes that have come over this connection or an earlier one.
    recent: Arc<Mutex<RecentIds>>,
    /// Only the first loss is listened for.
    lost: mpsc::UnboundedSender<SocketEnd>,
    /// The acknowledgements that are being worked out.
    answers: JoinSet<Message>,
}

impl Connection {
    async fn run(mut self, stop: CancellationToken) {
        if let Err(cause) = self.listen(&stop).await {
            self.report(SocketEnd::Failed(cause));
        }
        let finishing = async {
            while let Some(Ok(answer)) = self.answers.join_next().await {
                let _ = self.send(answer).await;
            }
            self.socket.close(None).await
        };
        // The connection may be dead already, and nothing is left to do about that.
        let _ = timeout(ANSWER_WITHIN, finishing).await;
    }

    fn report(&self, loss: SocketEnd) {
        let _ = self.lost.send(loss);
    }

    async fn listen(&mut self, stop: &CancellationToken) -> Result<(), String> {
        let mut keepalive = Keepalive::new(QUIET);
        let mut replaced_at = None;
        while replaced_at.is_none_or(|at: Instant| at.elapsed() < KEPT_AFTER_REPLACEMENT) {
            tokio::select! {
                frame = self.socket.next() => {
                    keepalive.heard(Instant::now());
                    match frame.ok_or("Slack closed the connection")?.map_err(|error| error.to_string())? {
                        Message::Text(text) => self.receive(&text).await,
                        Message::Close(_) => return Err("Slack closed the connection".into()),
                        _ => {}
                    }
                }
                Some(Ok(answer)) = self.answers.join_next() => self.send(answer).await?,
                silence = keepalive.silence() => match silence {
                    Silence::Ping => self.send(Message::Ping(Default::default())).await?,
                    Silence::GiveUp => return Err("Slack has fallen silent".into()),
                },
                () = self.lost.closed(), if replaced_at.is_none() => replaced_at = Some(Instant::now()),
                () = stop.cancelled() => break,
            }
        }
        Ok(())
    }

    async fn send(&mut self, message: Message) -> Result<(), String> {
        let sent =
            timeout(QUIET, self.socket.send(message)).await.map_err(|_| "Slack has stopped reading")?;
        sent.map_err(|error| error.to_string())
    }

    async fn receive(&mut self, text: &str) {
        let stamp = RequestStamp { arrived: std::time::Instant::now(), receipt: None };
        let Ok(envelope) = serde_json::from_str::<Envelope>(text) else {
            return warn!("ignored a frame that is not an envelope");
        };
        match (envelope.kind.as_str(), envelope.reason.as_deref()) {
            ("hello", _) => info!("connected in Socket Mode"),
            ("disconnect", Some("link_disabled")) => self.report(SocketEnd::SocketModeOff),
            ("disconnect", reason) => {
                let reason = excerpt(reason.unwrap_or("no reason given"));
                self.report(SocketEnd::Refresh(format!("Slack asks for a new connection ({reason})")));
            }
            _ => {}
        }
        let Some(id) = envelope.envelope_id else { return };
        let is_repeat = self.recent.lock().await.is_repeat(&id);
        let bot = self.bot.clone();
        self.answers.spawn(async move {
            let mut acknowledgement = json!({ "envelope_id": id });
            match (envelope.kind.as_str(), envelope.payload) {
                _ if is_repeat => {}
                ("slash_commands", Some(payload))
                    if let Ok(command) = SlashCommand::deserialize(&payload) =>
                {
                    let reply = bot.answer(&command, stamp).await;
                    if envelope.accepts_response_payload != Some(false) {
                        acknowledgement["payload"] = json!(reply.to_message());
                    }
                }
                ("interactive", Some(payload)) if let Ok(click) = Interaction::deserialize(&payload) => {
                    bot.click(&click, stamp).await;
                }
                ("slash_commands" | "interactive", Some(_)) => warn!("ignored a malformed command or click"),
                _ => {}
            }
            Message::text(acknowledgement.to_string())
        });
    }
}
