//! The board: cells, digits, houses, their bit sets, layouts, puzzles and positions.
//!
//! ```
//! use kitewing_grid::{Cell, Position, Puzzle};
//!
//! let puzzle: Puzzle = format!("12345678{}", ".".repeat(73)).parse()?;
//! let corner: Cell = "r1c9".parse()?;
//! assert_eq!(Position::from(puzzle).candidates(corner).to_string(), "9");
//! # Ok::<(), kitewing_grid::ParseError>(())
//! ```

#[macro_use]
mod bit_set;
mod candidate;
mod cell;
mod digit;
mod house;
mod layout;
mod parse_error;
mod position;
mod puzzle;
mod truth;

pub use candidate::{Candidate, CandidateSet, Claim};
pub use cell::{Cell, CellIter, CellSet};
pub use digit::{Digit, DigitIter, DigitSet};
pub use house::{House, HouseIter, HouseKind, HouseSet};
pub use layout::Layout;
pub use parse_error::ParseError;
pub use position::Position;
pub use puzzle::Puzzle;
pub use truth::Truth;
