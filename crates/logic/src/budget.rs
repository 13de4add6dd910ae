use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};

use crate::sink::Flow;

/// A search used up the work it was allowed before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of budget")]
pub struct OutOfBudget;

/// Counts work, not time, so that a limit cuts a search at the same point on every machine.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    limit: u64,
    spent: Cell<u64>,
}

impl Budget {
    pub fn new(limit: Option<u64>) -> Self {
        Self { limit: limit.unwrap_or(u64::MAX), spent: Cell::new(0) }
    }

    pub fn spend(&self, work: u64) -> Flow {
        self.spent.set(self.spent.get().saturating_add(work));
        if self.is_exhausted() { Break(()) } else { Continue(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent.get() > self.limit
    }
}
