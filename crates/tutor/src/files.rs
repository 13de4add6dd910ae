//! The page's files, embedded when the crate is built.

use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::refusal;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub(crate) async fn get(method: Method, uri: Uri) -> Response {
    let route = if uri.path() == "/" { "/index.html" } else { uri.path() };
    match FILES.iter().find(|(name, _)| *name == route) {
        None => refusal(StatusCode::NOT_FOUND, "there is no such page"),
        Some(_) if method != Method::GET && method != Method::HEAD => {
            refusal(StatusCode::METHOD_NOT_ALLOWED, "pages are read with GET")
        }
        Some((_, bytes)) => ([(header::CONTENT_TYPE, media_type(route))], *bytes).into_response(),
    }
}

fn media_type(route: &str) -> &'static str {
    match route.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "woff2" => "font/woff2",
        _ => "text/plain; charset=utf-8",
    }
}
