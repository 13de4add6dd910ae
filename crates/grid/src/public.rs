//! The cell and the candidate as the library's users see them: counted from 1, and with no more
//! methods than it promises.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Error, json_as_text};

/// One of the 81 cells. It displays as `r1c1` to `r9c9`, and also reads as SudokuWiki's `A1` to
/// `J9`, which has no row I.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(crate::Cell);

json_as_text!(Cell, "A cell: r1c1 to r9c9.");

impl Cell {
    /// The cell in this row and column, if both are from 1 to 9.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        let index = |number| crate::Digit::new(number).map(crate::Digit::index);
        Some(Self(crate::Cell::at(index(row)?, index(column)?)))
    }

    /// Every cell, row by row.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        crate::Cell::all().map(Self)
    }

    /// The row, from 1.
    pub fn row(self) -> u8 {
        self.0.row_index() as u8 + 1
    }

    /// The column, from 1.
    pub fn column(self) -> u8 {
        self.0.column_index() as u8 + 1
    }

    /// The place in an 81-character line, from 0.
    pub fn index(self) -> usize {
        self.0.index()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        crate::Cell::from_any_name(text).map(Self)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Candidate {
    cell: Cell,
    #[serde(with = "digit")]
    #[cfg_attr(feature = "schema", schemars(with = "u8", range(min = 1, max = 9)))]
    digit: crate::Digit,
}

mod digit {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Digit;

    pub fn serialize<S: Serializer>(digit: &Digit, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(digit.get())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Digit, D::Error> {
        Digit::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a digit is from 1 to 9"))
    }
}

impl Candidate {
    /// This digit in this cell, if the digit is from 1 to 9.
    pub fn new(cell: Cell, digit: u8) -> Option<Self> {
        Some(Self { cell, digit: crate::Digit::new(digit)? })
    }

    /// The cell.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The digit, from 1 to 9.
    pub fn digit(self) -> u8 {
        self.digit.get()
    }
}

impl From<crate::Cell> for Cell {
    fn from(cell: crate::Cell) -> Self {
        Self(cell)
    }
}

impl From<Cell> for crate::Cell {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

impl From<crate::Candidate> for Candidate {
    fn from(candidate: crate::Candidate) -> Self {
        Self { cell: Cell(candidate.cell), digit: candidate.digit }
    }
}

impl From<Candidate> for crate::Candidate {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.cell.0, candidate.digit)
    }
}

impl FromIterator<Cell> for crate::CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(|cell| cell.0).collect()
    }
}

/// Some cells as users see them.
pub fn cells(cells: impl IntoIterator<Item = crate::Cell>) -> Vec<Cell> {
    cells.into_iter().map(Cell).collect()
}

/// Some candidates as users see them.
pub fn candidates(candidates: impl IntoIterator<Item = crate::Candidate>) -> Vec<Candidate> {
    candidates.into_iter().map(Candidate::from).collect()
}
