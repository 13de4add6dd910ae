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
/// It reads and displays as 81 characters, with `.` for an empty cell. A smaller grid has fewer, and
/// lies in the top left of the nine rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    digits: [u8; 81],
    size: u8,
}

json_as_text!(
    Grid,
    "81 characters, row by row, with . for an empty cell. A smaller grid has fewer."
);

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid::Puzzle::write_line(&self.digits, self.size(), f)
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        grid::Puzzle::from_any_line(text).map(Self::wrap)
    }
}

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
            None => Ok(Self { digits: values, size: 9 }),
        }
    }

    /// The digits as nine rows, with 0 for an empty cell.
    pub fn rows(&self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| self.digits().as_chunks().0[row])
    }

    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        Some(self.digits[cell.index()]).filter(|&digit| digit > 0)
    }

    /// The digits row by row, with 0 for an empty cell.
    pub fn digits(&self) -> &[u8; 81] {
        &self.digits
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Forgets the rules, so that grids with the same digits are equal.
    pub(crate) fn wrap(puzzle: grid::Puzzle) -> Self {
        Self { digits: *puzzle.values(), size: puzzle.rules().size() as u8 }
    }

    /// These givens, and values that must repeat them all.
    pub(crate) fn setup(
        &self,
        rules: impl Into<grid::RulesRef>,
        values: Option<Self>,
    ) -> Result<grid::Setup, Error> {
        let rules = rules.into();
        if let Some(size) =
            [*self].iter().chain(&values).map(Self::size).find(|&size| size != rules.size())
        {
            let message = format!("{} cells, expected {}", size * size, rules.grid().len());
            return Err(Error::new(ErrorKind::WrongLength, message));
        }
        let (givens, placed) = (self.under(&rules), values.map(|values| values.under(&rules)));
        let lost = givens
            .clues()
            .find(|&given| placed.as_ref().is_some_and(|placed| !placed.contains(given)));
        match lost {
            Some(lost) => Err(grid::invalid(format!("the values lack the given {}", lost.on()))),
            None => Ok(grid::Setup { rules: Some(rules), placed, ..grid::Setup::new(givens) }),
        }
    }

    pub(crate) fn under(&self, rules: impl Into<grid::RulesRef>) -> grid::Puzzle {
        grid::Puzzle::from_values(rules, self.digits)
    }

    /// A layout's rules for a grid of this size. A smaller one has no windows.
    pub(crate) fn rules_in(&self, layout: Layout) -> grid::RulesRef {
        if self.size == 9 {
            return layout.into();
        }
        let mut book = grid::Rulebook { size: self.size(), ..grid::Rulebook::of(layout) };
        book.clues.retain(|clue| clue.cells.is_empty());
        book.compile().expect("a grid has a size that the board holds")
    }
}
