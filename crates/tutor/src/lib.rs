//! Serves the web tutor. It knows no Sudoku: requests go to the functions that it is given.

mod api;
mod files;
mod guard;

use std::io;
use std::net::TcpListener;

pub use api::{Handle, MAX_BODY_BYTES, Scan};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Router, middleware, routing};

/// The engine's searches recurse, and are tested on a main thread's stack.
const STACK_BYTES: usize = 8 << 20;

/// Serves the page, `handle` at `POST /api` and `scan` at `POST /scan`, until the process ends.
///
/// A request must name the server as `localhost`, by an address, or by one of `host_names`.
pub fn serve(
    listener: TcpListener,
    host_names: Vec<String>,
    handle: impl Handle,
    scan: Scan,
) -> io::Result<()> {
    let not_post = async || refusal(StatusCode::METHOD_NOT_ALLOWED, "the API takes POST");
    let router = Router::new()
        .route("/api", routing::post(api::post).fallback(not_post))
        .route("/scan", routing::post(api::scan).fallback(not_post))
        .fallback(files::get)
        .with_state(api::Engine::new(handle, scan))
        .layer(middleware::from_fn_with_state(host_names.into(), guard::check));
    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime
        .enable_all()
        .thread_stack_size(STACK_BYTES)
        .build()?
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

/// An error in the same shape as the engine's.
fn refusal(status: StatusCode, message: &str) -> Response {
    let code = if status == StatusCode::PAYLOAD_TOO_LARGE { "too-large" } else { "refused" };
    let body = serde_json::json!({ "error": { "code": code, "message": message, "line": null } });
    (status, [(header::CONTENT_TYPE, "application/json")], body.to_string()).into_response()
}
