//! Why a picture that opened holds no position.

use kitewing_grid::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoGrid,
    /// So many rows and columns were seen.
    Part(usize, usize),
    CutOff,
    Covered,
    Blank,
    Illegible,
    OtherSize(usize),
    Cages,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let none = |message: &str| Self::new(ErrorKind::NoPuzzle, message);
        let unsupported = |message: &str| Self::new(ErrorKind::Unsupported, message);
        match refusal {
            Refusal::NoGrid => none("no Sudoku grid was found in the picture"),
            Refusal::Part(rows, columns) => none(&format!(
                "the picture shows no whole grid, only {rows} rows of {columns} cells; all of it must be in view"
            )),
            Refusal::CutOff => {
                none("the grid in the picture is cut off; all of it must be in view")
            }
            Refusal::Covered => {
                none("something covers part of the grid in the picture; all of it must be in view")
            }
            Refusal::Blank => none("the grid in the picture is empty"),
            Refusal::Illegible => none(
                "the grid in the picture holds no digits that can be read; it may be too small, blurred or mirrored",
            ),
            Refusal::OtherSize(size) => unsupported(&format!(
                "the picture shows a grid of {size} by {size} cells, and only 9 by 9 can be read from a picture"
            )),
            Refusal::Cages => unsupported(
                "the picture shows a killer's cages, which cannot be read from a picture",
            ),
        }
    }
}
