use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};

use kitewing::Scan;
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::board::Board;
use crate::error::{Failure, Result, from_json, parse_optional, to_json};

/// Yields the puzzles in a stream of bytes, with their names, and an error for each bad record.
#[pyclass(frozen, module = "kitewing._native")]
pub struct Reader(Mutex<(kitewing::Reader<Chunks>, Receiver<PyErr>)>);

#[derive(IntoPyObject)]
enum Item {
    /// With its name, and the warnings of a picture.
    Puzzle(Board, Option<String>, Vec<String>),
    Unreadable(Failure),
}

#[pymethods]
impl Reader {
    #[new]
    fn new(chunks: Py<PyIterator>, format: Option<&str>, layout: Option<&str>) -> Result<Self> {
        let (raise, raised) = channel();
        let input = Chunks { chunks, current: Cursor::default(), raise };
        let reader =
            kitewing::Reader::with(input, parse_optional(format)?, parse_optional(layout)?);
        Ok(Self(Mutex::new((reader, raised))))
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self) -> PyResult<Option<Item>> {
        // Only a generator holds a reader, and Python lets one thread into that at a time.
        let (reader, raised) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(match reader.next() {
            Some(Ok(record)) => {
                let name = record.name().map(str::to_owned);
                let warnings = record.scan().into_iter().flat_map(Scan::warnings).collect();
                Some(Item::Puzzle(Board(record.position().clone()), name, warnings))
            }
            other => match raised.try_recv() {
                Ok(exception) => return Err(exception),
                Err(_) => other.and_then(|item| item.err()).map(|it| Item::Unreadable(it.into())),
            },
        })
    }
}

/// The position in a picture, and the JSON of all that was read.
#[pyfunction]
pub fn scan(py: Python<'_>, file: &[u8], options: &str) -> Result<(Board, String)> {
    let options = from_json(options)?;
    let scan = py.detach(|| kitewing::scan(file, &options))?;
    Ok((Board(scan.position().clone()), to_json(&scan)))
}

/// A Python iterator of `bytes`. What it raises, Ctrl-C too, is passed round the engine unchanged.
struct Chunks {
    chunks: Py<PyIterator>,
    current: Cursor<Vec<u8>>,
    raise: Sender<PyErr>,
}

impl Chunks {
    fn next(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.chunks.bind(py).clone().next().map_or(Ok(Vec::new()), |chunk| chunk?.extract())
    }
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let chunk = Python::attach(|py| self.next(py)).map_err(|exception| {
                _ = self.raise.send(exception);
                io::Error::other("the input raised an exception")
            })?;
            self.current = Cursor::new(chunk);
        }
        self.current.read(buffer)
    }
}
