//! Cuts a stream into lines, whatever ends them.

use std::io::Read;

use crate::error::{Locate, Result};
use crate::limits::LINE_BYTES;
use crate::source::{Flow, Source, io_error};
use crate::{Error, ErrorKind};

pub(crate) struct Lines<R> {
    unopened: Option<R>,
    /// Absent before the first read and after the last.
    source: Option<Source<R>>,
    buffer: Vec<u8>,
    /// Where the next line starts.
    start: usize,
    /// How much of the next line is known to hold no line end.
    searched: usize,
    /// Whether the last line ended in a carriage return, so that a line feed may still follow.
    after_return: bool,
    flow: Flow,
    /// The number of the last line that was handed out.
    number: u64,
}

impl<R: Read> Lines<R> {
    pub const fn new(input: R) -> Self {
        Self {
            unopened: Some(input),
            source: None,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            after_return: false,
            flow: Flow::Full,
            number: 0,
        }
    }

    /// Whether nothing more will come from the input.
    pub const fn is_drained(&self) -> bool {
        self.unopened.is_none() && self.source.is_none()
    }

    /// Whether all that has come is handed out, and more may be long in coming.
    pub fn is_paused(&self) -> bool {
        self.flow == Flow::Short && self.start == self.buffer.len()
    }

    /// The next line and its number, if all of it has arrived.
    #[inline]
    pub fn next_ready(&mut self) -> Option<(u64, &[u8])> {
        if self.after_return {
            self.start += usize::from(*self.buffer.get(self.start)? == b'\n');
            self.after_return = false;
        }
        let rest = &self.buffer[self.start..];
        let length = match memchr::memchr2(b'\n', b'\r', &rest[self.searched..]) {
            Some(offset) => self.searched + offset,
            None if self.is_drained() && !rest.is_empty() => rest.len(),
            None => {
                self.searched = rest.len();
                return None;
            }
        };
        self.after_return = rest.get(length) == Some(&b'\r');
        self.start += rest.len().min(length + 1);
        self.searched = 0;
        self.number += 1;
        Some((self.number, &rest[..length]))
    }

    /// Waits for more input. After an error there are no more lines.
    pub fn fill(&mut self) -> Result<()> {
        self.read().inspect_err(|_| self.stop())
    }

    /// Drops the rest of the input.
    pub fn stop(&mut self) {
        (self.source, self.buffer, self.start, self.searched) = (None, Vec::new(), 0, 0);
    }

    fn read(&mut self) -> Result<()> {
        if let Some(input) = self.unopened.take() {
            self.source = Some(Source::open(input)?);
        }
        self.buffer.drain(..self.start);
        self.start = 0;
        let line = self.number + 1;
        if self.buffer.len() > LINE_BYTES {
            return Err(endless_line().at(line));
        }
        if let Some(source) = &mut self.source {
            self.flow = source.fill(&mut self.buffer).map_err(|error| io_error(&error).at(line))?;
        }
        self.source.take_if(|_| self.flow == Flow::Ended);
        Ok(())
    }
}

fn endless_line() -> Error {
    Error::new(
        ErrorKind::TooLarge,
        format!(
            "the line is over the limit of {} MiB, so the rest of the input was not read",
            LINE_BYTES >> 20
        ),
    )
}
