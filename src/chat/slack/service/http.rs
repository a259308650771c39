//! Slash commands and clicks as signed HTTP requests.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::bot::{Bot, RequestStamp};
use super::server::{self, refuse};
use super::signature;
use crate::chat::clock::Timestamp;
use crate::chat::service::{Fatal, Secret};

// Without their leading slashes.
pub(super) const COMMANDS_PATH: &str = "slack/commands";
pub(super) const INTERACTIONS_PATH: &str = "slack/interactions";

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
        .route(&format!("/{INTERACTIONS_PATH}"), post(interaction))
        .route("/healthz", get(health))
        .with_state(Arc::new(Endpoint { bot, signing_secret }));
    server::serve(listener, routes, &stop).await;
    Ok(())
}

async fn health(State(endpoint): State<Arc<Endpoint>>) -> (StatusCode, &'static str) {
    if endpoint.bot.is_healthy().await {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
    }
}

async fn command(State(endpoint): State<Arc<Endpoint>>, headers: HeaderMap, body: Bytes) -> Response {
    let stamp = match endpoint.admit(&headers, &body) {
        Ok(stamp) => stamp,
        Err(response) => return *response,
    };
    let reply = match serde_urlencoded::from_bytes(&body) {
        Ok(command) => endpoint.bot.answer(&command, stamp).await,
        Err(error) => {
            return refuse(StatusCode::BAD_REQUEST, &format!("this is not a slash command: {error}"));
        }
    };
    ([(header::CONTENT_TYPE, "application/json")], reply.to_message().to_json()).into_response()
}

async fn interaction(State(endpoint): State<Arc<Endpoint>>, headers: HeaderMap, body: Bytes) -> Response {
    #[derive(Deserialize)]
    struct Form {
        payload: String,
    }
    let stamp = match endpoint.admit(&headers, &body) {
        Ok(stamp) => stamp,
        Err(response) => return *response,
    };
    // A parser's message could quote the `response_url`, so it is not logged.
    let form = serde_urlencoded::from_bytes::<Form>(&body).ok();
    let Some(interaction) = form.and_then(|form| serde_json::from_str(&form.payload).ok()) else {
        return refuse(StatusCode::BAD_REQUEST, "this is not an interaction");
    };
    endpoint.bot.click(&interaction, stamp).await;
    StatusCode::OK.into_response()
}

impl Endpoint {
    /// The stamp of a request that is to be carried out, or else its whole answer.
    fn admit(&self, headers: &HeaderMap, body: &[u8]) -> Result<RequestStamp, Box<Response>> {
        let arrived = Instant::now();
        // Slack checks the certificate this way, and may not sign for it.
        if body.split(|&byte| byte == b'&').any(|field| field == b"ssl_check=1") {
            return Err(StatusCode::OK.into_response().into());
        }
        let [timestamp, signature] =
            ["x-slack-request-timestamp", "x-slack-signature"].map(|name| headers.get(name)?.to_str().ok());
        let receipt =
            signature::verify(self.signing_secret.reveal(), timestamp, signature, body, Timestamp::now())
                .map_err(|rejection| refuse(StatusCode::UNAUTHORIZED, &rejection.to_string()))?;
        Ok(RequestStamp { arrived, receipt: Some(receipt) })
    }
}
