//! Threads that never take the GIL, and a wait for them that Ctrl-C can end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::board::Board;
use crate::job::{Generator, Job, Outcome, Work};

/// Nested nets recurse.
const STACK_BYTES: usize = 8 << 20;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// The threads of one call. None are kept between calls, since they would not survive a fork.
#[pyclass(frozen, module = "kitewing._native")]
pub struct Pool {
    threads: rayon::ThreadPool,
    closed: Arc<AtomicBool>,
}

#[pymethods]
impl Pool {
    #[new]
    fn new(threads: Option<usize>) -> PyResult<Self> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or_default());
        // Without a handler a panic would end the interpreter. With one, the ticket reports it.
        let threads = builder.stack_size(STACK_BYTES).panic_handler(drop).build();
        let threads = threads.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        Ok(Self { threads, closed: Arc::default() })
    }

    fn threads(&self) -> usize {
        self.threads.current_num_threads()
    }

    fn search(&self, job: &Job, boards: Vec<Py<Board>>) -> Ticket {
        self.submit(&job.0, boards.iter().map(|board| board.get().0.clone()).collect())
    }

    fn generate(&self, generator: &Generator, numbers: Vec<u64>) -> Ticket {
        self.submit(&generator.0, numbers)
    }

    /// Gives up on all work that was submitted, without waiting.
    fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
    }
}

impl Pool {
    fn submit<T: Clone + Send + Sync + 'static>(&self, work: &Work<T>, items: Vec<T>) -> Ticket {
        let (work, closed) = (work.clone(), Arc::clone(&self.closed));
        let group = (items.len() / self.threads()).clamp(1, work.group);
        let (sender, receiver) = channel();
        self.threads.spawn_fifo(move || {
            let start = Instant::now();
            let run = |items| kitewing::cancellable(&closed, || (work.run)(items));
            let outcomes = items.par_chunks(group).with_max_len(1).filter_map(run).flatten_iter();
            let outcomes = outcomes.collect();
            _ = sender.send((outcomes, start.elapsed().as_secs_f64()));
        });
        Ticket(Mutex::new(receiver))
    }
}

/// Does one piece of work on a thread of its own, so that Ctrl-C ends it.
pub fn interruptibly(
    py: Python<'_>,
    work: impl Fn() -> Result<String, kitewing::Error> + Send + Sync + 'static,
) -> PyResult<String> {
    let pool = Pool::new(Some(1))?;
    let done =
        pool.submit(&Work::single(move |()| Outcome::of(work(), Outcome::Json)), vec![()]).wait(py);
    pool.close();
    match done?.0.pop() {
        Some(Outcome::Json(json)) => Ok(json),
        Some(Outcome::Failed(failure)) => Err(failure.into()),
        _ => Err(engine_failure()),
    }
}

/// An outcome for each item, and the seconds that they took.
type Done = (Vec<Outcome>, f64);

/// Work that was submitted.
#[pyclass(frozen, module = "kitewing._native")]
pub struct Ticket(Mutex<Receiver<Done>>);

#[pymethods]
impl Ticket {
    fn wait(&self, py: Python<'_>) -> PyResult<Done> {
        let receive =
            || self.0.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(SIGNAL_INTERVAL);
        loop {
            match py.detach(receive) {
                Ok(done) => return Ok(done),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => return Err(engine_failure()),
            }
        }
    }
}

fn engine_failure() -> PyErr {
    PyRuntimeError::new_err("the engine failed, which is a bug")
}
