//! Claims and grids of digits.

use std::fmt;
use std::str::FromStr;

use kitewing_grid as grid;

use crate::{Candidate, Cell, Error, ErrorKind, Layout};

/// That a candidate is true, `r2c6=5`, or false, `r2c6<>5`. It reads and displays so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim(pub(crate) grid::Claim);

json_as_text!(Claim, "That a candidate is true, r2c6=5, or false, r2c6<>5.");

impl Claim {
    /// The claim that this candidate is true, or that it is false.
    pub fn new(candidate: Candidate, is_true: bool) -> Self {
        Self(grid::Claim { candidate: candidate.into(), holds: is_true })
    }

    /// The candidate that the claim is about.
    pub fn candidate(self) -> Candidate {
        Candidate::from(self.0.candidate)
    }

    /// Whether it says that the candidate is true.
    pub fn is_placement(self) -> bool {
        self.0.holds
    }
}

impl std::ops::Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        grid::Claim::from_any_name(text).map(Self)
    }
}

/// Digits in some or all cells: a puzzle's givens, or a solution.
///
/// It reads and displays as 81 characters, with `.` for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(grid::Puzzle);

text_of_inner!(Grid, "81 characters, row by row, with . for an empty cell.");

impl Grid {
    /// The grid with these nine rows of nine digits, where 0 is an empty cell.
    ///
    /// ```
    /// use kitewing::Grid;
    ///
    /// let grid: Grid = kitewing::EXAMPLE.parse()?;
    /// assert_eq!(grid.rows()[0], [0, 0, 0, 0, 1, 7, 0, 0, 0]);
    /// assert_eq!(Grid::from_rows(&grid.rows().map(Vec::from))?, grid);
    /// assert!(Grid::from_rows(&[[10; 9]; 9]).is_err());
    /// # Ok::<(), kitewing::Error>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, Error> {
        if rows.len() != 9 || rows.iter().any(|row| row.as_ref().len() != 9) {
            return Err(Error::new(ErrorKind::WrongLength, "a grid is nine rows of nine cells"));
        }
        let values = std::array::from_fn(|index| rows[index / 9].as_ref()[index % 9]);
        match Cell::all().zip(values).find(|&(_, value)| value > 9) {
            Some((cell, value)) => Err(Error::new(
                ErrorKind::Malformed,
                format!("{cell} holds {value}, expected 0 to 9"),
            )),
            None => Ok(Self(grid::Puzzle::from_values(Layout::Classic, values))),
        }
    }

    /// The digits as nine rows, with 0 for an empty cell.
    pub fn rows(&self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| self.digits().as_chunks().0[row])
    }

    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.0.get(cell.into()).map(grid::Digit::get)
    }

    /// The digits row by row, with 0 for an empty cell.
    pub fn digits(&self) -> &[u8; 81] {
        self.0.values()
    }

    /// Forgets the layout, so that grids with the same digits are equal.
    pub(crate) fn wrap(puzzle: grid::Puzzle) -> Self {
        Self(puzzle.with_rules(Layout::Classic))
    }

    /// These givens, and values that must repeat them all.
    pub(crate) fn setup(&self, layout: Layout, values: Option<Self>) -> Result<grid::Setup, Error> {
        let placed = values.map(|values| values.0);
        match self.0.clues().find(|&given| placed.is_some_and(|placed| !placed.contains(given))) {
            Some(lost) => Err(grid::invalid(format!("the values lack the given {}", lost.on()))),
            None => Ok(grid::Setup { layout: Some(layout), placed, ..grid::Setup::new(self.0) }),
        }
    }

    pub(crate) fn under(&self, layout: Layout) -> grid::Puzzle {
        self.0.with_rules(layout)
    }
}
