//! Work on threads that never take the GIL, and a wait for them that Ctrl-C can end.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use kitewing_runner::{Next, Results, Runner};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::job::{Item, Job, Outcome};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// The threads of one call. None are kept between calls, since they would not survive a fork.
#[pyclass(module = "kitewing._native")]
pub struct Run {
    #[pyo3(get)]
    threads: usize,
    /// Until there are no more items.
    items: Option<Sender<Item>>,
    outcomes: Mutex<Results<Vec<Outcome>>>,
    closed: Arc<AtomicBool>,
}

#[pymethods]
impl Run {
    #[new]
    fn new(job: Job, threads: Option<NonZeroUsize>) -> PyResult<Self> {
        let (runner, (items, queue)) = (Runner::new(threads, job.largest_chunk), channel());
        let closed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&closed);
        let take = move |most| {
            let first = queue.recv().ok()?;
            Some([first].into_iter().chain(queue.try_iter()).take(most).collect::<Vec<_>>())
        };
        let work = move |items: Vec<Item>| {
            kitewing::cancellable(&flag, || (job.work)(&items)).unwrap_or_default()
        };
        let outcomes = Mutex::new(runner.spawn(take, work).map_err(failure)?);
        Ok(Self { threads: runner.threads, items: Some(items), outcomes, closed })
    }

    fn add(&mut self, items: Vec<Item>, last: bool) {
        if let Some(queue) = &self.items {
            items.into_iter().for_each(|item| _ = queue.send(item));
        }
        self.items.take_if(|_| last);
    }

    /// The outcomes of the next few items.
    fn wait(&self, py: Python<'_>) -> PyResult<Vec<Outcome>> {
        let outcomes = || self.outcomes.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            match py.detach(|| outcomes().next(SIGNAL_INTERVAL)).map_err(failure)? {
                Next::Chunk(outcomes) => return Ok(outcomes),
                Next::NotYet => py.check_signals()?,
                Next::End => return Ok(Vec::new()),
            }
        }
    }

    /// Gives up on all items, without waiting.
    fn close(&mut self) {
        self.items = None;
        self.closed.store(true, Ordering::Relaxed);
    }
}

fn failure(cause: impl std::fmt::Display) -> PyErr {
    PyRuntimeError::new_err(format!("{cause:#}"))
}
