//! The reader of pictures as WebAssembly. It is apart from the engine, so that only those who scan
//! download it.

use wasm_bindgen::prelude::wasm_bindgen;

/// The JSON of what a picture shows, or of the error. The options are in JSON too.
#[wasm_bindgen]
pub fn scan(file: &[u8], options: &str) -> String {
    kitewing::Scan::answer(file, options)
}
