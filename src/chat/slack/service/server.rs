//! HTTP connections. None is kept for long without a whole request, so stalled clients cannot starve Slack.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderValue, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::warn;

use super::bot::ANSWER_WITHIN;

/// How long a connection may take to send a request's head, from its opening or its last answer.
const HEAD_WITHIN: Duration = Duration::from_secs(5);
/// What is left of that once the connection has been told to close.
const LAST_REQUEST_WITHIN: Duration = Duration::from_millis(250);
/// With this many open, all are told to close. Each takes one of the files that a program may open.
const MANY_CONNECTIONS: usize = 200;
const ACCEPT_AGAIN_AFTER: Duration = Duration::from_millis(50);
const LARGEST_BODY: usize = 64 * 1024;

/// Serves `routes` until `stop`, and then finishes the answers that are under way.
pub(super) async fn serve(listener: TcpListener, routes: Router, stop: &CancellationToken) {
    let connections = TaskTracker::new();
    let mut close = stop.child_token();
    while let Some(accepted) = stop.run_until_cancelled(listener.accept()).await {
        if accepted.is_err() || connections.len() >= MANY_CONNECTIONS {
            std::mem::replace(&mut close, stop.child_token()).cancel();
        }
        match accepted {
            Ok((stream, _)) => {
                drop(connections.spawn(serve_connection(stream, routes.clone(), close.clone())))
            }
            Err(cause) => {
                warn!("cannot accept a connection: {cause}");
                sleep(ACCEPT_AGAIN_AFTER).await;
            }
        }
    }
    drop(listener);
    connections.close();
    connections.wait().await;
}

async fn serve_connection(stream: TcpStream, routes: Router, close: CancellationToken) {
    let routes = TowerToHyperService::new(routes);
    let is_answering = AtomicBool::new(false);
    let respond = service_fn(|request| async {
        let mut response = match read_whole(request).await {
            Ok(request) => {
                is_answering.store(true, Ordering::Relaxed);
                let Ok(response) = routes.call(request).await;
                is_answering.store(false, Ordering::Relaxed);
                response
            }
            Err((status, cause)) => refuse(status, cause),
        };
        if close.is_cancelled() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        Ok::<_, Infallible>(response)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_WITHIN)
            .serve_connection(TokioIo::new(stream), respond)
    );
    let has_ended = close.run_until_cancelled(&mut connection).await.is_some()
        || timeout(LAST_REQUEST_WITHIN, &mut connection).await.is_ok();
    if !has_ended && is_answering.load(Ordering::Relaxed) {
        let _ = timeout(ANSWER_WITHIN, connection).await;
    }
}

async fn read_whole(request: Request<Incoming>) -> Result<Request<Body>, (StatusCode, &'static str)> {
    let (head, body) = request.into_parts();
    let body = timeout(ANSWER_WITHIN, to_bytes(Body::new(body), LARGEST_BODY))
        .await
        .map_err(|_| (StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time"))?
        .map_err(|_| (StatusCode::PAYLOAD_TOO_LARGE, "the body is over 64 KiB, or breaks off"))?;
    Ok(Request::from_parts(head, body.into()))
}

pub(super) fn refuse(status: StatusCode, cause: &str) -> Response {
    warn!("refused a request: {cause}");
    (status, format!("{cause}\n")).into_response()
}
