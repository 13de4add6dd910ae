//! The library, used from outside.

mod api;
mod handler;
mod layouts;
mod verify;

use kitewing::{EXAMPLE, Handler};
use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    Handler::new().handle(&request.to_string()).parse().expect("a response is JSON")
}

/// Compares text with the file beside this one. `UPDATE_SNAPSHOTS=1` rewrites the file instead.
fn assert_snapshot(name: &str, text: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/library").join(name);
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let kept = std::fs::read_to_string(&path).unwrap();
    let lacking = |one: &str, other: &str| {
        let other: std::collections::HashSet<_> = other.lines().collect();
        one.lines().filter(|line| !other.contains(line)).collect::<Vec<_>>().join("\n")
    };
    assert!(
        kept.lines().eq(text.lines()),
        "{name} changed. If that is meant, and breaks no promise, run with UPDATE_SNAPSHOTS=1.\n\
         Gone:\n{}\nNew:\n{}",
        lacking(&kept, text),
        lacking(text, &kept),
    );
}
