//! A JSON value or an XML document, gathered over as many lines as it takes.

use kitewing_grid::Layout;

use crate::draft::Draft;
use crate::error::{Result, too_large};
use crate::json::{self, Scanner};
use crate::limits::{RECORD_BYTES, TEXT_LINE_BYTES};
use crate::{Format, killer, saves};

pub(crate) struct Document {
    pub line: u64,
    /// Its lines, each ended by a line feed.
    pub text: String,
    syntax: Syntax,
}

enum Syntax {
    Json(Scanner),
    /// JSON that a script assigns to something.
    Script(Scanner),
    Xml(Format),
    /// A killer whose line a forum has broken.
    Killer,
}

impl Document {
    /// The document that starts on this line, which it has yet to [`take`](Self::take).
    pub fn starting(number: u64, line: &str, from: Option<Format>) -> Option<Self> {
        let as_json = [Format::Json, Format::LibreSudoku, Format::GnomeSudoku, Format::FPuzzles];
        let allows_json = from.is_none_or(|from| as_json.contains(&from));
        let syntax = if allows_json && json::starts_value(line) {
            Syntax::Json(Scanner::default())
        } else if allows_json && line.split("# ").next().and_then(json::assigned_value).is_some() {
            Syntax::Script(Scanner::default())
        } else if from.is_none_or(|from| from == Format::PerfectSudoku)
            && killer::heading(line).is_some()
        {
            Syntax::Killer
        } else {
            Syntax::Xml(saves::xml_starting(line).filter(|&it| from.is_none_or(|from| from == it))?)
        };
        Some(Self { line: number, text: String::new(), syntax })
    }

    /// Whether it is worth reading as text, if it is not what it seemed. Brackets also hold a
    /// program's arrays, single rows, and the numbers of footnotes.
    pub fn may_be_prose(&self) -> bool {
        self.text.len() <= TEXT_LINE_BYTES
            && match self.syntax {
                Syntax::Json(_) => !self.text.contains("\":"),
                Syntax::Script(ref scanner) => !(scanner.is_open() && self.text.contains("\":")),
                Syntax::Xml(_) | Syntax::Killer => false,
            }
    }

    /// Whether this line starts the next record of a file of JSON lines, so that this one was cut.
    pub fn is_cut_off_by(&self, line: &str) -> bool {
        match self.syntax {
            Syntax::Killer => !killer::may_continue(line),
            _ => self.text.starts_with("{\"") && line.starts_with("{\""),
        }
    }

    /// Adds a line, and says whether more must follow.
    pub fn take(&mut self, line: &str) -> Result<bool> {
        if self.text.len() + line.len() > RECORD_BYTES {
            return Err(too_large("the record", RECORD_BYTES));
        }
        let is_first = self.text.is_empty();
        self.text.extend([line, "\n"]);
        match &mut self.syntax {
            Syntax::Json(scanner) => scanner.runs_on(line),
            Syntax::Script(scanner) => {
                scanner.runs_on(json::assigned_value(line).filter(|_| is_first).unwrap_or(line))
            }
            Syntax::Killer => Ok(killer::is_unfinished(&self.text)),
            Syntax::Xml(_) => Ok(!saves::ends_xml(line)),
        }
    }

    /// Its positions, each with its line. The outer error says that it is not what it seemed.
    pub fn read(
        &self,
        asked: Option<Layout>,
    ) -> Result<impl Iterator<Item = (u64, Result<Draft>)>> {
        let found = match self.syntax {
            Syntax::Json(_) => json::read(&self.text, asked)?,
            Syntax::Script(_) => json::read_script(&self.text, asked)?,
            Syntax::Killer => vec![(0, killer::read(&self.text))],
            Syntax::Xml(format) => saves::read_xml(format, &self.text),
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
