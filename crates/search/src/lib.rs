//! Counts solutions by brute force.
//!
//! ```
//! use kitewing_grid::Layout;
//! use kitewing_search::{count_puzzle, random_puzzle, random_solution};
//!
//! let puzzle = random_puzzle(Layout::X, 7);
//! assert_eq!(count_puzzle(&puzzle, 2).unique(), Some(random_solution(Layout::X, 7)));
//! ```

mod plain;
mod random;
mod solutions;

use kitewing_grid::{Position, Puzzle};

pub use random::{Random, random_puzzle, random_solution};
pub use solutions::Solutions;

/// Counts, up to `limit`, the solutions that keep a position's digits and use only its candidates.
pub fn count(position: &Position, limit: usize) -> Solutions {
    plain::count(position.layout(), &position.possible(), limit)
}

/// Counts the solutions of a puzzle, up to `limit`. Repeated givens leave none.
pub fn count_puzzle(puzzle: &Puzzle, limit: usize) -> Solutions {
    count(&Position::from(*puzzle), limit)
}
