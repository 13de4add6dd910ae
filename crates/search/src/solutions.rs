use kitewing_grid::{Puzzle, Rules};

use crate::Board;

/// How many solutions a search found before its limit, and the first two of them.
#[derive(Clone, Copy, Debug)]
pub struct Solutions {
    rules: &'static Rules,
    count: usize,
    limit: usize,
    /// Only the first `count` mean anything. They become grids when asked for, which is seldom.
    found: [Board; 2],
}

impl PartialEq for Solutions {
    fn eq(&self, other: &Self) -> bool {
        let facts = |it: &Self| (it.count, it.limit, it.first(), it.second());
        facts(self) == facts(other)
    }
}

impl Eq for Solutions {}

impl Solutions {
    pub(crate) const fn none(rules: &'static Rules, limit: usize) -> Self {
        Self { rules, count: 0, limit, found: [Board::OPEN; 2] }
    }

    #[inline]
    pub(crate) const fn restart(&mut self, limit: usize) {
        (self.count, self.limit) = (0, limit);
    }

    #[inline]
    pub(crate) fn add(&mut self, solution: &Board) {
        if let Some(slot) = self.found.get_mut(self.count) {
            *slot = *solution;
        }
        self.count += 1;
        if self.count.is_multiple_of(1 << 12) && crate::is_cancelled() {
            self.limit = self.count;
        }
    }

    pub(crate) fn first_board(&self) -> Option<&Board> {
        self.found[..self.count.min(1)].first()
    }

    fn nth(&self, index: usize) -> Option<Puzzle> {
        (index < self.count).then(|| self.found[index].solution(self.rules))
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
    pub fn first(&self) -> Option<Puzzle> {
        self.nth(0)
    }

    /// Another solution, if there are several and the limit was at least 2.
    #[inline]
    pub fn second(&self) -> Option<Puzzle> {
        self.nth(1)
    }

    /// The solution, if the search showed that there is no other. That takes a limit of at least 2.
    #[inline]
    pub fn unique(&self) -> Option<Puzzle> {
        if self.count == 1 && !self.reached_limit() { self.first() } else { None }
    }
}
