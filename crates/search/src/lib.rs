//! Counts solutions by brute force.
//!
//! ```
//! use kitewing_grid::Layout;
//! use kitewing_search::{count_puzzle, random_puzzle, random_solution};
//!
//! let puzzle = random_puzzle(Layout::X, 7);
//! assert_eq!(count_puzzle(&puzzle, 2).unique(), Some(random_solution(Layout::X, 7)));
//! ```

mod board;
mod guess;
mod lanes;
mod plain;
mod pool;
mod random;
mod solutions;
mod sweep;
#[cfg(test)]
mod tests;

use kitewing_grid::{Layout, Position, Puzzle};

pub use board::Board;
use pool::{Batch, Task};
pub use random::{Random, random_puzzle, random_solution, random_solutions};
pub use solutions::Solutions;

/// Counts, up to `limit`, the solutions that keep a position's digits and use only its candidates.
pub fn count(position: &Position, limit: usize) -> Solutions {
    count_positions(std::slice::from_ref(position), limit)[0]
}

/// Counts the solutions of a puzzle, up to `limit`. Repeated givens leave none.
pub fn count_puzzle(puzzle: &Puzzle, limit: usize) -> Solutions {
    count_puzzles(std::slice::from_ref(puzzle), limit)[0]
}

/// [`count`] for each position. Given a few hundred, it is many times as fast.
pub fn count_positions(positions: &[Position], limit: usize) -> Vec<Solutions> {
    count_mixed(positions, Position::layout, limit)
}

/// [`count_puzzle`] for each puzzle. Given a few hundred, it is many times as fast.
pub fn count_puzzles(puzzles: &[Puzzle], limit: usize) -> Vec<Solutions> {
    count_mixed(puzzles, Puzzle::layout, limit)
}

fn count_mixed<T>(grids: &[T], layout_of: fn(&T) -> Layout, limit: usize) -> Vec<Solutions>
where
    Board: for<'a> From<&'a T>,
{
    let mut results = vec![Solutions::none(Layout::Classic, limit); grids.len()];
    for layout in Layout::ALL {
        let chosen: Vec<_> = (0..grids.len()).filter(|&i| layout_of(&grids[i]) == layout).collect();
        let board = |index: usize| (Board::from(&grids[chosen[index]]), limit);
        if limit > 0 && !chosen.is_empty() {
            count_boards(layout, chosen.len(), &board, &mut |index, solutions| {
                results[chosen[index]] = *solutions;
            });
        }
    }
    results
}

/// Counts the solutions of `len` boards, and reports each count with its index, in any order.
///
/// `board` gives the board of an index and its limit, which must be at least 1.
pub fn count_boards(
    layout: Layout,
    len: usize,
    board: &dyn Fn(usize) -> (Board, usize),
    report: &mut dyn FnMut(usize, &Solutions),
) {
    let task = |index| {
        let (board, limit) = board(index);
        Task { board, limit, preferences: None }
    };
    let mut report = |index, solutions: Option<&Solutions>| match solutions {
        Some(solutions) => report(index, solutions),
        None => {
            let (board, limit) = board(index);
            report(index, &plain::count(layout, &board.candidates(), limit));
        }
    };
    Batch { layout, len, task: &task, report: &mut report }.run_fastest();
}
