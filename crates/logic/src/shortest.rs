use kitewing_grid::Position;

use crate::{Options, Path, solve};

/// Searches for a path with fewer steps above the medium level, and no harder technique.
pub fn solve_shortest(position: &Position, options: &Options) -> Path {
    solve(position, options)
}
