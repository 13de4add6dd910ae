//! Reads the puzzles of a stream, which is text or a picture.

use std::io::{Cursor, Read};
use std::{fmt, mem};

use kitewing_formats::magic::{self, Peeked};
use kitewing_formats::{self as formats, ReadOptions};

use super::Format;
use crate::{Error, Layout, Position};

/// One puzzle or position that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) position: Position,
    pub(super) name: Option<Box<str>>,
    line: u64,
    format: Format,
    #[cfg(feature = "scan")]
    scan: Option<Box<crate::Scan>>,
}

impl Record {
    /// The position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The name or comment that came with it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The format it was written in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Its marks and doubts, if it was read from a picture.
    #[cfg(feature = "scan")]
    pub fn scan(&self) -> Option<&crate::Scan> {
        self.scan.as_deref()
    }
}

/// Yields the puzzles and errors of an input in order, with flat memory.
///
/// It carries on after an error, and an input with no puzzle is an error. With the feature
/// `scan`, the input may be a picture.
///
/// ```
/// let text = format!("Two from today:\n\n{0} # easy\n{0}1\n", kitewing::EXAMPLE);
/// let mut reader = kitewing::Reader::new(text.as_bytes());
/// assert_eq!(reader.next().unwrap()?.name(), Some("easy"));
/// assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "line 4: 82 cells, expected 81");
/// # Ok::<(), kitewing::Error>(())
/// ```
pub struct Reader<R>(State<R>);

enum State<R> {
    Unopened(R, ReadOptions),
    Text(Box<formats::Reader<Peeked<R>>>),
    Finished,
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

impl<R: Read> Reader<R> {
    /// A reader that detects each record's format and layout. It has its own buffer.
    pub fn new(input: R) -> Self {
        Self::with(input, None, None)
    }

    /// A reader that looks only for this format, or takes this layout, where one is given.
    pub fn with(input: R, from: Option<Format>, layout: Option<Layout>) -> Self {
        let (from, layout) = (from.map(|format| format.0), layout);
        Self(State::Unopened(input, ReadOptions { from, layout }))
    }

    /// The next item if it can be had without waiting for more input.
    pub fn next_ready(&mut self) -> Option<Result<Record, Error>> {
        let State::Text(text) = &mut self.0 else { return None };
        text.next_ready().map(wrap)
    }

    /// Looks at the first bytes, and gives the first item.
    fn open(&mut self) -> Option<Result<Record, Error>> {
        let State::Unopened(input, options) = mem::replace(&mut self.0, State::Finished) else {
            return None;
        };
        let (start, rest) = match magic::peek(input) {
            Ok(peeked) => peeked,
            Err(error) => return Some(Err(error)),
        };
        #[cfg(feature = "scan")]
        if options.from.map_or(magic::is_picture(&start), |it| it == formats::Format::Picture) {
            return Some(read_picture(Cursor::new(start).chain(rest), options.layout));
        }
        self.0 =
            State::Text(Box::new(formats::Reader::new(Cursor::new(start).chain(rest), options)));
        self.next()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            State::Text(text) => text.next().map(wrap),
            _ => self.open(),
        }
    }
}

#[inline]
fn wrap(item: Result<formats::Record, Error>) -> Result<Record, Error> {
    let record = item?;
    let position = match record.is_plain() {
        true => Position::of_puzzle(record.puzzle().clone()),
        false => Position::wrap(record.position()),
    };
    let position = position.with_written_rules(record.written_rules());
    let name = record.comment().map(Box::from);
    Ok(Record {
        position,
        name,
        line: record.line(),
        format: Format(record.format()),
        #[cfg(feature = "scan")]
        scan: None,
    })
}

#[cfg(feature = "scan")]
fn read_picture(input: impl Read, layout: Option<Layout>) -> Result<Record, Error> {
    let mut file = Vec::new();
    let read = input.take(kitewing_scan::MOST_FILE_BYTES + 1).read_to_end(&mut file);
    read.map_err(|error| formats::io_error(&error))?;
    let scan = crate::scan(&file, &crate::ScanOptions::new().layout(layout.unwrap_or_default()))?;
    let (position, format) = (scan.position().clone(), Format(formats::Format::Picture));
    Ok(Record { position, name: None, line: 1, format, scan: Some(Box::new(scan)) })
}
