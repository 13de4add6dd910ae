//! Reads what a player pastes or drops.

use serde::{Deserialize, Serialize};

use crate::handler::Call;
use crate::{Error, Layout, Position, Reader};

/// As many as a player would choose among.
const MOST_RECORDS: usize = 100;

/// Reads the first puzzles of a text or a file.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ReadRequest {
    /// Raw, since a file may be compressed, or in any encoding.
    bytes: Vec<u8>,
    layout: Option<Layout>,
}

/// What a text held.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Reading {
    puzzles: Vec<NamedPosition>,
    errors: Vec<Error>,
    /// Whether it goes on beyond these.
    more: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct NamedPosition {
    position: Position,
    name: Option<String>,
}

pub(super) fn read(request: ReadRequest, _: &Call) -> Result<Reading, Error> {
    let mut reader = Reader::with(&request.bytes[..], None, request.layout);
    let mut reading = Reading::default();
    for record in reader.by_ref().take(MOST_RECORDS) {
        match record {
            Ok(record) => reading.puzzles.push(NamedPosition {
                position: record.position().clone(),
                name: record.name().map(str::to_owned),
            }),
            Err(error) => reading.errors.push(error),
        }
    }
    Ok(Reading { more: reader.next().is_some(), ..reading })
}
