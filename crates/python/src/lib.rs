//! `kitewing._native`, on which the Python package in `python/` is built.
//!
//! Results cross as the JSON that the command prints, and Python reads them on first use.

mod board;
mod error;
mod job;
mod pool;
mod reader;

/// Kitewing's engine. Nothing here is public: use the `kitewing` package.
#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    use crate::error::to_json;
    use crate::pool::interruptibly;
    #[pymodule_export]
    use crate::{
        board::Board,
        job::{Generator, Job},
        pool::{Pool, Ticket},
        reader::Reader,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const EXAMPLE: &str = kitewing::EXAMPLE;

    /// Answers one JSON request.
    #[pyfunction]
    fn ask(py: Python<'_>, request: String) -> PyResult<String> {
        interruptibly(py, move || kitewing::Handler::new().max_work(None).try_handle(&request))
    }

    /// The verdict on a path.
    #[pyfunction]
    fn verify(py: Python<'_>, path: String) -> PyResult<String> {
        interruptibly(py, move || kitewing::verify(&path).map(|verdict| to_json(&verdict)))
    }
}
