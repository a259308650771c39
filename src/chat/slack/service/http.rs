//! Slash commands as signed HTTP requests.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::{ANSWER_WITHIN, Bot, signature};
use crate::chat::clock::{Clock, SystemClock};
use crate::chat::service::{Fatal, Secret};

/// Without its leading slash.
pub(super) const COMMANDS_PATH: &str = "slack/commands";
const LARGEST_BODY: usize = 64 * 1024;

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
        .route("/healthz", get("ok\n"))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .with_state(Arc::new(Endpoint { bot, signing_secret }));
    let server = axum::serve(listener, routes).with_graceful_shutdown(stop.clone().cancelled_owned());
    // Commands under way are answered, but a client that never finishes its request is not waited for.
    let out_of_patience = async {
        stop.cancelled().await;
        sleep(ANSWER_WITHIN).await;
    };
    tokio::select! {
        served = server.into_future() => served.map_err(cannot_listen),
        () = out_of_patience => Ok(()),
    }
}

async fn command(State(endpoint): State<Arc<Endpoint>>, request: Request) -> Response {
    endpoint.command(request).await.unwrap_or_else(|(status, cause)| {
        warn!("refused a request: {cause}");
        (status, cause + "\n").into_response()
    })
}

impl Endpoint {
    async fn command(&self, request: Request) -> Result<Response, (StatusCode, String)> {
        let arrived = Instant::now();
        let [timestamp, signature] = ["x-slack-request-timestamp", "x-slack-signature"]
            .map(|name| Some(request.headers().get(name)?.to_str().ok()?.to_owned()));
        let body = timeout(ANSWER_WITHIN, Bytes::from_request(request, &()))
            .await
            .map_err(|_| (StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time".into()))?
            .map_err(|rejection| (rejection.status(), rejection.body_text()))?;
        // Slack checks the certificate this way, and may not sign for it.
        if body.split(|&byte| byte == b'&').any(|field| field == b"ssl_check=1") {
            return Ok(StatusCode::OK.into_response());
        }
        let secret = self.signing_secret.reveal();
        let receipt =
            signature::verify(secret, timestamp.as_deref(), signature.as_deref(), &body, SystemClock.now())
                .map_err(|rejection| (StatusCode::UNAUTHORIZED, rejection.to_string()))?;
        let command = serde_urlencoded::from_bytes(&body)
            .map_err(|error| (StatusCode::BAD_REQUEST, format!("this is not a slash command: {error}")))?;
        let message = self.bot.answer(&command, Some(receipt), arrived).await;
        Ok(([(header::CONTENT_TYPE, "application/json")], message.to_string()).into_response())
    }
}
