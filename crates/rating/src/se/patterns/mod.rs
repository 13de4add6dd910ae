//! The rules that need no chain. Each finds the very instance that Sudoku Explainer takes.

pub mod bug;
pub mod exclusion;
pub mod intersections;
pub mod loops;
pub mod plane;
mod roofs;
pub mod sets;
pub mod singles;
mod subsets;
pub mod wings;

use kitewing_grid::{Cell, CellSet, House, Rules};

use super::index::houses_of;

#[inline]
fn peers(cell: Cell) -> CellSet {
    Rules::CLASSIC.peers(cell)
}

/// The houses of `cell` that hold all of `cells`: box, row, column.
fn shared_houses(cell: Cell, cells: CellSet) -> impl Iterator<Item = House> + Clone {
    houses_of(cell).into_iter().filter(move |house| cells.is_subset(Rules::CLASSIC.cells(*house)))
}
