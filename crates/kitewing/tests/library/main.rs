//! The library, used from outside.

mod api;
mod handler;
mod layouts;
#[cfg(feature = "schema")]
mod schemas;
mod verify;

use std::collections::BTreeSet;

use kitewing::{EXAMPLE, Handler};
use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    Handler::new().handle(&request.to_string()).parse().expect("a response is JSON")
}

/// Holds today's lines against the file beside this one, which lists all that was ever promised.
/// `UPDATE_SNAPSHOTS=1` adds the new lines. None ever leaves: `is_kept` must accept each that has
/// since been widened.
fn assert_snapshot(name: &str, today: &BTreeSet<String>, is_kept: impl Fn(&str) -> bool) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/library").join(name);
    let mut promised: BTreeSet<_> =
        std::fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
    let broken: Vec<_> = promised.difference(today).filter(|line| !is_kept(line)).collect();
    assert!(broken.is_empty(), "these promises of {name} are broken: {broken:#?}");
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        promised.extend(today.iter().cloned());
        std::fs::write(&path, String::from_iter(promised.iter().map(|it| format!("{it}\n"))))
            .unwrap();
    }
    let new: Vec<_> = today.difference(&promised).collect();
    assert!(new.is_empty(), "to promise these for good, run with UPDATE_SNAPSHOTS=1: {new:#?}");
}
