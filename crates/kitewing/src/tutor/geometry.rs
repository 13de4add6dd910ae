//! What the page must know of some rules, to draw a sheet under them.

use kitewing_grid::{self as grid, Puzzle, RulesRef, public};
use kitewing_render::Picture;
use serde::{Deserialize, Serialize};

use crate::handler::Call;
use crate::{Cell, Error};

/// Asks for the geometry of a variant.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct GeometryRequest {
    rules: grid::Rulebook,
}

/// Some rules, in words and as a picture.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Geometry {
    /// What players call such a puzzle.
    title: String,
    sentences: Vec<String>,
    /// For each of the 81 cells, the indexes of those that it sees.
    peers: Vec<Vec<usize>>,
    /// The empty grid with its clues, as SVG.
    svg: String,
    /// The cells that have a cage's sum in their corner.
    corners: Vec<Cell>,
}

pub(super) fn geometry(request: GeometryRequest, _: &Call) -> Result<Geometry, Error> {
    Ok(Geometry::of(&request.rules.compile()?))
}

impl Geometry {
    pub fn of(rules: &RulesRef) -> Self {
        let empty = Puzzle::empty(rules).into();
        let cages =
            rules.clues().iter().filter(|it| it.rule == grid::Rule::CAGE && it.value.is_some());
        Self {
            title: rules.title(),
            sentences: rules.sentences(),
            peers: grid::Cell::all()
                .map(|cell| rules.peers(cell).iter().map(grid::Cell::index).collect())
                .collect(),
            svg: Picture::new(&empty).candidates(false).coordinates(false).legend(false).svg(),
            corners: public::cells(cages.filter_map(|it| it.area().first())),
        }
    }
}
