//! Reading and writing puzzles as text.

mod requests;
mod writing;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use kitewing_formats as formats;
pub(crate) use requests::commands;
pub use writing::{Loss, Written};

use crate::{Error, ErrorKind, Layout, Position};

/// A way of writing a puzzle down. It reads and displays as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Format(formats::Format);

text_of_inner!(Format, "The id of a format.");

impl Format {
    /// 81 cells on one line.
    pub const LINE: Self = Self(formats::Format::Line);
    /// Nine rows of nine cells.
    pub const GRID: Self = Self(formats::Format::Grid);
    /// A pencil-mark grid, as posted on forums.
    pub const MARKS: Self = Self(formats::Format::Marks);
    /// A table with one puzzle in each row.
    pub const CSV: Self = Self(formats::Format::Csv);
    /// One JSON object on each line.
    pub const JSON: Self = Self(formats::Format::Json);
    /// Kitewing's short code for links, which keeps everything.
    pub const KITEWING: Self = Self(formats::Format::Kitewing);

    /// Every format, also those that have no constant here.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        formats::Format::all().map(Self)
    }

    /// Its name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        self.0.id()
    }

    /// A few words on what it is.
    pub fn description(self) -> &'static str {
        self.0.description()
    }

    /// Whether [`Position::write`] writes it. Every format can be read.
    pub fn is_writable(self) -> bool {
        self.0.is_writable()
    }

    /// The line that goes once above all the records of a file, if the format has one.
    pub fn header(self) -> Option<&'static str> {
        formats::header(self.0)
    }
}

/// One puzzle or position that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    position: Position,
    name: Option<Box<str>>,
    line: u64,
    format: Format,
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
}

/// Yields the puzzles and errors of an input in order, with flat memory.
///
/// It carries on after an error, and an input with no puzzle is an error.
///
/// ```
/// let text = format!("Two from today:\n\n{0} # easy\n{0}1\n", kitewing::EXAMPLE);
/// let mut reader = kitewing::Reader::new(text.as_bytes());
/// assert_eq!(reader.next().unwrap()?.name(), Some("easy"));
/// assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "line 4: 82 cells, expected 81");
/// # Ok::<(), kitewing::Error>(())
/// ```
pub struct Reader<R>(formats::Reader<R>);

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
        Self(formats::Reader::new(input, formats::ReadOptions { from, layout }))
    }

    /// The next item if it can be had without waiting for more input.
    pub fn next_ready(&mut self) -> Option<Result<Record, Error>> {
        self.0.next_ready().map(wrap)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(wrap)
    }
}

#[inline]
fn wrap(item: Result<formats::Record, Error>) -> Result<Record, Error> {
    let record = item?;
    let position = match record.is_plain() {
        true => Position::of_puzzle(*record.puzzle()),
        false => Position::wrap(record.position()),
    };
    let position = position.with_written_rules(record.written_rules());
    let name = record.comment().map(Box::from);
    Ok(Record { position, name, line: record.line(), format: Format(record.format()) })
}

/// Reads a text that holds exactly one puzzle, and perhaps its name.
pub(crate) fn read_one(
    text: &str,
    layout: Option<Layout>,
) -> Result<(Position, Option<Box<str>>), Error> {
    let mut reader = Reader::with(text.as_bytes(), None, layout);
    let none = || Error::new(ErrorKind::NoPuzzle, "no puzzle found");
    let record = reader.next().ok_or_else(none)??;
    match reader.next().transpose()? {
        None => Ok((record.position, record.name)),
        Some(second) => {
            Err(Error::new(ErrorKind::Ambiguous, "a second puzzle, where one is wanted")
                .at_line(second.line))
        }
    }
}

/// Reads a text that holds exactly one puzzle, in any format.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_one(text, None).map(|(position, _)| position)
    }
}
