//! The web tutor's own requests. They change with the page, and are promised to nobody else.

mod cages;
mod edit;
mod geometry;
mod learn;
mod read;
mod review;
mod set;
mod sheet;
mod typos;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::geometry::Geometry;
use crate::handler::{Call, Command};
use crate::{Error, Layout, Technique};

/// The requests that this module adds to the JSON handler.
pub(crate) fn commands() -> Vec<Command> {
    vec![
        Command::new("tutor.setup", setup),
        Command::new("tutor.geometry", geometry::geometry),
        Command::new("tutor.survey", set::survey),
        Command::new("tutor.read", read::read),
        Command::new("tutor.open", sheet::open),
        Command::new("tutor.edit", edit::edit),
        Command::new("tutor.typos", typos::typos),
        Command::new("tutor.review", review::review),
        Command::new("tutor.example", learn::example),
        Command::new("tutor.judge", learn::judge),
    ]
}

/// Asks for what the page needs before it can show anything.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct SetupRequest {}

/// What never changes while the page is open.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Setup {
    /// The CSS that colors pictures.
    stylesheet: String,
    techniques: Vec<Technique>,
    /// By layout.
    geometry: BTreeMap<&'static str, Geometry>,
    /// A puzzle for a first visit.
    example: &'static str,
}

fn setup(_: SetupRequest, _: &Call) -> Result<Setup, Error> {
    Ok(Setup {
        stylesheet: kitewing_render::stylesheet(),
        techniques: Technique::all().collect(),
        geometry: Layout::ALL.iter().map(|&it| (it.id(), Geometry::of(&it.into()))).collect(),
        example: crate::EXAMPLE,
    })
}
