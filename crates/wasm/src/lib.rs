//! The JSON handler as WebAssembly. `cargo xtask` builds it into the static site, and into the npm
//! package whose sources are in `js/`.

use kitewing::Handler;
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one JSON request, as `docs/json.md` describes.
///
/// Only the request's own budget limits the work: a caller that must stay responsive runs this in
/// a worker, and ends the worker to cancel.
#[wasm_bindgen]
pub fn handle(request: &str) -> String {
    Handler::new().max_work(None).handle(request)
}
