//! A JSON value or an XML document, gathered over as many lines as it takes.

use kitewing_grid::Layout;

use crate::draft::Draft;
use crate::error::{Result, too_large};
use crate::json::{self, Scanner};
use crate::limits::RECORD_BYTES;
use crate::{Format, open_sudoku};

pub(crate) struct Document {
    pub line: u64,
    /// Its lines, each ended by a line feed.
    pub text: String,
    /// Absent for XML.
    scanner: Option<Scanner>,
}

impl Document {
    /// The document that starts on this line, which it has yet to [`take`](Self::take).
    pub fn starting(number: u64, line: &str, from: Option<Format>) -> Option<Self> {
        let scanner = match from {
            None | Some(Format::Json) if json::starts_value(line) => Some(Scanner::default()),
            None | Some(Format::OpenSudoku) if open_sudoku::starts_document(line) => None,
            _ => return None,
        };
        Some(Self { line: number, text: String::new(), scanner })
    }

    /// Whether this line starts the next record of a file of JSON lines, so that this one was cut.
    pub fn is_cut_off_by(&self, line: &str) -> bool {
        self.text.starts_with("{\"") && line.starts_with("{\"")
    }

    /// Adds a line, and says whether more must follow.
    pub fn take(&mut self, line: &str) -> Result<bool> {
        if self.text.len() + line.len() > RECORD_BYTES {
            return Err(too_large("the record", RECORD_BYTES));
        }
        self.text.extend([line, "\n"]);
        match &mut self.scanner {
            Some(scanner) => scanner.runs_on(line),
            None => Ok(!open_sudoku::ends_document(line)),
        }
    }

    /// Its positions, each with its line. The outer error says that it is not what it seemed.
    pub fn read(
        &self,
        asked: Option<Layout>,
    ) -> Result<impl Iterator<Item = (u64, Result<Draft>)>> {
        let found = match self.scanner {
            Some(_) => json::read(&self.text, asked)?,
            None => open_sudoku::read(&self.text),
        };
        let (mut line, mut counted) = (self.line, 0);
        Ok(found.into_iter().map(move |(offset, draft)| {
            line +=
                memchr::memchr_iter(b'\n', &self.text.as_bytes()[counted..offset]).count() as u64;
            counted = offset;
            (line, draft)
        }))
    }
}
