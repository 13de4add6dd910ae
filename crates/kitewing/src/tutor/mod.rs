//! The web tutor's own requests. They change with the page, and are promised to nobody else.

mod edit;
mod learn;
mod read;
mod sheet;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::handler::{Call, Command, Request};
use crate::{Cell, Error, Layout, Technique};

/// The requests that this module adds to the JSON handler.
pub(crate) const COMMANDS: &[Command] = &[
    Command::new::<SetupRequest>("tutor.setup"),
    Command::new::<read::ReadRequest>("tutor.read"),
    Command::new::<sheet::OpenRequest>("tutor.open"),
    Command::new::<edit::EditRequest>("tutor.edit"),
    Command::new::<learn::ExampleRequest>("tutor.example"),
    Command::new::<learn::JudgeRequest>("tutor.judge"),
];

/// Asks for what the page needs before it can show anything.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct SetupRequest {}

/// What never changes while the page is open.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Setup {
    /// The CSS that colours pictures.
    stylesheet: String,
    techniques: Vec<Technique>,
    /// For each layout and each cell, the indexes of the cells that it sees.
    peers: BTreeMap<&'static str, Vec<Vec<usize>>>,
    /// A puzzle for a first visit.
    example: &'static str,
}

impl Request for SetupRequest {
    type Response = Setup;

    fn answer(self, _: &Call) -> Result<Setup, Error> {
        let peers = |layout: Layout| {
            let of =
                |cell: Cell| layout.inner().peers(cell.0).iter().map(|it| it.index()).collect();
            Cell::all().map(of).collect()
        };
        Ok(Setup {
            stylesheet: kitewing_render::stylesheet(),
            techniques: Technique::all().collect(),
            peers: Layout::ALL.iter().map(|&layout| (layout.id(), peers(layout))).collect(),
            example: crate::EXAMPLE,
        })
    }
}
