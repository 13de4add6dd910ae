use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};

use crate::sink::Flow;

use kitewing_grid::{Error, ErrorKind};

/// A search used up the work it was allowed before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl From<OutOfBudget> for Error {
    fn from(_: OutOfBudget) -> Self {
        Self::new(ErrorKind::OutOfBudget, "the search ran out of budget")
    }
}

/// Counts work, not time, so that a limit cuts a search at the same point on every machine.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    limit: Cell<u64>,
    spent: Cell<u64>,
    /// Up to here, work goes on without a look at the limit, or at whether it was cancelled.
    stretch_end: Cell<u64>,
}

impl Budget {
    const STRETCH: u64 = 1 << 14;

    pub fn new(limit: Option<u64>) -> Self {
        let limit = Cell::new(limit.unwrap_or(u64::MAX));
        Self { limit, spent: Cell::new(0), stretch_end: Cell::new(0) }
    }

    #[inline]
    pub fn spend(&self, work: u64) -> Flow {
        self.spent.set(self.spent.get().saturating_add(work));
        if self.spent.get() > self.stretch_end.get() { self.end_stretch() } else { Continue(()) }
    }

    #[cold]
    fn end_stretch(&self) -> Flow {
        if kitewing_search::is_cancelled() {
            self.limit.set(0);
        }
        self.stretch_end.set(self.limit.get().min(self.spent().saturating_add(Self::STRETCH)));
        if self.is_exhausted() { Break(()) } else { Continue(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent.get() > self.limit.get()
    }
}
