use std::collections::VecDeque;

use kitewing_grid::Layout;

use crate::draft::Draft;
use crate::error::Result;
use crate::{ReadError, Record};

/// The records and errors that are ready, in input order.
pub(crate) struct Output {
    layout: Option<Layout>,
    ready: VecDeque<Result<Record>>,
}

impl Output {
    pub fn new(layout: Option<Layout>) -> Self {
        Self { layout, ready: VecDeque::new() }
    }

    pub fn push(&mut self, line: u64, draft: Result<Draft>) {
        let record = draft.and_then(|draft| draft.finish(self.layout, line));
        self.ready.push_back(record.map_err(|error| error.at(line)));
    }

    pub fn fail(&mut self, error: ReadError) {
        self.ready.push_back(Err(error));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Result<Record>> {
        self.ready.pop_front()
    }
}
