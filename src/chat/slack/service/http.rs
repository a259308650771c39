//! Slash commands as signed HTTP requests.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::bot::Bot;
use super::server::{self, refuse};
use super::signature::{self, Receipt, Rejection};
use crate::chat::clock::{Clock, SystemClock};
use crate::chat::service::{Fatal, Secret};

/// Without its leading slash.
pub(super) const COMMANDS_PATH: &str = "slack/commands";

struct Endpoint {
    bot: Arc<Bot>,
    signing_secret: Secret,
}

pub(super) async fn serve(
    bot: Arc<Bot>,
    address: &str,
    signing_secret: Secret,
    stop: CancellationToken,
) -> Result<(), Fatal> {
    let cannot_listen = |error| Fatal::Setup(format!("cannot listen on {address}: {error}"));
    let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
    info!("listening on {}", listener.local_addr().map_err(cannot_listen)?);
    let routes = Router::new()
        .route(&format!("/{COMMANDS_PATH}"), post(command))
        .route("/healthz", get(health))
        .with_state(Arc::new(Endpoint { bot, signing_secret }));
    server::serve(listener, routes, &stop).await;
    Ok(())
}

async fn health(State(endpoint): State<Arc<Endpoint>>) -> (StatusCode, &'static str) {
    match endpoint.bot.is_healthy().await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
    }
}

async fn command(State(endpoint): State<Arc<Endpoint>>, headers: HeaderMap, body: Bytes) -> Response {
    let arrived = Instant::now();
    // Slack checks the certificate this way, and may not sign for it.
    if body.split(|&byte| byte == b'&').any(|field| field == b"ssl_check=1") {
        return StatusCode::OK.into_response();
    }
    let receipt = match endpoint.verify(&headers, &body) {
        Ok(receipt) => receipt,
        Err(rejection) => return refuse(StatusCode::UNAUTHORIZED, &rejection.to_string()),
    };
    let message = match serde_urlencoded::from_bytes(&body) {
        Ok(command) => endpoint.bot.answer(&command, Some(receipt), arrived).await,
        Err(error) => {
            return refuse(StatusCode::BAD_REQUEST, &format!("this is not a slash command: {error}"));
        }
    };
    ([(header::CONTENT_TYPE, "application/json")], message.to_string()).into_response()
}

impl Endpoint {
    fn verify(&self, headers: &HeaderMap, body: &[u8]) -> Result<Receipt, Rejection> {
        let [timestamp, signature] =
            ["x-slack-request-timestamp", "x-slack-signature"].map(|name| headers.get(name)?.to_str().ok());
        signature::verify(self.signing_secret.reveal(), timestamp, signature, body, SystemClock.now())
    }
}
