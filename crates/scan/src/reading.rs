//! Puts together what the cells of a grid hold.

use kitewing_grid::{
    Candidate, CandidateSet, Cell, CellSet, DigitSet, Layout, Position, Puzzle, Setup,
};
use kitewing_search::count_puzzle;

use crate::digits::{SURE, View};
use crate::find::Grid;
use crate::geometry::Mesh;
use crate::marks::Marks;
use crate::picture::Picture;
use crate::refusal::Refusal;
use crate::{givens, settle};

/// So many cells with dashes along their sides make a killer.
const FEWEST_CAGED: usize = 12;
/// A player with all candidates marked may have erased the right one in so many cells.
const MOST_SLIPS: usize = 3;
/// The unease that givens with no solution or many add.
pub const IMPROPER: f32 = 3.0;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Every large digit, right or wrong.
    pub values: Puzzle,
    /// The cells whose digits came with the puzzle.
    pub givens: CellSet,
    /// The pencil marks of each cell, right or wrong.
    pub marks: [DigitSet; 81],
    /// What the marks leave possible, unless they look like only some of the candidates.
    pub candidates: Option<CandidateSet>,
    /// The cells that someone should look at.
    pub doubts: CellSet,
    /// Where the grid's lines cross, in shares of the picture's width and height.
    pub mesh: Mesh,
    /// How many more grids the picture holds.
    pub other_grids: usize,
    /// About how many cells are misread. Givens that make no proper puzzle count as a few.
    pub(crate) unease: f32,
    /// Whether the givens have one solution.
    pub(crate) is_proper: bool,
}

impl Reading {
    pub(crate) fn new(picture: &Picture, grid: &Grid, layout: Layout) -> Result<Self, Refusal> {
        let view = View::upright(picture, &grid.mesh);
        let mut values = Puzzle::from_fn(layout, |cell| view.get(cell).digit());
        check_legible(&view, grid, &values)?;
        let entries = values.filled() - givens::tell(&view, &values);
        let hidden = (0..view.turns).fold(grid.hidden, |cells, _| turned(cells));
        let mut doubts = view.cells(|it| it.certainty() < SURE) | (hidden - values.filled());
        let givens = values.only(CellSet::ALL - entries);
        let settled = settle::settled(&view, &givens, entries);
        match &settled {
            Some(givens) => {
                (CellSet::ALL - entries).iter().for_each(|it| values.set(it, givens.get(it)));
            }
            None => doubts |= settle::suspects(&view, &givens),
        }
        let marks = Marks::read(&view.patches, view.cells(|it| it.marks > 0.2) - values.filled());
        let (givens, size) = (values.filled() - entries, picture.size());
        let share = |row: usize, column: usize| {
            let point = view.mesh.0[row][column];
            crate::Point::new(point.x / size.x, point.y / size.y)
        };
        Ok(Self {
            values: values.clone(),
            givens,
            marks: marks.seen,
            candidates: candidates(&values, givens, &marks),
            doubts: doubts
                | marks.doubts()
                | view.close_calls.filter(|it| marks.seen[it.index()].len() < 2),
            mesh: Mesh::from_fn(share),
            other_grids: 0,
            unease: view.unease() + if settled.is_some() { 0.0 } else { IMPROPER },
            is_proper: settled.is_some(),
        })
    }

    /// The position.
    pub fn position(&self) -> Position {
        let setup = Setup {
            rules: Some(self.values.rules().clone()),
            placed: Some(self.values.clone()),
            candidates: self.candidates,
            ..Setup::new(self.values.only(self.givens))
        };
        setup.position().expect("the givens are among the values")
    }
}

fn check_legible(view: &View, grid: &Grid, values: &Puzzle) -> Result<(), Refusal> {
    let (filled, clashing) =
        (values.filled(), settle::clashing(&values.with_rules(Layout::Classic)).len());
    let sure = (view.cells(|it| it.certainty() > 0.9) & filled).len();
    let marked = view.cells(|it| it.marks > 0.9).len();
    if view.cells(|it| it.is_caged).len() >= FEWEST_CAGED {
        Err(Refusal::Cages)
    } else if !grid.is_ruled() && sure < 12 {
        // Only its box lines spoke for it, and a keypad has those too.
        Err(Refusal::NoGrid)
    } else if 2 * clashing > filled.len() && clashing > 2 * MOST_SLIPS {
        // No player errs so often: this is some other table, or pencil marks that were taken for cells.
        Err(Refusal::NoGrid)
    } else if filled.is_empty() && marked < 9 {
        Err(Refusal::Blank)
    } else if 2 * sure < filled.len() && view.unease() > 3.0 {
        Err(Refusal::Illegible)
    } else {
        Ok(())
    }
}

/// The same cells in a mesh that was turned.
fn turned(cells: CellSet) -> CellSet {
    cells.iter().map(|cell| Cell::at(8 - cell.column_index(), cell.row_index())).collect()
}

/// What the marks leave possible, if they look complete: nearly every open cell has some, and few
/// lack their answer. A mark in doubt counts as there, so that no misreading is blamed on the player.
fn candidates(values: &Puzzle, givens: CellSet, marks: &Marks) -> Option<CandidateSet> {
    let open = CellSet::ALL - values.filled();
    let marked = open.filter(|cell| !marks.seen[cell.index()].is_empty());
    let allows = |Candidate { cell, digit }| {
        !marked.contains(cell)
            || (marks.seen[cell.index()] | marks.unsure[cell.index()]).contains(digit)
    };
    let solution = count_puzzle(&values.only(givens), 2).unique();
    let slips = solution.iter().flat_map(Puzzle::clues).filter(|&answer| !allows(answer)).count();
    let is_complete =
        !marked.is_empty() && marked.len() * 10 >= open.len() * 9 && slips <= MOST_SLIPS;
    is_complete.then(|| CandidateSet::ALL.iter().filter(|&it| allows(it)).collect())
}
