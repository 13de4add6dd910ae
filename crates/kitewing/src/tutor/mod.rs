//! The web tutor's own requests. They change with the page, and are promised to nobody else.

mod edit;
mod learn;
mod read;
mod review;
mod sheet;
mod typos;

use std::collections::BTreeMap;

use kitewing_grid::{Cell, CellSet, HouseKind, Rules};
use serde::{Deserialize, Serialize};

use crate::handler::{Call, Command};
use crate::{Error, Layout, Technique};

/// The requests that this module adds to the JSON handler.
pub(crate) fn commands() -> Vec<Command> {
    vec![
        Command::new("tutor.setup", setup),
        Command::new("tutor.read", read::read),
        Command::new("tutor.open", sheet::open),
        Command::new("tutor.edit", edit::edit),
        Command::new("tutor.typos", typos::typos),
        Command::new("tutor.review", review::review),
        Command::new("tutor.example", learn::example),
        Command::new("tutor.judge", learn::judge),
    ]
}

fn check_playable(position: &crate::Position) -> Result<(), Error> {
    let message = "the tutor plays classic, X and Windoku grids; `kitewing solve` and `kitewing hint` take this variant";
    let is_playable = position.layout() != Layout::Custom;
    is_playable.then_some(()).ok_or_else(|| Error::new(crate::ErrorKind::Unsupported, message))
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
        techniques: Technique::all()
            .filter(|it| !it.0.has(kitewing_logic::Trait::OtherRules))
            .collect(),
        geometry: Layout::ALL
            .iter()
            .map(|&it| (it.id(), Geometry::of(kitewing_grid::Rules::of(it))))
            .collect(),
        example: crate::EXAMPLE,
    })
}

/// Where the houses lie. Cells are indexes, row by row.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Geometry {
    /// For each cell, those that it sees.
    peers: Vec<Vec<usize>>,
    /// For each cell, its box.
    boxes: Vec<usize>,
    /// The four that are shaded.
    windows: Vec<Vec<usize>>,
    diagonals: Vec<Vec<usize>>,
}

impl Geometry {
    fn of(rules: &Rules) -> Self {
        let indexes = |cells: CellSet| cells.iter().map(Cell::index).collect();
        let houses = |kind: HouseKind| {
            (rules.houses() & kind.houses()).iter().map(|it| indexes(rules.cells(it)))
        };
        Self {
            peers: Cell::all().map(|cell| indexes(rules.peers(cell))).collect(),
            boxes: Cell::all().map(|cell| rules.block(cell).number()).collect(),
            windows: houses(HouseKind::Window).take(4).collect(),
            diagonals: houses(HouseKind::Diagonal).collect(),
        }
    }
}
