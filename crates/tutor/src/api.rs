//! `POST /api` takes one JSON request, and the page's own `POST /scan` a picture. Each gives JSON.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::{AcquireError, OwnedSemaphorePermit, Semaphore};

use crate::refusal;

/// The most bytes in the body of a request.
pub const MAX_BODY_BYTES: usize = 2 << 20;
const MAX_PICTURE_BYTES: usize = 64 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
/// Several, so that a long search holds up no hint.
const SEARCHES_AT_ONCE: usize = 8;

/// Answers a request. The flag is set if its client goes away.
pub trait Handle: Fn(&str, &Arc<AtomicBool>) -> String + Send + Sync + 'static {}

impl<F: Fn(&str, &Arc<AtomicBool>) -> String + Send + Sync + 'static> Handle for F {}

/// Reads a picture, with options in JSON.
pub type Scan = fn(&[u8], &str) -> String;

/// Sets its flag when the server drops a request, as it does when the connection closes.
#[derive(Default)]
struct Client(Arc<AtomicBool>);

impl Drop for Client {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub(crate) struct Engine {
    handle: Box<dyn Handle>,
    turns: Arc<Semaphore>,
    scan: Scan,
    /// One, as a picture takes much memory.
    scan_turn: Arc<Semaphore>,
}

impl Engine {
    pub fn new(handle: impl Handle, scan: Scan) -> Arc<Self> {
        let turns = Arc::new(Semaphore::new(SEARCHES_AT_ONCE));
        Arc::new(Self {
            handle: Box::new(handle),
            turns,
            scan,
            scan_turn: Arc::new(Semaphore::new(1)),
        })
    }
}

pub(crate) async fn post(
    State(engine): State<Arc<Engine>>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Response> {
    let bytes = receive(&headers, body, "application/json", MAX_BODY_BYTES).await?;
    let request = String::from_utf8(bytes.into())
        .map_err(|_| refusal(StatusCode::BAD_REQUEST, "the request is not UTF-8"))?;
    let turn = Arc::clone(&engine.turns).acquire_owned().await;
    let client = Client::default();
    let is_gone = Arc::clone(&client.0);
    Ok(answer(turn, move || (engine.handle)(&request, &is_gone)).await)
}

pub(crate) async fn scan(
    State(engine): State<Arc<Engine>>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Response> {
    let turn = Arc::clone(&engine.scan_turn).acquire_owned().await;
    let file = receive(&headers, body, "application/octet-stream", MAX_PICTURE_BYTES).await?;
    let options =
        headers.get("scan-options").and_then(|it| it.to_str().ok()).unwrap_or("{}").to_owned();
    Ok(answer(turn, move || (engine.scan)(&file, &options)).await)
}

/// The body of a request. A form on another site can post neither of the types that are taken.
async fn receive(
    headers: &HeaderMap,
    body: Body,
    media_type: &str,
    limit: usize,
) -> Result<Bytes, Response> {
    let value = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let essence = value.and_then(|value| value.split(';').next());
    if !essence.is_some_and(|essence| essence.trim().eq_ignore_ascii_case(media_type)) {
        return Err(refusal(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            &format!("the type must be {media_type}"),
        ));
    }
    match tokio::time::timeout(BODY_TIMEOUT, to_bytes(body, limit)).await {
        Ok(Ok(bytes)) => Ok(bytes),
        Ok(Err(_)) => Err(refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            &format!("the request is over {} MiB", limit >> 20),
        )),
        Err(_) => Err(refusal(StatusCode::REQUEST_TIMEOUT, "the request came too slowly")),
    }
}

async fn answer(
    turn: Result<OwnedSemaphorePermit, AcquireError>,
    work: impl FnOnce() -> String + Send + 'static,
) -> Response {
    let answer = tokio::task::spawn_blocking(move || {
        let _held_until_done = turn;
        work()
    });
    match answer.await {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(_) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the engine failed"),
    }
}
