//! Finds where a puzzle was copied wrongly.

use kitewing_grid::{Puzzle, public};
use serde::{Deserialize, Serialize};

use crate::handler::{Call, Input};
use crate::{Cell, Error};

/// Asks which givens could be to blame for a puzzle without just one solution.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct TyposRequest {
    position: Input,
}

/// The givens whose removal or change would leave one solution.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Typos {
    cells: Vec<Cell>,
}

pub(super) fn typos(request: TyposRequest, call: &Call) -> Result<Typos, Error> {
    let position = call.read(request.position, None)?.inner();
    let typed = position.puzzle();
    let is_suspect = |&cell: &kitewing_grid::Cell| {
        let with = |digit| {
            let mut puzzle = typed.clone();
            puzzle.set(cell, digit);
            puzzle
        };
        let others: Vec<Puzzle> =
            position.rules().digits().iter().map(Some).chain([None]).map(with).collect();
        kitewing_search::count_puzzles(&others, 2).iter().any(|it| it.count() == 1)
    };
    let is_sound = kitewing_search::count_puzzle(&typed, 2).count() == 1;
    let givens = typed.filled().iter().filter(|_| position.givens_known() && !is_sound);
    Ok(Typos { cells: public::cells(givens.filter(is_suspect)) })
}
