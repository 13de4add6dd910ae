//! The small values that name parts of the board.

use std::fmt;
use std::str::FromStr;

use kitewing_grid as grid;
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind};

/// Which houses are in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// Rows, columns and boxes.
    #[default]
    Classic,
    /// Also the two diagonals.
    X,
    /// Also the four windows, and the five houses that they imply.
    Windoku,
    /// Both diagonals and windows.
    XWindoku,
}

impl Layout {
    /// Every layout, the classic one first.
    pub const ALL: &[Self] = &[Self::Classic, Self::X, Self::Windoku, Self::XWindoku];

    /// The name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        self.inner().id()
    }

    pub(crate) fn wrap(layout: grid::Layout) -> Self {
        Self::ALL[layout as usize]
    }

    pub(crate) fn inner(self) -> grid::Layout {
        grid::Layout::ALL[self as usize]
    }

    /// JSON leaves the layout out where this holds.
    pub(crate) fn is_classic(&self) -> bool {
        *self == Self::Classic
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self::wrap).map_err(Error::invalid)
    }
}

/// One of the 81 cells. It displays as `r1c1` to `r9c9`, and also reads as SudokuWiki's `A1` to
/// `J9`, which has no row I.
///
/// ```
/// let cell: kitewing::Cell = "r2c6".parse()?;
/// assert_eq!((cell.row(), cell.column(), cell.index()), (2, 6, 14));
/// assert_eq!("B6".parse(), Ok(cell));
/// # Ok::<(), kitewing::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) grid::Cell);

json_as_text!(Cell, "A cell: r1c1 to r9c9.");

impl Cell {
    /// The cell in this row and column, if both are from 1 to 9.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        let index = |number| grid::Digit::new(number).map(grid::Digit::index);
        Some(Self(grid::Cell::at(index(row)?, index(column)?)))
    }

    /// Every cell, row by row.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        grid::Cell::all().map(Self)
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

    pub(crate) fn list(cells: impl IntoIterator<Item = grid::Cell>) -> Vec<Self> {
        cells.into_iter().map(Self).collect()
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
        grid::Cell::from_any_name(text).map(Self).map_err(Error::invalid)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Candidate {
    cell: Cell,
    #[serde(with = "digit")]
    #[cfg_attr(feature = "schema", schemars(with = "u8", range(min = 1, max = 9)))]
    digit: grid::Digit,
}

mod digit {
    use kitewing_grid::Digit;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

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
        Some(Self { cell, digit: grid::Digit::new(digit)? })
    }

    /// The cell.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The digit, from 1 to 9.
    pub fn digit(self) -> u8 {
        self.digit.get()
    }

    pub(crate) fn wrap(candidate: grid::Candidate) -> Self {
        Self { cell: Cell(candidate.cell), digit: candidate.digit }
    }

    pub(crate) fn inner(self) -> grid::Candidate {
        grid::Candidate::new(self.cell.0, self.digit)
    }
}

/// That a candidate is true, `r2c6=5`, or false, `r2c6<>5`. It reads and displays so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim(pub(crate) grid::Claim);

json_as_text!(Claim, "That a candidate is true, r2c6=5, or false, r2c6<>5.");

impl Claim {
    /// The claim that this candidate is true, or that it is false.
    pub fn new(candidate: Candidate, is_true: bool) -> Self {
        Self(grid::Claim { candidate: candidate.inner(), holds: is_true })
    }

    /// The candidate that the claim is about.
    pub fn candidate(self) -> Candidate {
        Candidate::wrap(self.0.candidate)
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
        grid::Claim::from_any_name(text).map(Self).map_err(Error::invalid)
    }
}

/// Digits in some or all cells: a puzzle's givens, or a solution.
///
/// It reads and displays as 81 characters, with `.` for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(grid::Puzzle);

json_as_text!(Grid, "81 characters, row by row, with . for an empty cell.");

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
            None => Ok(Self(grid::Puzzle::from_values(grid::Layout::Classic, values))),
        }
    }

    /// The digits as nine rows, with 0 for an empty cell.
    pub fn rows(&self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| self.digits().as_chunks().0[row])
    }

    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.0.get(cell.0).map(grid::Digit::get)
    }

    /// The digits row by row, with 0 for an empty cell.
    pub fn digits(&self) -> &[u8; 81] {
        self.0.values()
    }

    /// Forgets the layout, so that grids with the same digits are equal.
    pub(crate) fn wrap(puzzle: grid::Puzzle) -> Self {
        Self(puzzle.with_layout(grid::Layout::Classic))
    }

    pub(crate) fn under(&self, layout: Layout) -> grid::Puzzle {
        self.0.with_layout(layout.inner())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(Error::invalid)
    }
}
