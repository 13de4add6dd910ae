//! `POST /api`: one JSON request in, one JSON response out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

use crate::refusal;

/// The most bytes in the body of a request.
pub const MAX_BODY_BYTES: usize = 2 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
/// Several, so that a long search holds up no hint.
const SEARCHES_AT_ONCE: usize = 8;

/// Answers a request. The flag is set if its client goes away.
pub trait Handle: Fn(&str, &Arc<AtomicBool>) -> String + Send + Sync + 'static {}

impl<F: Fn(&str, &Arc<AtomicBool>) -> String + Send + Sync + 'static> Handle for F {}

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
}

impl Engine {
    pub fn new(handle: impl Handle) -> Arc<Self> {
        let turns = Arc::new(Semaphore::new(SEARCHES_AT_ONCE));
        Arc::new(Self { handle: Box::new(handle), turns })
    }
}

pub(crate) async fn post(
    State(engine): State<Arc<Engine>>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    // A form on another site can post any type but this one.
    if !is_json(&headers) {
        return refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "the type must be application/json");
    }
    let bytes = match tokio::time::timeout(BODY_TIMEOUT, to_bytes(body, MAX_BODY_BYTES)).await {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(_)) => return refusal(StatusCode::PAYLOAD_TOO_LARGE, "the request is over 2 MiB"),
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "the request came too slowly"),
    };
    let Ok(request) = String::from_utf8(bytes.into()) else {
        return refusal(StatusCode::BAD_REQUEST, "the request is not UTF-8");
    };
    let turn = Arc::clone(&engine.turns).acquire_owned().await;
    let client = Client::default();
    let is_gone = Arc::clone(&client.0);
    let answer = tokio::task::spawn_blocking(move || {
        let _held_until_done = turn;
        (engine.handle)(&request, &is_gone)
    });
    match answer.await {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(_) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the engine failed"),
    }
}

fn is_json(headers: &HeaderMap) -> bool {
    let value = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let essence = value.and_then(|value| value.split(';').next());
    essence.is_some_and(|essence| essence.trim().eq_ignore_ascii_case("application/json"))
}
