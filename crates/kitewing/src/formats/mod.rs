//! Reading and writing puzzles as text.

mod reader;
mod requests;
mod writing;

use std::str::FromStr;

use kitewing_formats as formats;
pub use reader::{Reader, Record};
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
                .at_line(second.line()))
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
