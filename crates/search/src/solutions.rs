use kitewing_grid::Puzzle;

/// How many solutions a search found before its limit, and the first two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solutions {
    count: usize,
    limit: usize,
    found: [Option<Puzzle>; 2],
}

impl Solutions {
    pub(crate) const fn none(limit: usize) -> Self {
        Self { count: 0, limit, found: [None; 2] }
    }

    /// Counts one more solution, and builds it only if it is to be kept.
    #[inline]
    pub(crate) fn add(&mut self, solution: impl FnOnce() -> Puzzle) {
        if let Some(slot) = self.found.get_mut(self.count) {
            *slot = Some(solution());
        }
        self.count += 1;
    }

    /// Whether the search stopped at its limit, so that there may be more solutions.
    #[inline]
    pub const fn reached_limit(&self) -> bool {
        self.count >= self.limit
    }

    /// The number of solutions, or the limit if that is lower.
    #[inline]
    pub const fn count(&self) -> usize {
        self.count
    }

    /// A solution, if there is any. It is the same one on every machine.
    #[inline]
    pub const fn first(&self) -> Option<Puzzle> {
        self.found[0]
    }

    /// Another solution, if there are several and the limit was at least 2.
    #[inline]
    pub const fn second(&self) -> Option<Puzzle> {
        self.found[1]
    }

    /// The solution, if the search showed that there is no other. That takes a limit of at least 2.
    #[inline]
    pub const fn unique(&self) -> Option<Puzzle> {
        if self.count == 1 && !self.reached_limit() { self.first() } else { None }
    }
}
