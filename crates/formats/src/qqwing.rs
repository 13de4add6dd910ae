//! What QQWing prints below a puzzle.

/// A line of QQWing's that is no grid.
pub(crate) enum Remark {
    /// It describes the puzzle above.
    Statistic,
    /// A step, a time or a total.
    Log,
}

impl Remark {
    /// Other lists have a `Difficulty:` above each puzzle, so that counts only `among_statistics`.
    pub fn of(line: &str, among_statistics: bool) -> Option<Self> {
        let starts = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
        if starts(&["Number of Givens: "])
            || among_statistics && starts(&["Number of ", "Difficulty: "])
        {
            return Some(Self::Statistic);
        }
        let is_log = line.contains(". Round: ")
            || starts(&["The solution to the puzzle", "Puzzle has no solution"])
            || line.ends_with(" solutions to the puzzle.")
            || starts(&["Time: "]) && line.ends_with(" milliseconds")
            || line.contains(" generated in ") && line.ends_with(" seconds.");
        is_log.then_some(Self::Log)
    }
}
